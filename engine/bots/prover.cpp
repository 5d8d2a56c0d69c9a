#include "engine/bots/prover.h"

#include "engine/bots/autopilot.h"
#include "engine/bots/beam.h"
#include "engine/bots/trials.h"

#include <algorithm>
#include <limits>

namespace mw {
namespace {

constexpr Ticks legTicks = 30;
constexpr int mostRetryLegs = 10;
/// A proof in hand is not worth a long wait for a better one.
constexpr SearchTicks gamesToBetterAProof = 20;
constexpr SearchTicks gamesToBetterATime = 200;

/// A line of play without a death, in legs that can be taken back.
class Line {
public:
    Line(const Stage& stage, Seed seed)
        : m_stage(&stage), m_cap(tickCapOf(stage)), m_starts{newGame(stage, seed, Countdown::Skip)} {}

    const GameState& end() const { return m_starts.back(); }
    int legs() const { return static_cast<int>(m_starts.size()) - 1; }
    const std::vector<Direction>& moves() const { return m_moves; }

    /// Adds a leg of at most `ticks`, unless it ends in a death. `spent` grows either way.
    bool extend(Autopilot& bot, Ticks ticks, SearchTicks& spent) {
        GameState state = end();
        m_moves.resize(state.tick);
        for (; ticks > 0 && !hasEnded(state); --ticks) {
            ++spent;
            m_moves.push_back(bot.steer(*m_stage, state));
            if (step(*m_stage, state, {m_moves.back()}).has(Event::Caught) || state.tick > m_cap)
                return false;
        }
        m_starts.push_back(std::move(state));
        return true;
    }

    /// How many of the last legs got no nearer to the goal.
    int idleLegs() const {
        const auto isIdle = [&](const GameState& start) {
            return workLeft(*m_stage, start) == workLeft(*m_stage, end());
        };
        return static_cast<int>(m_starts.end() - std::ranges::partition_point(m_starts, std::not_fn(isIdle))) - 1;
    }

    void takeBack(int legs) { m_starts.resize(std::max<std::ptrdiff_t>(1, std::ssize(m_starts) - legs)); }

private:
    const Stage* m_stage;
    Ticks m_cap;
    std::vector<GameState> m_starts;
    std::vector<Direction> m_moves;
};

/// Decides how far to go back: a little further with each failure to get past the same point.
class Backtracker {
public:
    void noteProgress(int work) {
        if (work < m_least) {
            m_least = work;
            m_failures = 0;
        }
    }

    int legsAfterFailure(Random& random) {
        constexpr int failuresPerLeg = 3;
        constexpr int patience = 90;
        if (++m_failures < patience)
            return random.below(2 + m_failures / failuresPerLeg);
        // The dots that are left may be the trouble. Go far back, and eat them in another order.
        m_least = std::numeric_limits<int>::max();
        return random.below(++m_setbacks * patience);
    }

private:
    int m_least = std::numeric_limits<int>::max();
    int m_failures = 0;
    int m_setbacks = 0;
};

/// The same bot would fail in the same way again. A shorter sight makes it bolder, and slips vary its way.
Habits retryHabits(Random& random, Habits usual) {
    constexpr std::array slipRates{0, 30, 100, 300};
    return {.sight = 1 + random.below(usual.sight),
            .slips = slipRates[random.below(slipRates.size())],
            .greed = usual.greed};
}

/// Long enough to cross the maze twice, and to sit out a wave and the pulses.
int idleLegsAllowed(const Stage& stage) {
    const Maze& maze = stage.board->maze();
    const Ticks crossings = 2 * (maze.width() + maze.height()) * tileLength / stage.tuning.playerSpeed;
    return (crossings + 20 * ticksPerSecond + 2 * std::ranges::max(stage.rules.pulse)) / legTicks;
}

/// Betters a score: it plays the best line's ending again, from ever later points. While a whole pass gives too few
/// points, it starts afresh with twice the tries.
class ScoreClimber {
public:
    bool hasBegun() const { return m_best.has_value(); }

    /// Turns a finished line into the start of the next try. False once a pass is over that has a proof.
    bool takeBack(Line& line, bool hasProof) {
        // A pass's first try is a whole new game, and takes the place of the last pass's best.
        if (m_tried <= 1 || line.end().score > m_best->end().score)
            m_best = line;
        line = *m_best;
        line.takeBack(static_cast<int>(std::int64_t{line.legs()} * (m_tries - m_tried) / m_tries));
        if (++m_tried < m_tries)
            return true;
        m_tried = 0;
        m_tries *= 2;
        return !hasProof;
    }

private:
    std::optional<Line> m_best;
    int m_tries = 16;
    int m_tried = 0;
};

/// `seed` is the game's, and `random` the bot's.
ProofSearch searchWith(const Stage& stage, Seed seed, Random random, Habits habits, SearchTicks budget,
                       const KeepSearching& keepGoing) {
    Line line(stage, seed);
    Autopilot bot(random.next(), habits);
    ProofSearch search{{0, shortfallOf(stage, line.end())}};
    Backtracker backtracker;
    ScoreClimber climber;
    int idleLimit = idleLegsAllowed(stage);
    int retryLegs = 0;
    BeamTurns beamTurns(stage, seed);
    bool isOver = false;
    const KeepSearching mayGoOn = [&](const SearchProgress& progress) {
        isOver = isOver || progress.spent >= budget || (keepGoing && !keepGoing(progress));
        return !isOver;
    };
    const auto retry = [&](int legs) {
        retryLegs = 1 + random.below(std::min(legs, mostRetryLegs) + 2);
        bot.restart(random.next(), retryHabits(random, habits));
    };
    while ((climber.hasBegun() || !beamTurns.findsProof(search, budget, mayGoOn)) && mayGoOn(search)) {
        const auto ticks = static_cast<Ticks>(std::min<SearchTicks>(legTicks, budget - search.spent));
        const bool isAlive = line.extend(bot, ticks, search.spent);
        const GameState& end = line.end();
        search.shortfall = std::min(search.shortfall, shortfallOf(stage, end));
        backtracker.noteProgress(workLeft(stage, end));
        const bool isStalled = line.idleLegs() > idleLimit;
        if (end.phase == Phase::Cleared && (!search.proof || end.score > search.score)) {
            search.proof = Proof{stage.tableRound, seed, line.moves(), stage.rulesVersion};
            search.score = end.score;
            budget = std::min(budget, search.spent + gamesToBetterAProof * end.tick);
        }
        if (hasEnded(end)) {
            if (!stage.rules.goal.isJudgedByScore() || !climber.takeBack(line, search.proof.has_value()))
                break;
            backtracker = {};
            retry(0);
        } else if (!isAlive || isStalled) {
            const int legs = backtracker.legsAfterFailure(random);
            // The limit grows, since what is wanted may really be that far.
            line.takeBack(legs + (isStalled ? random.below(++idleLimit) : 0));
            retry(legs);
        } else if (retryLegs > 0 && --retryLegs == 0) {
            bot.restart(random.next(), habits);
        }
    }
    return search;
}

/// A little under the expert's median time, since it is taken from a few games. Each is charged as the proof's length.
std::optional<SearchTicks> expertTime(const Stage& stage, ProofSearch& search, const std::function<bool()>& mayGoOn) {
    constexpr int games = 21;
    std::vector<SearchTicks> times;
    for (int game = 0; game < games && mayGoOn(); ++game) {
        if (const Tally tally = playBatch(stage, {Skill::Expert, search.proof->seed, game, 1}, mayGoOn);
            tally.clears > 0)
            times.push_back(tally.clearTicks);
        search.spent += std::ssize(search.proof->moves);
    }
    std::ranges::sort(times);
    return times.empty() ? std::nullopt : std::optional(times[times.size() / 3]);
}

} // namespace

ProofSearch searchForProof(const Stage& stage, Seed seed, SearchTicks budget, const KeepSearching& keepGoing) {
    return searchWith(stage, seed, Random(~seed), {}, budget, keepGoing);
}

ProofSearch searchForGoodProof(const Stage& stage, Seed seed, SearchTicks budget, const KeepSearching& keepGoing) {
    ProofSearch best = searchForProof(stage, seed, budget, keepGoing);
    if (best.proof && !stage.rules.goal.isJudgedByScore()) {
        const auto time = [&] { return std::ssize(best.proof->moves); };
        // Where the expert's time is the best there can be, the whole budget would go for nothing.
        budget = std::min(budget, best.spent + gamesToBetterATime * time());
        const auto mayGoOn = [&] { return best.spent < budget && (!keepGoing || keepGoing(best)); };
        const std::optional<SearchTicks> toBeat = expertTime(stage, best, mayGoOn);
        for (Random tries(seed); toBeat && time() >= *toBeat && mayGoOn();) {
            // Chasing ghosts and fruit only costs time.
            const Habits hasty{.sight = 4 + tries.below(8), .greed = 0};
            const ProofSearch next = searchWith(stage, seed, Random(tries.next()), hasty,
                                                std::min(budget - best.spent, gamesToBetterAProof * time()),
                                                [&](const SearchProgress&) { return mayGoOn(); });
            best.spent += std::max<SearchTicks>(next.spent, 1);
            if (next.proof && std::ssize(next.proof->moves) < time()) {
                best.proof = next.proof;
                best.score = next.score;
            }
        }
        best.spent = std::min(best.spent, budget);
    }
    if (best.proof)
        best.proof->maker = ProofMaker::Bot;
    return best;
}

} // namespace mw
