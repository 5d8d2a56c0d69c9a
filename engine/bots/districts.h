#pragma once

#include "engine/sim/board.h"
#include "engine/sim/state.h"

namespace mw {

/// A set of districts: bit N stands for district N.
using DistrictMask = std::uint64_t;

/// Tells which steps leave dots behind for good. A district is dots that the player can walk between, both ways and
/// with no key. A maze without pieces has none, since every step in it can be taken back.
class Districts {
public:
    Districts() = default;
    explicit Districts(const Board& board);

    /// True of a maze without pieces.
    bool empty() const { return m_dots.empty(); }
    /// Those with something left to eat.
    DistrictMask withDots(const DotSet& dots) const;
    /// Those that some walk leads to, also by way of further keys. Not for a maze without districts.
    DistrictMask reachedFrom(TileIndex tile, SignalSet keys) const { return m_reached[keys.bits()][tile]; }

private:
    /// Gives each dot's tile its district.
    std::vector<DistrictMask> divide(const Board& board);

    /// Each district's dots, laid out as DotSet::words().
    std::vector<std::vector<std::uint64_t>> m_dots;
    /// By the keys held, and then by tile. Empty for keys that the maze does not have.
    std::array<std::vector<DistrictMask>, signalSetCount> m_reached;
};

/// Every key that lies in the maze.
SignalSet keysOn(const Board& board);

} // namespace mw
