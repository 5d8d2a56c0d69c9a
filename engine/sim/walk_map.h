#pragma once

#include "engine/sim/board.h"

namespace mw {

/// Each tile's distance from a few far-flung tiles, for a ghost that ignores arrows, locks and no-up marks. No walk
/// between two tiles is shorter than the difference of their distances, and that points a search at its goal.
class Landmarks {
public:
    Landmarks() = default;
    Landmarks(const Board& board, const Grid<int>& regions);

    bool empty() const { return m_steps.empty(); }

    /// A move changes this by one at most. The two ends of a portal count as one tile.
    int leastSteps(TileIndex from, TileIndex to) const {
        std::uint16_t least = 0;
        // Left as a loop, GCC compares all eight at once.
#pragma GCC unroll 1
        for (std::size_t landmark = 0; landmark < count; ++landmark) {
            const std::uint16_t one = m_steps[from][landmark];
            const std::uint16_t other = m_steps[to][landmark];
            least = std::max<std::uint16_t>(least, std::max(one, other) - std::min(one, other));
        }
        return least;
    }

private:
    static constexpr std::size_t count = 8;

    std::vector<std::array<std::uint16_t, count>> m_steps;
};

/// A tile as a search sees it. It is one byte, so that a table can say what entering the tile does.
struct WalkTile {
    /// Which of its exits a ghost may take, by the way that it comes in. Together these spell out huntingExits().
    enum Kind : std::uint8_t {
        /// Any but straight back.
        Plain,
        /// A no-up mark with one other exit. Only a ghost that comes in by that exit goes up.
        MarkOpenLeft,
        MarkOpenDown,
        MarkOpenRight,
        /// Its only exit, even if that is straight back.
        OneExit,
        NoExit,
        /// Plain, with four exits to other crossings.
        Hall,
        /// Where the search ends.
        Goal,
    };

    /// The bits of the exits that the search has yet to take.
    std::uint8_t exitBits : 4 = 0;
    Kind kind : 3 = Plain;
    /// Set on the edge and by a portal, where a step may be a jump.
    std::uint8_t needsCare : 1 = 0;

    static WalkTile of(unsigned byte) { return std::bit_cast<WalkTile>(static_cast<std::uint8_t>(byte)); }
    std::uint8_t byte() const { return std::bit_cast<std::uint8_t>(*this); }
    Exits exits() const { return Exits::fromBits(exitBits); }
    WalkTile without(Exits taken) const { return of(byte() & ~WalkTile{taken.bits()}.byte()); }
    WalkTile spent() const { return {.needsCare = needsCare}; }
};

/// What shortestPathExit() needs to know of a board.
struct WalkMap {
    /// What depends on the gates.
    struct Layer {
        std::vector<WalkTile> tiles;
        /// Whether nearly every tile is a crossing.
        bool isHall = false;
        /// As the map's, with the tiles of shut gates closed. Empty where that is not worked out.
        Grid<int> regions;
    };

    explicit WalkMap(const Board& board);

    const Layer& layerFor(SignalSet on) const { return layers[(on & gated).bits()]; }

    /// A roaming ghost never leaves its region, though it may not reach all of it. Closed tiles have -1.
    Grid<int> regions;
    /// Empty where they would not be used.
    Landmarks landmarks;
    /// The signals that have a gate.
    SignalSet gated;
    /// By which of those are on.
    std::array<Layer, signalSetCount> layers;
};

} // namespace mw
