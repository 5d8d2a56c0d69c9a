#pragma once

#include "engine/sim/board.h"
#include "engine/sim/state.h"

namespace mw {

/// A set of districts: bit N stands for district N.
using DistrictMask = std::uint64_t;

/// Tells which steps leave something that is wanted behind for good. A district is dots that the player can walk
/// between, both ways and through no gate. The exits are one more, and so is the start where the dots come back.
/// A maze without pieces has none, since every step in it can be taken back.
class Districts {
public:
    Districts() = default;
    explicit Districts(const Board& board);

    /// True of a maze without pieces.
    bool empty() const { return m_dots.empty(); }
    /// Those with something left to eat, and that of the exits or the start.
    DistrictMask wanted(const DotSet& dots) const;
    /// Those that some walk leads to, also by way of keys, switches and pulses, for a player who stands on the tile
    /// with these signals on. Not for a maze without districts.
    DistrictMask reachedFrom(TileIndex tile, SignalSet on) const { return m_reached[(on & m_sources).bits()][tile]; }

private:
    /// Gives each wanted tile its district.
    std::vector<DistrictMask> divide(const Board& board);
    void spreadBackwards(const Board& board);

    /// Each district's dots, laid out as DotSet::words().
    std::vector<std::vector<std::uint64_t>> m_dots;
    /// Wanted whatever is eaten.
    DistrictMask m_lasting = 0;
    /// The signals of the maze's keys and switches.
    SignalSet m_sources;
    /// By which of those are on, and then by tile.
    std::array<std::vector<DistrictMask>, signalSetCount> m_reached;
};

} // namespace mw
