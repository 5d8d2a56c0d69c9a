#pragma once

#include "engine/level/level.h"

namespace mw {

/// A dot on all bare floor that the player can reach; without a start, on all of it.
Level withDotsFilled(Level level);
/// Energizers stay.
Level withDotsCleared(Level level);

/// The least width and height that hold a house, the corridor round it and the outer wall.
inline constexpr Cell leastMazeForHouse{11, 9};
bool hasRoomForHouse(const Maze& maze);

/// A house as near to `middle` as fits clear of all pieces, with a door on top and a corridor round it that the player
/// can reach. It replaces any other house, and the ghosts move in: the default four if there were none.
/// No change without room.
Level withHouseStamped(Level level, Cell middle);

} // namespace mw
