#include "editor/document/goal_edits.h"

#include "engine/formats/translate.h"
#include "engine/level/table.h"
#include "engine/level/validate.h"

namespace mw {

QString goalTitle(GoalKind kind) {
    return std::array{tr("Eat every dot"), tr("Reach the exit"),  tr("Dots, then the exit"),
                      tr("Survive"),       tr("Eat every ghost"), tr("Score attack")}[ordinal(kind)];
}

QString goalHelp(GoalKind kind) {
    return std::array{tr("The last dot clears the round."),
                      tr("Any exit clears the round. Dots are a bonus."),
                      tr("The exits open once the last dot is eaten."),
                      tr("Stay alive until the time runs out. Each life starts the clock again."),
                      tr("An eaten ghost stays away, and spent energizers come back."),
                      tr("Have the points when the time runs out, or the game is over.")}[ordinal(kind)];
}

Level withGoal(Level level, GoalKind kind, Slot slot) {
    // About what a beginner eats in a minute.
    constexpr int firstDotsToScore = 150;
    const Goal before = goalOf(level.rules);
    const Goal goal{kind};
    if (before.kind == kind)
        return level;
    setOwnOption(level.rules, Option::Goal, static_cast<int>(kind));
    setOwnOption(level.rules, Option::GoalPoints,
                 goal.needsPoints() ? firstDotsToScore * optionValue(level.rules, Option::DotPoints) : 0);
    // A time that was there to be outlasted would now cost lives.
    if (before.endsOnClock() && !goal.endsOnClock())
        setTimeLimit(level, slot, 0);
    for (const Problem& problem : validate(level))
        if (problem.code == ProblemCode::GoalUnmet)
            if (std::vector<Fix> fixes = fixesFor(level, problem); !fixes.empty())
                level = std::move(fixes.front().result);
    return level;
}

int timeLimitOf(const Level& level, Slot slot) {
    return valuesInRound(level, Column::TimeLimitSeconds, firstRoundInSlot(level, slot)).front();
}

void setTimeLimit(Level& level, Slot slot, int limit) {
    const TableRow* row = rowInForce(level.table, Column::TimeLimitSeconds, firstRoundInSlot(level, slot));
    const TableRound round = row != nullptr ? row->round : TableRound(1);
    resetCell(level.table, round, Column::TimeLimitSeconds);
    if (timeLimitOf(level, slot) != limit)
        setCell(level.table, round, Column::TimeLimitSeconds, {limit});
    else if (row != nullptr)
        std::erase(level.table, TableRow{.round = round});
}

void setOwnOption(RuleSettings& rules, Option option, int value) {
    if (value == presetValue(rules.preset, option))
        rules.overrides.erase(option);
    else
        rules.overrides[option] = value;
}

} // namespace mw
