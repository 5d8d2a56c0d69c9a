#pragma once

#include "engine/level/maze.h"
#include "engine/level/random.h"

namespace mw {

inline constexpr std::array<Cell, 4> diagonalOffsets{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// The cell's reflections, and itself.
std::vector<Cell> twinsOf(Cell cell, const Maze& maze, Mirror mirror);

/// Whether the cell and the eight round it are all solid.
bool isBuried(const Maze& maze, Cell cell);

/// Rows or columns about three apart, from `first` to `last`, that look the same from either end.
std::vector<int> corridorLines(int first, int last);

/// Fills a region of any shape, and its reflections, with walls and dotted corridors. They follow its outline, join
/// the corridors that lead into it, and have no dead end or open area that the shape does not force.
/// All other tiles stay, and so do the maze's edge and a house. Varied mazes hang on what a seed gives here.
/// `overhang` stretches the lattice of corridors beyond the region on each side, which shifts them.
Maze withCorridors(Maze maze, const std::vector<Cell>& region, Mirror mirror, Seed seed, Cell overhang = {});

} // namespace mw
