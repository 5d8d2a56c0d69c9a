#pragma once

#include "engine/sim/units.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace mw {

class Board;

/// Each tile's distance from a few far-flung tiles, for a ghost that ignores arrows, locks and no-up marks. No walk
/// between two tiles is shorter than the difference of their distances, and that points a search at its goal.
class Landmarks {
public:
    Landmarks() = default;
    explicit Landmarks(const Board& board);

    bool empty() const { return m_steps.empty(); }

    /// A move changes it by one at most. The two ends of a portal count as one tile.
    int leastSteps(TileIndex from, TileIndex to) const {
        int least = 0;
        for (std::size_t landmark = 0; landmark < count; ++landmark)
            least = std::max(least, std::abs(m_steps[from][landmark] - m_steps[to][landmark]));
        return least;
    }

private:
    static constexpr std::size_t count = 8;

    std::vector<std::array<std::uint16_t, count>> m_steps;
};

} // namespace mw
