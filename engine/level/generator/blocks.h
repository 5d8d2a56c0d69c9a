#pragma once

#include "engine/level/grid.h"
#include "engine/level/random.h"

namespace mw {

/// Names one wall block of a generated maze.
enum class Block : std::int32_t { Outside = -2, Undecided = -1, House = 0 };

/// A coarse grid of plots, grouped into blocks with left-right symmetry. Corridors run wherever two blocks meet. A
/// border never just stops, so the maze has no dead end; no block is large enough to ring another, so it is connected.
struct BlockPlan {
    Grid<Block> plots;
    /// The house is three plots wide and two high, in the middle columns.
    int houseRow = 0;

    Block at(Cell plot) const { return plots.contains(plot) ? plots[plot] : Block::Outside; }
    int middleColumn() const { return plots.width() / 2; }
};

/// `columns` is odd and at least 7; `rows` is at least 6.
BlockPlan planBlocks(int columns, int rows, Random& random);

} // namespace mw
