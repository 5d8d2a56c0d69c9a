#pragma once

#include "engine/bots/districts.h"
#include "engine/bots/prover.h"

#include <functional>
#include <optional>
#include <vector>

namespace mw {

/// Looks for a proof with no bot: it plays every direction from each of the best few games, half a tile at a time. That
/// suits open ground, where a bot fears every tile that a ghost could reach, and takes long to find that out.
class Beam {
public:
    Beam(const Stage& stage, Seed seed);

    /// Goes on from a little before where the last attempt ended, with more games, until all are lost or get nowhere.
    /// Adds to `search` what it spends and finds.
    void attempt(ProofSearch& search, SearchTicks budget, const std::function<bool(const SearchProgress&)>& keepGoing);

private:
    /// A direction held for the time that half a tile takes, after an earlier stride or after the opening (-1).
    struct Stride {
        int before;
        Direction held;
    };
    /// Less is better.
    using Standing = std::int64_t;
    struct Runner {
        GameState state;
        Stride last{-1, Direction::None};
        /// How much longer the edge of the dots has grown.
        int fringe = 0;
    };
    struct Rank {
        Standing standing;
        int lot;
        int runner;
    };
    /// What was found when the way from a tile was last looked for.
    struct Bearing {
        TileIndex goal = 0;
        int steps = 0;
        KeySet keys;
        int attempt = 0;
    };

    bool run(Runner& runner, Direction held, SearchTicks& spent, SearchTicks budget) const;
    bool leavesDotsBehind(const GameState& state) const;
    bool holdsPrize(const GameState& state, TileIndex tile) const;
    int stepsToPrize(const GameState& state);
    Standing standingOf(const Runner& runner);
    std::vector<Direction> lineTo(Stride last) const;
    /// Keeps the best of the first `count` runners of `m_next`, best first, and gives the leader's standing.
    Standing select(int count);

    const Stage& m_stage;
    Seed m_seed;
    Ticks m_cap;
    Ticks m_strideTicks;
    Districts m_districts;
    Random m_random;
    int m_attempts = 0;
    /// The strides that an attempt starts with.
    std::vector<Direction> m_opening;
    std::vector<Stride> m_strides;

    int m_width = 0;
    std::vector<Runner> m_runners;
    /// By runner, its last stride's place in `m_strides`.
    std::vector<int> m_places;
    std::vector<Runner> m_next;
    std::vector<Rank> m_ranks;
    /// By tile, the ways that the runners already chosen face there.
    std::vector<Exits> m_seats;

    std::vector<Bearing> m_bearings;
    std::vector<std::uint32_t> m_walked;
    std::uint32_t m_walk = 0;
    std::vector<std::pair<TileIndex, int>> m_queue;
};

} // namespace mw
