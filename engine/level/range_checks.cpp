#include "engine/level/checks.h"
#include "engine/level/file_keys.h"
#include "engine/level/patrol_ways.h"
#include "engine/level/placement.h"

#include <set>

namespace mw {
namespace {

void checkValue(const Field& field, int value, KeyPath key, Problems& problems) {
    if (field.allows(value))
        return;
    const Message message{
        translatable("%1 is %2, but must be from %3 to %4"),
        {std::string(field.key), spell(field, value), spell(field, field.least), spell(field, field.most)}};
    problems.push_back({ProblemCode::OutOfRange, message, {}, std::move(key)});
}

void checkRow(const TableRow& row, const std::string& place, int dots, Problems& problems) {
    checkValue(roundField, row.round, {"table", place, "round"}, problems);
    for (const auto& [column, values] : row.cells) {
        const Field& field = fieldOf(column);
        const KeyPath key{"table", place, std::string(field.key)};
        const auto wrong = std::ranges::find_if_not(values, [&](int value) { return field.allows(value); });
        if (wrong != values.end()) {
            checkValue(field, *wrong, key, problems);
        } else if (isReleaseList(column) && !values.empty() && std::ranges::max(values) > dots) {
            const Message message{translatable("%1 waits for %2 dots, but the maze has only %3"),
                                  {key.back(), std::to_string(std::ranges::max(values)), std::to_string(dots)}};
            problems.push_back({ProblemCode::ReleaseNever, message, {}, key});
        }
    }
}

void checkBehaviorRanges(const Maze& maze, const GhostSpec& ghost, std::size_t index, Problems& problems) {
    const std::string place = std::to_string(index);
    const std::string number = std::to_string(index + 1);
    if (ghost.speed)
        checkValue(ghostSpeedField, *ghost.speed, {"ghosts", place, std::string(ghostSpeedField.key)}, problems);
    if (ghost.wakesWithin)
        checkValue(wakeRadiusField, *ghost.wakesWithin, {"ghosts", place, std::string(wakeRadiusField.key)}, problems);
    if (ghost.sight)
        checkValue(sightField, *ghost.sight, {"ghosts", place, std::string(sightField.key)}, problems);
    if (!ghost.patrol.empty() && !isPatrolLengthAllowed(ghost)) {
        const Message message{translatable("The patrol of ghost %1 needs %2 to %3 stops, but has %4"),
                              {number, std::to_string(leastPatrolStops), std::to_string(mostPatrolStops),
                               std::to_string(ghost.patrol.size())}};
        problems.push_back({ProblemCode::OutOfRange, message, {}, {"ghosts", place, "patrol"}});
        return;
    }
    for (std::size_t stop = 0; stop < ghost.patrol.size(); ++stop) {
        if (maze.contains(ghost.patrol[stop]))
            continue;
        const Message message{translatable("Stop %2 of ghost %1 is outside the maze"),
                              {number, std::to_string(stop + 1)}};
        problems.push_back({ProblemCode::OutOfRange, message, {}, {"ghosts", place, "patrol", std::to_string(stop)}});
    }
}

void checkPlaces(const Survey& survey, Problems& problems) {
    for (std::size_t index = 0; index < survey.ghosts.size(); ++index) {
        const Cell corner = *survey.ghosts[index].corner;
        if (corner == nearestAllowedCorner(survey.maze, corner))
            continue;
        const Message message{translatable("The corner of ghost %1 is more than %2 tiles outside the maze"),
                              {std::to_string(index + 1), std::to_string(maxCornerReach)}};
        problems.push_back({ProblemCode::OutOfRange, message, {}, {"ghosts", std::to_string(index), "corner"}});
    }
    for (std::size_t index = 0; index < survey.level.noUp.size(); ++index) {
        const Cell mark = survey.level.noUp[index];
        if (survey.maze.contains(mark))
            continue;
        const Message message{translatable("The no_up mark at %1, %2 is outside the maze"),
                              {std::to_string(mark.x), std::to_string(mark.y)}};
        problems.push_back({ProblemCode::OutOfRange, message, {}, {"no_up", std::to_string(index)}});
    }
}

} // namespace

void checkRanges(const Survey& survey, Problems& problems) {
    const Level& level = survey.level;
    for (const auto& [option, value] : level.rules.overrides)
        checkValue(fieldOf(option), value, keyOfRule(option), problems);
    if (const int light = optionValue(level.rules, Option::Light); light > 0 && light < leastLight) {
        const Message message{
            translatable("light is %1, but must be 0 or from %2 to %3"),
            {std::to_string(light), std::to_string(leastLight), std::to_string(fieldOf(Option::Light).most)}};
        problems.push_back({ProblemCode::OutOfRange, message, {}, keyOfRule(Option::Light)});
    }
    for (const auto& [signal, period] : level.rules.pulse)
        checkValue(pulseField, period, keyOfPulse(signal), problems);
    if (level.firstRound)
        checkValue(firstRoundField, *level.firstRound, {std::string(firstRoundField.key)}, problems);
    // Dots that come back can be eaten without end.
    const int edibles = edibleCount(level.maze);
    const int dots = survey.goal.refillsDots() && edibles > 0 ? maxDots : edibles;
    for (std::size_t index = 0; index < level.table.size(); ++index)
        checkRow(level.table[index], std::to_string(index), dots, problems);
    checkPlaces(survey, problems);
    for (std::size_t index = 0; index < survey.ghosts.size(); ++index)
        checkBehaviorRanges(level.maze, survey.ghosts[index], index, problems);
}

std::vector<ElroyPace> elroyPaces(const Level& level) {
    const int dots = edibleCount(level.maze);
    std::vector<ElroyPace> paces;
    for (const TableRound round : roundsFrom(1, level.table)) {
        // As valuesInRound(), which would count the dots again for every value.
        const auto valuesOf = [&](Column column) {
            const TableRow* row = rowInForce(level.table, column, round);
            return row != nullptr ? row->cells.at(column) : presetValues(level.rules.preset, column, round, dots);
        };
        const Values ghostSpeed = valuesOf(Column::GhostSpeed);
        const Values stageDots = valuesOf(Column::ElroyDots);
        ElroyPace pace{round, ghostSpeed.empty() ? 0 : ghostSpeed.front(), valuesOf(Column::ElroySpeed), std::nullopt};
        // A speed that is out of range is reported as that.
        for (std::size_t stage = 0; stage < std::min(stageDots.size(), pace.elroySpeed.size()); ++stage)
            if (const int speed = pace.elroySpeed[stage];
                stageDots[stage] > 0 && speed < pace.tooSlow.value_or(pace.ghostSpeed) &&
                fieldOf(Column::ElroySpeed).allows(speed) && fieldOf(Column::GhostSpeed).allows(pace.ghostSpeed))
                pace.tooSlow = speed;
        paces.push_back(std::move(pace));
    }
    return paces;
}

void checkElroy(const Survey& survey, Problems& problems) {
    const Table& table = survey.level.table;
    if (table.empty() || std::ranges::count(survey.ghosts, Personality::Hunter, &GhostSpec::personality) == 0)
        return;
    std::set<KeyPath> reported;
    for (const ElroyPace& pace : elroyPaces(survey.level)) {
        if (!pace.tooSlow)
            continue;
        // The presets are valid, so the level sets one of the two.
        const Column column =
            rowInForce(table, Column::ElroySpeed, pace.round) != nullptr ? Column::ElroySpeed : Column::GhostSpeed;
        const KeyPath key{"table", std::to_string(rowInForce(table, column, pace.round) - table.data()),
                          std::string(fieldOf(column).key)};
        if (reported.insert(key).second)
            problems.push_back(
                {ProblemCode::ElroySlower,
                 {translatable(
                      "In round %1 the hunter's sprint is too slow: its speed is %2, and the other ghosts' is %3"),
                  {std::to_string(pace.round), std::to_string(*pace.tooSlow), std::to_string(pace.ghostSpeed)}},
                 {},
                 key});
    }
}

} // namespace mw
