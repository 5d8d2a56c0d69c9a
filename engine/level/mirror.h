#pragma once

#include "engine/level/maze.h"

namespace mw {

/// Which axes through the maze's middle repeat what is painted.
struct Mirror {
    bool leftRight = false;
    bool topBottom = false;

    /// In the same order for every cell, and so with the cell itself where it lies on an axis.
    std::vector<Cell> reflectionsOf(Cell cell, const Maze& maze) const;
    /// The cell's reflections, without itself.
    std::vector<Cell> imagesOf(Cell cell, const Maze& maze) const;
};

} // namespace mw
