#include "engine/bots/tuner.h"

#include "engine/level/placement.h"
#include "engine/level/rules.h"

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

// One dial moves every value. A notch is half a percent of ghost speed, and the values take turns to change, so that
// the rate moves in small steps although each value stays round.
constexpr int easiestNotch = -120;
constexpr int hardestNotch = 240;

constexpr int leverGames = 1350;
/// The bot searches this many tiles in the time that a tick takes.
constexpr int tilesPerTick = 6;
constexpr double nearEnough = 0.04;

/// `own` moved to a multiple of `step`, never the wrong way, and past a limit only if it was there already.
int movedToMultiple(int own, double by, int step, int least, int most) {
    if (std::abs(by) < step / 2.0)
        return own;
    const int moved = static_cast<int>(std::lround((own + by) / step)) * step;
    return by > 0 ? std::max(own, std::min(moved, most)) : std::min(own, std::max(moved, least));
}

Values valuesAtNotch(Column column, Values values, int notch, int dots) {
    constexpr int slowest = 20;
    constexpr int longestFright = 20 * thousandths;
    const int fastest = fieldOf(Column::GhostSpeed).most;
    const double size = static_cast<double>(dots) / presetDots;
    const int dotStep = dots < 100 ? 1 : 5;
    const int wholePercents = notch / 2;
    for (int place = 0; place < std::ssize(values); ++place) {
        int& value = values[place];
        if (column == Column::GhostSpeed || column == Column::ElroySpeed)
            value = movedToMultiple(value, wholePercents, 1, slowest, fastest);
        else if (column == Column::FrightSeconds)
            value = movedToMultiple(value, -125.0 * notch + (notch > 0 ? -1 : 1), thousandths / 4, 0, longestFright);
        else if (column == Column::ElroyDots)
            value = movedToMultiple(value, size * notch / (2 << place), dotStep, 0, dots / (2 << place));
        else if (column == Column::ReleaseDots) // The first two ghosts of a preset never wait.
            value = movedToMultiple(value, -0.625 * size * notch * std::clamp(place - 1, 0, 2), dotStep, 0, dots / 2);
        else
            value = movedToMultiple(value, notch / 4.0, 5, slowest / 2, fastest);
    }
    return values;
}

Threat threatAtNotch(const Threat& own, int notch, int dots, const ColumnSet& locked) {
    Threat threat = own;
    for (auto& [column, values] : threat)
        if (!locked.contains(column))
            values = valuesAtNotch(column, values, notch, dots);
    int& ghosts = threat[Column::GhostSpeed].front();
    if (!threat.contains(Column::ElroySpeed))
        return threat;
    Values& elroy = threat[Column::ElroySpeed];
    if (locked.contains(Column::ElroySpeed))
        ghosts = std::min(ghosts, std::max(elroy.front(), own.at(Column::GhostSpeed).front()));
    else
        for (int& speed : elroy)
            speed = std::max(speed, ghosts);
    return threat;
}

/// The rounds that move with the tuned one. A later one gets a row only if the player's speed changes in it.
std::set<TableRound> roundsToScale(const Level& level, const TuneGoal& goal) {
    const TableReader table{level};
    std::set<TableRound> rounds = roundsFrom(std::min(goal.firstPlayed, goal.round), level.table);
    std::erase_if(rounds, [&](TableRound round) {
        const bool isNeeded = round <= goal.round || table.playerSpeed(round) != table.playerSpeed(round - 1);
        return (goal.isPlayedOnce || !isNeeded) && std::ranges::count(level.table, round, &TableRow::round) == 0;
    });
    return rounds;
}

/// A larger maze than the classic one may take longer.
std::int64_t tickBudgetOf(const Level& level) {
    constexpr std::int64_t classicTiles = std::int64_t{28} * 31;
    return usualTuningTicks * std::max(static_cast<std::int64_t>(level.maze.size()), classicTiles) / classicTiles;
}

/// In ticks of the classic maze. A tick costs more with many ghosts, or ones that search.
std::int64_t costOf(const Tally& tally, const Level& level) {
    const std::int64_t ghosts = std::max<std::int64_t>(std::ssize(ghostSpecs(level)), 4);
    const std::int64_t eighths = 4 + ghosts * (optionValue(level.rules, Option::Steering) != 0 ? 2 : 1);
    return tally.ticks * eighths / 8 + tally.tilesSearched / tilesPerTick;
}

/// Some values, and how the bot has fared with them.
struct TuneTrial {
    Threat threat;
    int games = 0;
    int clears = 0;

    double rate() const { return meanOf(clears, games); }
    /// The standard error, which is not 0 after a few games that all went one way.
    double noise() const {
        const double share = (clears + 2.0) / (games + 4);
        return std::sqrt(share * (1 - share) / (games + 4));
    }
};

class TuneSearch {
public:
    TuneSearch(const Level& level, const TuneGoal& goal, const PlayGames& play)
        : m_level(level), m_goal(goal), m_play(play), m_dots(edibleCount(level.maze)),
          m_tickBudget(tickBudgetOf(level)),
          // No number of games tells 0 or 1 from nearly that.
          m_aim(std::clamp(goal.clearRate, 0.01, 0.99)) {}

    std::optional<Tuned> run() {
        const Threat own = threatInRound(m_level, m_goal.round);
        const int start = buildLadder(own);
        TuneTrial before{own};
        TuneTrial& first = m_ladder[start].threat == own ? m_ladder[start] : before;
        playMore(first, 20);
        playMore(first, shareOf(280));
        const TuneTrial& best = settle(bracket(start));
        Tuned tuned{levelWith(best.threat),
                    std::abs(best.rate() - m_goal.clearRate) <= std::max(nearEnough, 2 * best.noise()), best.rate(),
                    (before.games > 0 ? before : m_ladder[start]).rate(), std::nullopt};
        tuned.hasTriedLevers = tuned.isReached && top() > 0 && gamesLeft() >= leverGames / 2;
        if (tuned.hasTriedLevers)
            tuned.lever = strongestLever(best);
        return m_isStopped ? std::nullopt : std::optional(std::move(tuned));
    }

private:
    Level levelWith(const Threat& threat) const {
        const bool canMove = m_ladder.size() > 1;
        return canMove ? withThreat(m_level, threat, m_goal.round, roundsToScale(m_level, m_goal), m_goal.locked)
                       : m_level;
    }
    int top() const { return static_cast<int>(m_ladder.size()) - 1; }
    /// As far as the time goes, if they last as long as those before them.
    int gamesLeft() const {
        const std::int64_t affordable = (m_tickBudget - m_ticks) * m_played / std::max<std::int64_t>(m_ticks, 1);
        return static_cast<int>(std::clamp<std::int64_t>(affordable, 0, mostTuningGames - m_played));
    }
    /// Fewer than `games` where they are long, so that the search still comes to its end.
    int shareOf(int games) const {
        return std::clamp(games * (m_played + gamesLeft()) / (mostTuningGames - leverGames), 8, games);
    }
    /// Above 0 where it is too easy.
    double miss(const TuneTrial& trial) const { return trial.rate() - m_aim; }

    /// Every distinct setting of the dial, easiest first. Returns the place of the level's own.
    int buildLadder(const Threat& own) {
        const std::vector<GhostSpec> ghosts = placeGhosts(m_level);
        const bool hasGhosts = !ghosts.empty();
        const auto waitsInHouse = [&](std::size_t ghost) {
            return ghost < ghosts.size() && ghosts[ghost].start && isIndoors(m_level.maze[ghosts[ghost].start->cell()]);
        };
        // A hunt needs time to catch a ghost in.
        const bool needsFright = goalOf(m_level.rules).needsGhosts() && own.contains(Column::FrightSeconds);
        int start = 0;
        for (int notch = hasGhosts ? easiestNotch : 0; notch <= (hasGhosts ? hardestNotch : 0); ++notch) {
            Threat threat = threatAtNotch(own, notch, m_dots, m_goal.locked);
            if (needsFright) {
                int& fright = threat[Column::FrightSeconds].front();
                fright = std::max(fright, std::min(own.at(Column::FrightSeconds).front(), leastHuntFright));
            }
            if (const auto release = threat.find(Column::ReleaseDots); release != threat.end())
                for (std::size_t ghost = 0; ghost < release->second.size(); ++ghost)
                    if (!waitsInHouse(ghost))
                        release->second[ghost] = own.at(Column::ReleaseDots)[ghost];
            if (m_ladder.empty() || m_ladder.back().threat != threat)
                m_ladder.push_back({std::move(threat)});
            if (notch == 0)
                start = top();
        }
        return start;
    }

    void playMore(TuneTrial& trial, int games) {
        if (m_isStopped)
            return;
        // Only this round is played, and a lever may be a locked value.
        const auto board = Board::from(withThreat(m_level, trial.threat, m_goal.round));
        const std::optional<Tally> tally =
            board ? m_play(Stage(*board, m_goal.round), {m_goal.skill, m_goal.seed, trial.games, games}) : std::nullopt;
        m_isStopped = !tally;
        if (m_isStopped)
            return;
        trial.games += games;
        trial.clears += tally->clears;
        m_played += games;
        m_ticks += costOf(*tally, m_level);
    }

    /// A few games settle a setting that is far off.
    bool isTooEasy(int place) {
        TuneTrial& trial = m_ladder[place];
        while (!m_isStopped && trial.games < shareOf(160) &&
               (trial.games == 0 || std::abs(miss(trial)) < 2.5 * trial.noise()))
            playMore(trial, shareOf(40));
        return miss(trial) > 0;
    }

    /// Strides away from the level's own values until the rate is passed, and then halves the gap.
    int bracket(int start) {
        const bool goesUp = isTooEasy(start);
        const int end = goesUp ? top() : 0;
        int inner = start;
        int outer = start;
        for (int stride = 16; isTooEasy(outer) == goesUp; stride *= 2) {
            if (outer == end)
                return end;
            inner = outer;
            outer = std::clamp(outer + (goesUp ? stride : -stride), 0, top());
        }
        while (std::abs(outer - inner) > 2) {
            const int middle = (inner + outer) / 2;
            (isTooEasy(middle) == goesUp ? inner : outer) = middle;
        }
        return (inner + outer) / 2;
    }

    /// Spends the remaining games near `place`, and moves on only when they show that it is off.
    const TuneTrial& settle(int place) {
        const int gamesAtOnce = shareOf(250);
        constexpr int sureAfter = 2000;
        constexpr double closeEnough = 0.012;
        const auto likelyMiss = [&](const TuneTrial& trial) {
            return trial.games == 0 ? 2 : std::abs(miss(trial)) + 1.5 * trial.noise();
        };
        int stride = 0;
        while (!m_isStopped && gamesAtOnce <= std::min(gamesLeft(), mostTuningGames - leverGames - m_played)) {
            TuneTrial& trial = m_ladder[place];
            playMore(trial, gamesAtOnce);
            const double off = std::abs(miss(trial));
            if (off <= closeEnough && trial.games >= sureAfter)
                return trial;
            if (off <= std::max(closeEnough, 1.3 * trial.noise()))
                continue;
            const int way = miss(trial) > 0 ? 1 : -1;
            stride = way * (way * stride > 0 ? std::abs(stride) + 1 : 1);
            const int next = std::clamp(place + stride, 0, top());
            if (next == place && off > nearEnough + 2 * trial.noise())
                return trial;
            const TuneTrial& other = m_ladder[next];
            const bool isKnownWorse = other.games >= gamesAtOnce && std::abs(miss(other)) - other.noise() > off;
            if (isKnownWorse)
                stride = 0;
            else
                place = next;
        }
        return *std::ranges::min_element(m_ladder, {}, likelyMiss);
    }

    /// Tries each value alone, and gives more games to those that do most.
    std::optional<Lever> strongestLever(const TuneTrial& base) {
        struct Candidate {
            Column column;
            TuneTrial trial;
        };
        // In notches: 5% of speed, 1 s of fright, 10% for Elroy alone, and 20 or 30 dots in a maze of the usual size.
        constexpr std::array<std::pair<Column, int>, 5> steps{{{Column::GhostSpeed, 10},
                                                               {Column::FrightSeconds, 8},
                                                               {Column::ElroySpeed, 20},
                                                               {Column::ElroyDots, 40},
                                                               {Column::ReleaseDots, 48}}};
        std::vector<Candidate> candidates;
        for (const auto& [column, notches] : steps) {
            if (!base.threat.contains(column))
                continue;
            const Values& own = base.threat.at(column);
            // Toward the middle, where a change shows best.
            const int step = base.rate() > 0.5 ? notches : -notches;
            const Values moved = valuesAtNotch(column, own, step, m_dots);
            candidates.push_back({column, {base.threat}});
            candidates.back().trial.threat[column] = moved != own ? moved : valuesAtNotch(column, own, -step, m_dots);
        }
        const auto effect = [&](const Candidate& one) { return std::abs(one.trial.rate() - base.rate()); };
        const int affordable = std::min(gamesLeft(), leverGames);
        for (const auto& [kept, games] : {std::pair{5, 100}, {4, 100}, {2, 225}}) {
            candidates.erase(std::ranges::next(candidates.begin(), kept, candidates.end()), candidates.end());
            for (Candidate& candidate : candidates)
                playMore(candidate.trial, games * affordable / leverGames);
            std::ranges::stable_sort(candidates, std::greater{}, effect);
        }
        const auto& [column, trial] = candidates.front();
        if (effect(candidates.front()) < 2 * std::hypot(trial.noise(), base.noise()))
            return std::nullopt;
        return Lever{column, base.threat.at(column), trial.threat.at(column), trial.rate()};
    }

    const Level& m_level;
    const TuneGoal& m_goal;
    const PlayGames& m_play;
    int m_dots;
    std::int64_t m_tickBudget;
    double m_aim;
    std::vector<TuneTrial> m_ladder;
    int m_played = 0;
    std::int64_t m_ticks = 0;
    bool m_isStopped = false;
};

} // namespace

std::optional<Tuned> tuneLevel(const Level& level, const TuneGoal& goal, const PlayGames& play) {
    if (!Board::from(level))
        return std::nullopt;
    return TuneSearch(level, goal, play).run();
}

TuneGoal goalInRound(const Campaign& campaign, Round round, double clearRate) {
    const Slot index = campaign.slotFor(round);
    TuneGoal goal;
    goal.clearRate = clearRate;
    goal.round = campaign.tableRoundFor(round);
    goal.firstPlayed = firstRoundInSlot(campaign.levels[index], index);
    goal.isPlayedOnce = campaign.levels.size() > 1;
    return goal;
}

} // namespace mw
