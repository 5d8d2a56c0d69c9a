#pragma once

#include "engine/bots/districts.h"
#include "engine/bots/prover.h"
#include "engine/bots/want.h"

#include <functional>
#include <optional>
#include <tuple>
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
    /// Ranks the candidates: less is better.
    using Cost = std::int64_t;
    struct Candidate {
        GameState state;
        Stride last{-1, Direction::None};
        /// How much the outline of the remaining dots has grown, in tile sides.
        int dotOutline = 0;
    };
    struct Rank {
        Cost cost;
        int tieBreak;
        int candidate;
    };
    /// What was found when the way from a tile was last looked for.
    struct KnownGoal {
        TileIndex goal = 0;
        int steps = 0;
        SignalSet signalsOn;
        int attempt = 0;
    };

    bool run(Candidate& candidate, Direction held, SearchTicks& spent, SearchTicks budget) const;
    bool leavesWantedBehind(const GameState& state) const;
    int stepsToWantedOrKey(const GameState& state);
    Cost costOf(const Candidate& candidate);
    std::vector<Direction> lineTo(Stride last) const;
    /// Keeps the best of the first `count` candidates of `m_next`, best first, and gives the least cost.
    Cost select(int count);

    const Stage& m_stage;
    Seed m_seed;
    Ticks m_cap;
    Ticks m_strideTicks;
    SignalSet m_pulsed;
    Districts m_districts;
    Random m_random;
    int m_attempts = 0;
    /// The strides that an attempt starts with.
    std::vector<Direction> m_opening;
    std::vector<Stride> m_strides;

    int m_width = 0;
    std::vector<Candidate> m_candidates;
    /// By candidate, its last stride's place in `m_strides`.
    std::vector<int> m_places;
    std::vector<Candidate> m_next;
    std::vector<Rank> m_ranks;
    /// By tile, the ways that the candidates already chosen face there.
    std::vector<Exits> m_takenFacings;

    std::vector<KnownGoal> m_knownGoals;
    /// By the signals, and then by tile.
    std::vector<std::uint32_t> m_walked;
    std::uint32_t m_walk = 0;
    std::vector<std::tuple<TileIndex, SignalSet, int>> m_queue;
};

} // namespace mw
