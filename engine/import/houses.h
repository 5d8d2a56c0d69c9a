#pragma once

#include "engine/import/draft.h"

namespace mw {

/// Makes houses of the floor behind doors, and of the pens that ghosts start in. Afterwards every house has a door that
/// can be reached, and every door a house. `outdoors` is a tile in the player's part of the maze.
void findHouses(Draft& draft, Cell outdoors);

} // namespace mw
