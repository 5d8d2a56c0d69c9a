#include "engine/bots/beam.h"

#include "engine/bots/districts.h"
#include "engine/bots/trials.h"
#include "engine/bots/want.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace mw {
namespace {

constexpr int narrowestBeam = 16;
constexpr int mostDoublings = 5;
/// Long enough to sit out a scatter wave.
constexpr int idleStridesAllowed = 200;
constexpr int leastRetreat = 16;
/// With two, it can cut corner after corner, which is how to get away from a faster ghost.
constexpr int stridesInTile = 2;

// In steps. Dots that are left in a ragged patch are the hardest to eat at the end, when the hunter is fastest.
constexpr std::int64_t dotCost = 8;
constexpr int outlineCost = 4;
constexpr std::int64_t ghostCost = 1024;

/// Whether a good part of the maze is open on all four sides, where each tick of a bot costs many of the beam's.
bool isOpenGround(const Board& board) {
    const auto tilesWith = [&](int exits) {
        return std::ranges::count_if(board.squares(), [&](const Square& square) {
            return canWalk(Walker::Player, square.tile) && square.playerExits.count() >= exits;
        });
    };
    return 4 * tilesWith(4) > tilesWith(1);
}

} // namespace

class BeamTurns::Beam {
public:
    Beam(const Stage& stage, Seed seed)
        : m_stage(stage), m_seed(seed), m_cap(tickCapOf(stage)),
          m_strideTicks((tileLength + stage.tuning.playerSpeed - 1) / stage.tuning.playerSpeed / stridesInTile),
          m_pulsed(pulsedSignals(stage.board->level().rules)), m_districts(*stage.board), m_random(seed),
          m_takenFacings(stage.board->squares().size()), m_knownGoals(m_takenFacings.size()),
          m_walked(m_takenFacings.size() * ((signalsIn(stage.board->maze(), sourceOf) | m_pulsed).bits() + 1)) {}

    /// Goes on from a little before where the last attempt ended, with more games, until all are lost or get nowhere.
    void attempt(ProofSearch& search, SearchTicks budget, const KeepSearching& keepGoing) {
        m_width = narrowestBeam << std::min(m_attempts++, mostDoublings);
        m_candidates.resize(m_width);
        m_next.resize(m_width * allDirections.size());
        m_strides.clear();
        m_places.assign(1, -1);
        m_candidates.front() = {newGame(m_stage, m_seed, Countdown::Skip)};
        for (const Direction held : m_opening)
            if (!keepGoing(search) || !run(m_candidates.front(), held, search.spent, budget))
                return;

        Cost leastCost = std::numeric_limits<Cost>::max();
        std::optional<Stride> furthest;
        for (int idle = 0; idle < idleStridesAllowed; ++idle) {
            int count = 0;
            for (std::size_t candidate = 0; candidate < m_places.size(); ++candidate) {
                if (!keepGoing(search))
                    return;
                for (const Direction held : allDirections) {
                    Candidate& next = m_next[count];
                    next = m_candidates[candidate];
                    next.last = {m_places[candidate], held};
                    if (!run(next, held, search.spent, budget))
                        continue;
                    search.shortfall = std::min(search.shortfall, shortfallOf(m_stage, next.state));
                    if (next.state.phase == Phase::Cleared) {
                        search.proof = Proof{m_stage.tableRound, m_seed, {}, m_stage.rulesVersion};
                        for (const Direction move : lineTo(next.last))
                            search.proof->moves.insert(search.proof->moves.end(), m_strideTicks, move);
                        search.proof->moves.resize(next.state.tick);
                        search.score = next.state.score;
                        return;
                    }
                    count += leavesWantedBehind(next.state) ? 0 : 1;
                }
            }
            if (count == 0)
                break;
            if (const Cost cost = select(count); cost < leastCost) {
                leastCost = cost;
                furthest = m_candidates.front().last;
                idle = 0;
            }
        }

        if (furthest)
            m_opening = lineTo(*furthest);
        const int retreat = leastRetreat + m_random.below(leastRetreat * std::min(m_attempts, thousandths));
        m_opening.resize(std::max<std::ptrdiff_t>(0, std::ssize(m_opening) - retreat));
    }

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

    /// Plays one stride. False if it ends in a death, or the budget does.
    bool run(Candidate& candidate, Direction held, SearchTicks& spent, SearchTicks budget) const {
        GameState& state = candidate.state;
        const Board& board = *m_stage.board;
        for (Ticks tick = 0; tick < m_strideTicks && state.phase != Phase::Cleared; ++tick) {
            if (spent >= budget)
                return false;
            ++spent;
            const int dotsBefore = state.dots.left();
            if (step(m_stage, state, {held}).has(Event::Caught) || state.tick > m_cap || state.phase == Phase::GameOver)
                return false;
            if (state.dots.left() == dotsBefore || !m_stage.rules.goal.needsEveryDot())
                continue;
            const Square& square = board.square(state.player().tile);
            for (const Direction side : square.playerExits)
                candidate.dotOutline += state.dots.has(board.square(square.neighbor(side)).dot) ? 1 : -1;
        }
        return true;
    }

    bool leavesWantedBehind(const GameState& state) const {
        const DistrictMask wanted = m_districts.wanted(state.dots);
        const TileIndex tile = state.player().tile;
        if (wanted == 0)
            return false;
        const TileIndex twin = m_stage.board->square(tile).twin;
        return (wanted & ~(m_districts.reachedFrom(tile, state.signalsOn) |
                           m_districts.reachedFrom(twin, state.signalsOn))) != 0;
    }

    int stepsToWantedOrKey(const GameState& state) {
        const Board& board = *m_stage.board;
        const Situation situation{m_stage, state, state.ghosts(), {}};
        const Want want = wantOf(situation);
        if (want == Want::Nothing)
            return 0;
        const auto isGoal = [&](TileIndex tile) {
            const std::optional<Signal> key = keyOf(board.square(tile).tile);
            return holdsWanted(situation, want, tile) || (key && !state.signalsOn.has(*key));
        };
        // The candidates have eaten much the same dots, so one's long search serves the others.
        constexpr int shortSearch = 3;
        KnownGoal& known = m_knownGoals[state.player().tile];
        if (known.attempt == m_attempts && known.steps > shortSearch && known.signalsOn == state.signalsOn &&
            isGoal(known.goal))
            return known.steps;

        ++m_walk;
        m_queue.assign(1, {state.player().tile, state.signalsOn, 0});
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            const auto [from, on, steps] = m_queue[next];
            for (const Direction way : board.square(from).playerExitsWith(on, m_pulsed)) {
                const TileIndex tile = board.after(from, way);
                if (std::exchange(m_walked[on.bits() * m_knownGoals.size() + tile], m_walk) == m_walk)
                    continue;
                if (isGoal(tile)) {
                    known = {tile, steps + 1, state.signalsOn, m_attempts};
                    return known.steps;
                }
                m_queue.emplace_back(tile, signalsAfter(on, board.square(tile).tile), steps + 1);
            }
        }
        return std::numeric_limits<int>::max();
    }

    Cost costOf(const Candidate& candidate) {
        const GameState& state = candidate.state;
        const Goal goal = m_stage.rules.goal;
        // A fright is half a ghost, or no candidate would eat an energizer that the ghosts are far from.
        const Cost work = goal.needsGhosts()
                              ? ghostCost * workLeft(m_stage, state) - (state.frightLeft > 0 ? ghostCost / 2 : 0)
                              : dotCost * workLeft(m_stage, state);
        return work - dotCost * (state.signalsOn & m_stage.board->keys()).count() -
               (goal.isJudgedByScore() ? state.score : 0) + Cost{outlineCost} * candidate.dotOutline +
               stepsToWantedOrKey(state);
    }

    std::vector<Direction> lineTo(Stride last) const {
        std::vector<Direction> line{last.held};
        for (int place = last.before; place >= 0; place = m_strides[place].before)
            line.push_back(m_strides[place].held);
        line.insert(line.end(), m_opening.rbegin(), m_opening.rend());
        std::ranges::reverse(line);
        return line;
    }

    /// Keeps the best of the first `count` candidates of `m_next`, best first, and gives the least cost.
    Cost select(int count) {
        m_ranks.clear();
        for (int candidate = 0; candidate < count; ++candidate)
            m_ranks.push_back({costOf(m_next[candidate]), m_random.below(thousandths), candidate});
        std::ranges::sort(m_ranks, {},
                          [](const Rank& rank) { return std::tie(rank.cost, rank.tieBreak, rank.candidate); });

        // One candidate for each tile and facing, or they would all walk into the same trap.
        m_places.clear();
        for (const Rank& rank : m_ranks) {
            const Candidate& candidate = m_next[rank.candidate];
            Exits& taken = m_takenFacings[candidate.state.player().tile];
            if (taken.has(candidate.state.player().facing))
                continue;
            taken = taken.with(candidate.state.player().facing);
            m_candidates[m_places.size()] = candidate;
            m_places.push_back(static_cast<int>(m_strides.size()));
            m_strides.push_back(candidate.last);
            if (std::ssize(m_places) == m_width)
                break;
        }
        for (std::size_t candidate = 0; candidate < m_places.size(); ++candidate)
            m_takenFacings[m_candidates[candidate].state.player().tile] = {};
        return m_ranks.front().cost;
    }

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

BeamTurns::BeamTurns(const Stage& stage, Seed seed)
    : m_stage(stage), m_seed(seed), m_isOpen(isOpenGround(*stage.board)) {}

BeamTurns::~BeamTurns() = default;

bool BeamTurns::findsProof(ProofSearch& search, SearchTicks budget, const KeepSearching& keepGoing) {
    if (search.shortfall < m_leastShortfall) {
        m_leastShortfall = search.shortfall;
        m_stuckSince = search.spent;
    }
    const SearchTicks patience = m_isOpen ? 2'000 : 200'000;
    if (search.spent - m_stuckSince < patience)
        return false;
    if (!m_beam)
        m_beam = std::make_unique<Beam>(m_stage, m_seed);
    const SearchTicks turnEnds = search.spent + (m_isOpen ? 100 * patience : 1);
    while (!search.proof && search.spent < turnEnds && keepGoing(search))
        m_beam->attempt(search, budget, keepGoing);
    m_stuckSince = search.spent;
    return search.proof.has_value();
}

} // namespace mw
