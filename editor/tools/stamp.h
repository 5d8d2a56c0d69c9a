#pragma once

#include "editor/tools/clip.h"
#include "editor/tools/pen.h"

namespace mw {

/// What one press of a stamp does.
struct Imprint {
    Level level;
    /// All that it covers or changes, in reading order.
    std::vector<Cell> cells;
    /// No number was left for some.
    bool lacksPortals = false;
};

/// Lays the stamp's tiles around `middle`, moved in from the maze's edge as far as they need, and their reflections.
/// Those follow the pen's rules. Where the stamp crosses an axis, the side that `middle` is on wins.
Imprint imprintOf(const Level& level, const Clip& stamp, Cell middle, Mirror mirror);

} // namespace mw
