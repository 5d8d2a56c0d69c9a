#pragma once

#include "engine/level/level.h"

namespace mw {

inline constexpr int minStarterSide = 5;

/// A plain, playable level to begin from: a lattice of corridors, with a house and tunnels where there is room.
/// Sides run from minStarterSide to maxMazeSide.
Level starterLevel(int width, int height);

/// An outer wall and the player's start, with `inside` everywhere else.
Level blankLevel(int width, int height, Tile inside);

} // namespace mw
