#include "engine/level/obstacles.h"
#include "engine/level/pace.h"
#include "engine/level/remedies.h"
#include "engine/level/table_edits.h"

#include <queue>

// `cannot-win` and its fixes. Every doubt goes the player's way. A level may stand in any slot of a campaign, whose
// first level sets the lives, so neither its round nor its own `lives` is taken for granted.
namespace mw {
namespace {

/// The round that lets one life walk farthest.
struct LongestLife {
    TableRound round = 1;
    Length walk = 0;
};

int playerSpeedIn(const Level& level, TableRound round, Column column) {
    const TableRow* row = rowInForce(level.table, column, round);
    return (row != nullptr ? row->cells.at(column) : presetValues(level.rules.preset, column, round, 0)).front();
}

/// In milliseconds; 0 for none.
int timeLimitIn(const Level& level, TableRound round) {
    const TableRow* row = rowInForce(level.table, Column::TimeLimitSeconds, round);
    return row != nullptr ? row->cells.at(Column::TimeLimitSeconds).front() : 0;
}

/// Those that the level can be played at, and in which a value may change.
std::vector<TableRound> roundsInPlay(const Level& level) {
    const TableRound first = level.firstRound.value_or(1);
    std::vector<TableRound> rounds{first};
    for (TableRound round = first + 1; round <= lastPresetRound; ++round)
        rounds.push_back(round);
    for (const TableRow& row : level.table)
        if (row.round > first)
            rounds.push_back(row.round);
    return rounds;
}

/// None if some round has no time limit.
std::optional<LongestLife> longestLifeOf(const Survey& survey) {
    const Level& level = survey.level;
    const std::vector<TableRound> rounds = roundsInPlay(level);
    if (std::ranges::any_of(rounds, [&](TableRound round) { return timeLimitIn(level, round) == 0; }))
        return std::nullopt;
    const bool hasEnergizers = countOf(level.maze, Tile::Energizer) > 0;
    // The clock's last tick waits whenever a ghost is eaten in it.
    const Ticks overtime = hasEnergizers ? 2 * static_cast<Ticks>(survey.ghosts.size()) : 0;
    LongestLife longest;
    for (const TableRound round : rounds) {
        const Speed speed = std::max(playerSpeedIn(level, round, Column::PlayerSpeed),
                                     hasEnergizers ? playerSpeedIn(level, round, Column::PlayerFrightSpeed) : 0);
        if (const Length walk = (ticksOfTimeLimit(timeLimitIn(level, round)) + overtime) * speed; walk > longest.walk)
            longest = {round, walk};
    }
    return longest;
}

/// The tiles that the player can enter within a length of walk, with every corner cut. Dijkstra's search, over a tile
/// and the axis that it was entered on. A tile has one of two lengths, so a queue for each keeps the order.
Grid<char> tilesWithin(Length walk, const Survey& survey, SignalSet keys) {
    struct Entry {
        Length walked;
        Cell cell;
        bool isHorizontal;
    };
    const Maze& maze = survey.maze;
    const MoveGraph graph(maze);
    const Length cornerCut = optionValue(survey.level.rules, Option::CornerWindow) * tileLength / thousandths;
    std::queue<Entry> straight;
    std::queue<Entry> cornered;
    // A start between two tiles is on an edge, and so is as good as the center of either.
    for (const Cell start : survey.starts)
        for (const bool isHorizontal : {false, true})
            straight.push({-halfTile, start, isHorizontal});

    Grid<char> axes(maze.width(), maze.height());
    while (!straight.empty() || !cornered.empty()) {
        const bool isCornerNext =
            straight.empty() || (!cornered.empty() && cornered.front().walked < straight.front().walked);
        std::queue<Entry>& queue = isCornerNext ? cornered : straight;
        const Entry at = queue.front();
        queue.pop();
        const char axis = at.isHorizontal ? 1 : 2;
        if (at.walked > walk || (axes[at.cell] & axis) != 0)
            continue;
        axes[at.cell] = static_cast<char>(axes[at.cell] | axis);
        const Tile tile = maze[at.cell];
        // A step out of a portal and straight back in leads to its twin.
        if (portalOf(tile))
            straight.push({at.walked + tileLength, graph.landing(at.cell), at.isHorizontal});
        for (const Direction way : allDirections) {
            if (!canStep(Walker::Player, tile, maze[maze.neighbor(at.cell, way)], way, keys))
                continue;
            const bool cuts = isHorizontal(way) != at.isHorizontal && !portalOf(tile);
            (cuts ? cornered : straight)
                .push({at.walked + tileLength - (cuts ? cornerCut : 0), graph.after(at.cell, way), isHorizontal(way)});
        }
    }
    return axes;
}

/// The dots that no life can get to. Keys outlast a death, so each life may hold all that an earlier one could fetch.
std::vector<Cell> dotsBeyond(Length walk, const Survey& survey) {
    const Maze& maze = survey.maze;
    const auto isFar = [&](int steps) { return steps != unreachable && steps > walk / tileLength; };
    if (std::ranges::none_of(survey.fromPlayer.values(), isFar))
        return {};
    for (SignalSet keys;;) {
        const Grid<char> within = tilesWithin(walk, survey, keys);
        const SignalSet before = keys;
        for (const Cell key : maze.cellsWhere([&](Cell cell) { return keyOf(maze[cell]) && within[cell] != 0; }))
            keys = signalsAfter(keys, maze[key]);
        if (keys == before)
            return maze.cellsWhere([&](Cell cell) { return isEdible(maze[cell]) && within[cell] == 0; });
    }
}

std::optional<Problem> clockProblem(const Survey& survey) {
    const std::optional<LongestLife> life = longestLifeOf(survey);
    const std::vector<Cell> dots = life ? dotsBeyond(life->walk, survey) : std::vector<Cell>();
    if (dots.empty())
        return std::nullopt;
    const std::string limit = spell(fieldOf(Column::TimeLimitSeconds), timeLimitIn(survey.level, life->round));
    return Problem{
        ProblemCode::CannotWin,
        {translatable("Nobody can win: the time limit of %1 s runs out before the player can get here"), {limit}},
        regionsOf(survey.maze, dots).front()};
}

/// A lost life puts the player back on the start, with the eaten dots still eaten.
bool canLoseALife(const Survey& survey, const Problems& problems) {
    return std::ranges::count(problems, ProblemCode::GhostSealed, &Problem::code) < std::ssize(survey.ghosts) ||
           std::ranges::any_of(
               roundsInPlay(survey.level), [&](TableRound round) { return timeLimitIn(survey.level, round) > 0; });
}

std::optional<Problem> trapsProblem(const Survey& survey, const Problems& problems) {
    if (std::ranges::count(problems, ProblemCode::Trap, &Problem::code) == 0 || canLoseALife(survey, problems))
        return std::nullopt;
    const auto dots = survey.reach->dotsThatNoWalkJoins(survey.maze);
    if (!dots)
        return std::nullopt;
    return Problem{ProblemCode::CannotWin,
                   {translatable("Nobody can win: no one walk passes both this dot and the one at %1, %2, and no "
                                 "ghost or time limit sends the player back to the start"),
                    {std::to_string(dots->second.x), std::to_string(dots->second.y)}},
                   {dots->first}};
}

Fixes clockFixes(const Survey& survey) {
    const Level& level = survey.level;
    const TableRound first = level.firstRound.value_or(1);
    // Time to walk every corridor there and back.
    const auto tiles = std::ssize(survey.maze.cellsWhere([&](Cell cell) { return survey.playerReaches(cell); }));
    const auto seconds = 2 * tiles * tileLength / playerSpeedIn(level, first, Column::PlayerSpeed) / ticksPerSecond + 1;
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

void checkWinning(const Survey& survey, Problems& problems) {
    if (std::ranges::any_of(problems, isError, &Problem::code))
        return;
    if (std::optional<Problem> problem = clockProblem(survey))
        problems.push_back(std::move(*problem));
    if (std::optional<Problem> problem = trapsProblem(survey, problems))
        problems.push_back(std::move(*problem));
}

Fixes fixCannotWin(const Survey& survey, const Problem& problem) {
    if (longestLifeOf(survey))
        return clockFixes(survey);
    Problems traps;
    checkTraps(survey, traps);
    for (const Problem& trap : traps)
        if (std::ranges::count(trap.tiles, problem.tiles.front()) > 0)
            return fixTrap(survey, trap);
    return {};
}

} // namespace mw
