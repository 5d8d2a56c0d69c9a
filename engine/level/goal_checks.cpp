#include "engine/level/file_keys.h"
#include "engine/level/remedies.h"
#include "engine/level/table_edits.h"

// What a goal needs of its level, and the fixes that supply it.
namespace mw {
namespace {

constexpr int usualGoalSeconds = 60;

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

Fixes addTimeLimit(const Survey& survey) {
    return {{{translatable("Set a time limit of %1 s"), {std::to_string(usualGoalSeconds)}},
             withZerosRaised(survey.level, Column::TimeLimitSeconds, usualGoalSeconds * thousandths)}};
}

struct GoalLack {
    Message message;
    Fixes (*supply)(const Survey&);
};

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

std::set<TableRound> roundsFrom(TableRound first, const Table& table) {
    std::set<TableRound> rounds;
    for (TableRound round = 1; round <= lastPresetRound; ++round)
        rounds.insert(std::max(first, round));
    for (const TableRow& row : table)
        if (roundField.allows(row.round))
            rounds.insert(std::max(first, row.round));
    return rounds;
}

int figureIn(const Level& level, TableRound round, Column column) {
    const TableRow* row = rowInForce(level.table, column, round);
    return (row != nullptr ? row->cells.at(column) : presetValues(level.rules.preset, column, round, 0)).front();
}

std::optional<TableRound> firstUntimedRound(const Level& level) {
    for (const TableRound round : roundsInPlay(level))
        if (figureIn(level, round, Column::TimeLimitSeconds) == 0)
            return round;
    return std::nullopt;
}

Level withZerosRaised(Level level, Column column, int value) {
    for (const TableRound round : roundsInPlay(level))
        if (figureIn(level, round, column) == 0)
            setCell(level.table, round, column, {value});
    return level;
}

} // namespace mw
