#pragma once

#include "engine/level/maze.h"
#include "engine/level/random.h"

namespace mw {

/// Plans blocks, and carves the corridors between them with a house, tunnels, energizers, a start and a fruit spot.
Maze carveMaze(int width, int height, Random& random);

} // namespace mw
