#include "engine/level/checks.h"
#include "engine/level/table.h"
#include "engine/level/units.h"

#include <queue>
#include <set>

// What a goal needs of its level, and the fixes that supply it.

namespace mw {
namespace {

constexpr int usualGoalSeconds = 60;

std::set<TableRound> roundsInPlay(const Level& level) {
    return roundsFrom(level.firstRound.value_or(1), level.table);
}

/// For a column of single values that do not depend on the number of dots.
int figureIn(const Level& level, TableRound round, Column column) {
    return TableReader{level, 0}.at(column, round).front();
}

Level withGoal(Level level, GoalKind kind) {
    level.rules.overrides[Option::Goal] = static_cast<int>(kind);
    if (kind == GoalKind::Dots)
        level.rules.overrides.erase(Option::Goal);
    return level;
}

Fixes addExit(const Survey& survey) {
    const std::vector<Cell> free = freeTiles(survey);
    if (free.empty())
        return {};
    const Cell farthest = std::ranges::max(free, {}, [&](Cell cell) { return survey.fromPlayer[cell]; });
    return {{{translatable("Add an exit")}, withTiles(survey.level, {farthest}, Tile::Exit)}};
}

Fixes addEnergizer(const Survey& survey) {
    const Cell start = survey.starts.empty() ? Cell{} : survey.starts.front();
    const std::optional<Cell> place = freeTileNear(survey, start, start);
    return place ? Fixes{{{translatable("Add an energizer")}, withTiles(survey.level, {*place}, Tile::Energizer)}}
                 : Fixes();
}

/// With `value` in every round in play in which the column is 0.
Level withZerosRaised(Level level, Column column, int value) {
    for (const TableRound round : roundsInPlay(level))
        if (figureIn(level, round, column) == 0)
            setCell(level.table, round, column, {value});
    return level;
}

Fixes addTimeLimit(const Survey& survey) {
    return {{{translatable("Set a time limit of %1 s"), {std::to_string(usualGoalSeconds)}},
             withZerosRaised(survey.level, Column::TimeLimitSeconds, usualGoalSeconds * thousandths)}};
}

struct GoalLack {
    Message message;
    Fixes (*supply)(const Survey&);
};

std::optional<TableRound> firstUntimedRound(const Level& level) {
    for (const TableRound round : roundsInPlay(level))
        if (figureIn(level, round, Column::TimeLimitSeconds) == 0)
            return round;
    return std::nullopt;
}

std::vector<GoalLack> lacksOfGoal(const Survey& survey) {
    const Goal& goal = survey.goal;
    std::vector<GoalLack> lacks;
    if (goal.needsExit() && countOf(survey.maze, Tile::Exit) == 0)
        lacks.push_back({{translatable("The goal is to reach an exit, but the maze has none (E)")}, addExit});
    if (goal.needsGhosts() && survey.ghosts.empty())
        lacks.push_back({{translatable("The goal is to eat every ghost, but the maze has none")}, fixNoGhosts});
    if (goal.needsGhosts() && countOf(survey.maze, Tile::Energizer) == 0)
        lacks.push_back(
            {{translatable("The goal is to eat every ghost, but the maze has no energizer (o)")}, addEnergizer});
    if (const auto untimed = goal.endsOnClock() ? firstUntimedRound(survey.level) : std::nullopt)
        lacks.push_back({{translatable("The goal ends with the time limit, but round %1 has none"),
                          {std::to_string(untimed->value())}},
                         addTimeLimit});
    return lacks;
}

// `cannot-win` and its fixes. Every doubt goes the player's way. A level may stand in any slot of a campaign, whose
// first level sets the lives, so neither its round nor its own `lives` is taken for granted.

constexpr const char* ghostNeverMet = translatable("Nobody can win: ghost %1 never comes where it can be eaten");

/// The round that lets one life walk farthest.
struct LongestLife {
    TableRound round = 1;
    Length walk = 0;
    /// Of any round.
    Ticks ticks = 0;
};

/// In milliseconds; 0 for none.
int timeLimitIn(const Level& level, TableRound round) {
    return figureIn(level, round, Column::TimeLimitSeconds);
}

int mostInAnyRound(const Level& level, Column column) {
    int most = 0;
    for (const TableRound round : roundsInPlay(level))
        most = std::max(most, figureIn(level, round, column));
    return most;
}

/// None if some round has no time limit.
std::optional<LongestLife> longestLifeOf(const Survey& survey) {
    const Level& level = survey.level;
    if (firstUntimedRound(level))
        return std::nullopt;
    const bool hasEnergizers = countOf(level.maze, Tile::Energizer) > 0;
    // The clock's last tick waits whenever a ghost is eaten in it.
    const Ticks overtime = hasEnergizers ? 2 * static_cast<Ticks>(survey.ghosts.size()) : 0;
    LongestLife longest{.ticks = ticksOfTimeLimit(mostInAnyRound(level, Column::TimeLimitSeconds)) + overtime};
    for (const TableRound round : roundsInPlay(level)) {
        const Speed speed = std::max(figureIn(level, round, Column::PlayerSpeed),
                                     hasEnergizers ? figureIn(level, round, Column::PlayerFrightSpeed) : 0);
        if (const Length walk = (ticksOfTimeLimit(timeLimitIn(level, round)) + overtime) * speed; walk > longest.walk)
            longest = {round, walk, longest.ticks};
    }
    return longest;
}

/// Non-zero for each tile that the player can enter in a life, with every corner cut.
using TilesInTime = Grid<std::uint32_t>;

/// Dijkstra's search, over a tile, the axis that it was entered on and the signals. A tile has one of two lengths, so a
/// queue for each keeps the order. The gates of `open` never bar the way, and only `moving` signals change.
TilesInTime tilesWithin(Length walk, const Survey& survey, SignalSet open, SignalSet moving) {
    struct Entry {
        Length walked;
        Cell cell;
        bool isHorizontal;
        SignalSet on;
    };
    const Maze& maze = survey.maze;
    const MoveGraph graph(maze);
    const Length cornerCut = optionValue(survey.level.rules, Option::CornerWindow) * tileLength / thousandths;
    std::queue<Entry> straight;
    std::queue<Entry> cornered;
    // A start between two tiles is on an edge, and so is as good as the center of either.
    for (const Cell start : survey.starts)
        for (const bool isHorizontal : {false, true})
            straight.push({-halfTile, start, isHorizontal, {}});

    TilesInTime seen(maze.width(), maze.height());
    while (!straight.empty() || !cornered.empty()) {
        const bool isCornerNext =
            straight.empty() || (!cornered.empty() && cornered.front().walked < straight.front().walked);
        std::queue<Entry>& queue = isCornerNext ? cornered : straight;
        const Entry at = queue.front();
        queue.pop();
        const std::uint32_t state = 1U << (2 * at.on.bits() + unsigned{at.isHorizontal});
        if (at.walked > walk || (seen[at.cell] & state) != 0)
            continue;
        seen[at.cell] |= state;
        const Tile tile = maze[at.cell];
        // A step out of a portal and straight back in leads to its twin.
        if (portalOf(tile))
            straight.push({at.walked + tileLength, graph.landing(at.cell), at.isHorizontal, at.on});
        for (const Direction way : allDirections) {
            const Tile next = maze[maze.neighbor(at.cell, way)];
            if (!canStep(Walker::Player, tile, next, way, {at.on, open}))
                continue;
            const bool cuts = isHorizontal(way) != at.isHorizontal && !portalOf(tile);
            const auto enter = [&](Cell cell, SignalSet on) {
                (cuts ? cornered : straight)
                    .push({at.walked + tileLength - (cuts ? cornerCut : 0), cell, isHorizontal(way), on});
            };
            const SignalSet on = signalsAfter(at.on, next) & moving;
            enter(graph.after(at.cell, way), on);
            // To turn back on the very edge of a key or switch, once or twice, takes next to no time.
            if (on != at.on) {
                enter(graph.landing(at.cell), on);
                enter(graph.after(at.cell, way), signalsAfter(on, next));
            }
        }
    }
    return seen;
}

/// Where keys outlast a death, each life may hold all that an earlier one could fetch.
TilesInTime tilesInTime(const LongestLife& life, const Survey& survey) {
    const Maze& maze = survey.maze;
    SignalSet open;
    for (const auto& [signal, period] : survey.level.rules.pulse)
        if (ticksFromMilliseconds(period) <= life.ticks)
            open = open.with(signal);
    if (hasMovingGates(survey.level)) {
        // Validation runs at every stroke, so in a huge maze every gate counts as open.
        constexpr int mostStates = 100'000;
        const SignalSet gated = signalsIn(maze, gateOf);
        return maze.size() << gated.count() > mostStates ? tilesWithin(life.walk, survey, gated, {})
                                                         : tilesWithin(life.walk, survey, open, gated);
    }
    for (;;) {
        TilesInTime within = tilesWithin(life.walk, survey, open, {});
        const SignalSet before = open;
        for (const Cell key : maze.cellsWhere([&](Cell cell) { return keyOf(maze[cell]) && within[cell] != 0; }))
            open = signalsAfter(open, maze[key]);
        if (open == before)
            return within;
    }
}

/// The tiles that the goal needs, and that no life can get to.
std::vector<Cell> neededTilesBeyond(const LongestLife& life, const Survey& survey) {
    const Maze& maze = survey.maze;
    const Goal& goal = survey.goal;
    const auto isFar = [&](int steps) { return steps != unreachable && steps > life.walk / tileLength; };
    if (goal.endsOnClock() ||
        (!hasMovingGates(survey.level) && std::ranges::none_of(survey.fromPlayer.values(), isFar)))
        return {};
    const TilesInTime within = tilesInTime(life, survey);
    const auto isLate = [&](Cell cell) { return within[cell] == 0; };
    std::vector<Cell> choices = cellsOf(maze, goal.needsExit() ? Tile::Exit : Tile::Energizer);
    if ((goal.needsExit() || goal.needsGhosts()) && std::ranges::all_of(choices, isLate))
        return choices;
    return maze.cellsWhere([&](Cell cell) { return goal.needsEveryDot() && isEdible(maze[cell]) && isLate(cell); });
}

void checkClock(const Survey& survey, Problems& problems) {
    const std::optional<LongestLife> life = longestLifeOf(survey);
    const std::vector<Cell> late = life ? neededTilesBeyond(*life, survey) : std::vector<Cell>();
    if (late.empty())
        return;
    const std::string limit = spell(fieldOf(Column::TimeLimitSeconds), timeLimitIn(survey.level, life->round));
    const char* text = translatable("Nobody can win: the time limit of %1 s runs out before the player can get here");
    problems.push_back({ProblemCode::CannotWin, {text, {limit}}, regionsOf(survey.maze, late).front()});
}

/// More than any play scores within the time limit.
std::int64_t pointsOutOfReach(const LongestLife& life, const Survey& survey) {
    const Level& level = survey.level;
    const auto option = [&](Option which) { return std::int64_t{optionValue(level.rules, which)}; };
    // A dot takes half a tile of walk or more. Only the first two of a lap can be had by turning on their shared edge.
    const std::int64_t dots = edibleCount(level.maze);
    const std::int64_t crossings = life.walk / halfTile + 1;
    const std::int64_t laps = 1 + (dots > 2 ? crossings / (dots - 2) : life.ticks);
    const std::int64_t eaten = std::min<std::int64_t>(crossings + 2 * laps, life.ticks);
    const std::int64_t energizers = std::min(eaten, laps * countOf(level.maze, Tile::Energizer));
    const std::int64_t fruit = countOf(level.maze, Tile::Fruit) > 0 ? 2 * laps : 0;
    // The highest multipliers of a dot, and of a ghost in a chain.
    const auto [ofDot, ofGhost] = option(Option::Combo) != 0 ? std::pair(5, 64) : std::pair(1, 8);
    const std::int64_t chain = std::ssize(survey.ghosts) * ofGhost * option(Option::GhostPoints);
    return eaten * ofDot * option(Option::DotPoints) + energizers * (option(Option::EnergizerPoints) + chain) +
           fruit * mostInAnyRound(level, Column::FruitPoints) + 1;
}

void checkPoints(const Survey& survey, Problems& problems) {
    const Message message{translatable("Nobody can win: no play scores %1 points within the time limit"),
                          {std::to_string(survey.goal.points)}};
    if (survey.goal.needsPoints() && survey.goal.points >= pointsOutOfReach(*longestLifeOf(survey), survey))
        problems.push_back({ProblemCode::CannotWin, message, {}, keyOfRule(Option::GoalPoints)});
}

void checkHunt(const Survey& survey, Problems& problems) {
    if (!survey.goal.needsGhosts())
        return;
    const Message noFright{translatable("Nobody can win: the fright time is 0, so no ghost can be eaten")};
    if (mostInAnyRound(survey.level, Column::FrightSeconds) == 0)
        problems.push_back({ProblemCode::CannotWin, noFright, {}, keyOfRule(Option::Goal)});
    // A key that outlasts a death may lead to another, which Reach does not foresee.
    if (!survey.signalsInReach().hasAll(signalsIn(survey.maze, keyOf)))
        return;
    for (Problem& problem : problems) {
        if (problem.code == ProblemCode::GhostSealed) {
            problem.code = ProblemCode::CannotWin;
            problem.message.pattern = ghostNeverMet;
        }
    }
}

/// A lost life puts the player back on the start, with the eaten dots still eaten.
bool canLoseALife(const Survey& survey, const Problems& problems) {
    return std::ranges::count(problems, ProblemCode::GhostSealed, &Problem::code) < std::ssize(survey.ghosts) ||
           mostInAnyRound(survey.level, Column::TimeLimitSeconds) > 0;
}

void checkOneWalk(const Survey& survey, Problems& problems) {
    if (!survey.reach || !survey.goal.needsEveryDot() || canLoseALife(survey, problems))
        return;
    const Maze& maze = survey.maze;
    if (const auto dots = survey.reach->dotsThatNoWalkJoins(maze)) {
        const Message message{translatable("Nobody can win: no one walk passes both this dot and the one at %1, %2, "
                                           "and no ghost or time limit sends the player back to the start"),
                              {std::to_string(dots->second.x), std::to_string(dots->second.y)}};
        problems.push_back({ProblemCode::CannotWin, message, {dots->first}});
    } else if (survey.goal.needsExit()) {
        const Reach toExit(maze, pulsedSignals(survey.level.rules), Tile::Exit);
        const auto dead = maze.cellsWhere([&](Cell cell) { return isEdible(maze[cell]) && toExit.isAlwaysTrap(cell); });
        const Message message{translatable("Nobody can win: no walk leads from this dot to an exit, and no ghost or "
                                           "time limit sends the player back to the start")};
        if (!dead.empty())
            problems.push_back({ProblemCode::CannotWin, message, {dead.front()}});
    }
}

/// To what the dots give a player who eats at every other step.
Fix lowerPoints(const Survey& survey) {
    const int dots = longestLifeOf(survey)->walk / tileLength / 2;
    const int points = std::min(dots, edibleCount(survey.maze)) * optionValue(survey.level.rules, Option::DotPoints);
    Fix fix{{translatable("Lower it to %1"), {std::to_string(points)}}, survey.level};
    fix.result.rules.overrides[Option::GoalPoints] = points;
    return fix;
}

Fixes clockFixes(const Survey& survey) {
    const Level& level = survey.level;
    const TableRound first = level.firstRound.value_or(1);
    // Time to walk every corridor there and back.
    const auto tiles = std::ssize(survey.maze.cellsWhere([&](Cell cell) { return survey.playerReaches(cell); }));
    auto seconds = 2 * tiles * tileLength / figureIn(level, first, Column::PlayerSpeed) / ticksPerSecond + 1;
    for (const auto& [signal, period] : level.rules.pulse)
        seconds += 2 * period / thousandths;
    const int limit = static_cast<int>(std::min<std::int64_t>(seconds * thousandths, maxSeconds));
    Level longer = level;
    Level untimed = level;
    for (const TableRound round : roundsOf(level.table)) {
        if (setsCell(level.table, round, Column::TimeLimitSeconds) && timeLimitIn(level, round) > 0)
            setCell(longer.table, round, Column::TimeLimitSeconds, {std::max(limit, timeLimitIn(level, round))});
        resetCell(untimed.table, round, Column::TimeLimitSeconds);
    }
    return {{{translatable("Raise the time limit to %1 s"), {std::to_string(limit / thousandths)}}, std::move(longer)},
            {{translatable("Remove the time limit")}, std::move(untimed)}};
}

} // namespace

void checkGoal(const Survey& survey, Problems& problems) {
    for (const GoalLack& lack : lacksOfGoal(survey))
        problems.push_back({ProblemCode::GoalUnmet, lack.message, {}, keyOfRule(Option::Goal)});
    if (!survey.hasPieces || survey.goal.needsExit())
        return;
    for (std::vector<Cell>& exit : regionsOf(survey.maze, cellsOf(survey.maze, Tile::Exit)))
        problems.push_back({ProblemCode::ExitUnused,
                            {translatable("This exit does nothing, because the goal has no use for one")},
                            std::move(exit)});
}

Fixes fixGoal(const Survey& survey, const Problem& problem) {
    Fixes fixes;
    for (const GoalLack& lack : lacksOfGoal(survey))
        if (std::string_view(lack.message.pattern) == problem.message.pattern)
            fixes = lack.supply(survey);
    if (edibleCount(survey.maze) > 0)
        fixes.push_back({{translatable("Make the goal to eat every dot")}, withGoal(survey.level, GoalKind::Dots)});
    return fixes;
}

Fixes fixUnusedExit(const Level& level, const Problem& problem) {
    return {{{translatable("Make the goal to eat every dot and then leave")}, withGoal(level, GoalKind::DotsThenExit)},
            {{translatable("Make the goal to reach the exit")}, withGoal(level, GoalKind::Exit)},
            {{translatable("Remove the exit")}, withTiles(level, problem.tiles, Tile::Floor)}};
}

void checkWinning(const Survey& survey, Problems& problems) {
    if (hasErrors(problems))
        return;
    for (const auto check : {checkClock, checkPoints, checkOneWalk, checkHunt})
        check(survey, problems);
}

Fixes fixCannotWin(const Survey& survey, const Problem& problem) {
    if (survey.goal.needsPoints())
        return {lowerPoints(survey)};
    if (problem.tiles.empty()) {
        const int fright = presetValues(survey.level.rules.preset, Column::FrightSeconds, 1, 0).front();
        return {{{translatable("Set a fright time of %1 s"), {spell(fieldOf(Column::FrightSeconds), fright)}},
                 withZerosRaised(survey.level, Column::FrightSeconds, fright)}};
    }
    if (std::string_view(problem.message.pattern) == ghostNeverMet)
        return fixGhost(survey, problem);
    if (longestLifeOf(survey))
        return clockFixes(survey);
    Problems traps;
    checkTraps(survey, traps);
    for (const Problem& trap : traps)
        if (std::ranges::count(trap.tiles, problem.tiles.front()) > 0)
            return fixTrap(survey, trap);
    return {{{translatable("Remove the dot")}, withTiles(survey.level, problem.tiles, Tile::Floor)}};
}

} // namespace mw
