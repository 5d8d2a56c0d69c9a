#include "engine/level/checks.h"
#include "engine/level/file_keys.h"
#include "engine/level/patrol_ways.h"
#include "engine/level/placement.h"
#include "engine/level/table.h"

#include <set>

namespace mw {
namespace {

template <typename... Numbers>
Problem outOfRange(KeyPath key, const char* pattern, Numbers... numbers) {
    return {ProblemCode::OutOfRange, {pattern, {std::to_string(numbers)...}}, {}, std::move(key)};
}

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

/// A ghost's optional numbers.
constexpr std::array<std::pair<const Field*, std::optional<int> GhostSpec::*>, 3> ghostNumbers{
    {{&ghostSpeedField, &GhostSpec::speed},
     {&wakeRadiusField, &GhostSpec::wakesWithin},
     {&sightField, &GhostSpec::sight}}};

void checkBehaviorRanges(const Maze& maze, const GhostSpec& ghost, std::size_t index, Problems& problems) {
    const std::string place = std::to_string(index);
    for (const auto& [field, number] : ghostNumbers)
        if (ghost.*number)
            checkValue(*field, *(ghost.*number), {"ghosts", place, std::string(field->key)}, problems);
    if (!ghost.patrol.empty() && !isPatrolLengthAllowed(ghost)) {
        problems.push_back(outOfRange({"ghosts", place, "patrol"},
                                      translatable("The patrol of ghost %1 needs %2 to %3 stops, but has %4"),
                                      index + 1, leastPatrolStops, mostPatrolStops, ghost.patrol.size()));
        return;
    }
    for (std::size_t stop = 0; stop < ghost.patrol.size(); ++stop)
        if (!maze.contains(ghost.patrol[stop]))
            problems.push_back(outOfRange({"ghosts", place, "patrol", std::to_string(stop)},
                                          translatable("Stop %2 of ghost %1 is outside the maze"), index + 1,
                                          stop + 1));
}

void checkPlaces(const Survey& survey, Problems& problems) {
    for (std::size_t index = 0; index < survey.ghosts.size(); ++index)
        if (const Cell corner = *survey.ghosts[index].corner; corner != nearestAllowedCorner(survey.maze, corner))
            problems.push_back(outOfRange({"ghosts", std::to_string(index), "corner"},
                                          translatable("The corner of ghost %1 is more than %2 tiles outside the maze"),
                                          index + 1, maxCornerReach));
    for (std::size_t index = 0; index < survey.level.noUp.size(); ++index)
        if (const Cell mark = survey.level.noUp[index]; !survey.maze.contains(mark))
            problems.push_back(outOfRange({"no_up", std::to_string(index)},
                                          translatable("The no_up mark at %1, %2 is outside the maze"), mark.x,
                                          mark.y));
}

/// The Column or Option with this key.
template <typename Enum>
Enum fieldWithKey(std::span<const Field> fields, std::string_view key) {
    return static_cast<Enum>(std::ranges::find(fields, key, &Field::key) - fields.begin());
}

void clampToField(int& value, const Field& field) {
    value = std::clamp(value, field.least, field.most);
}

void clampTableEntry(TableRow& row, std::string_view key) {
    if (key == "round") {
        row.round = std::clamp<TableRound>(row.round, 1, maxRound);
        return;
    }
    const auto column = fieldWithKey<Column>(columnFields(), key);
    for (int& value : row.cells.at(column))
        clampToField(value, fieldOf(column));
}

/// What a round gives the ghosts and Elroy to run at.
struct ElroyPace {
    TableRound round = 1;
    int ghostSpeed = 0;
    Values elroySpeed;
    /// The least speed of the stages that occur, if it is below the ghosts'.
    std::optional<int> tooSlow;
};

/// For each round in which a speed may change, in order.
std::vector<ElroyPace> elroyPaces(const Level& level) {
    const TableReader table{level};
    std::vector<ElroyPace> paces;
    for (const TableRound round : roundsFrom(1, level.table)) {
        const Values ghostSpeed = table.at(Column::GhostSpeed, round);
        const Values stageDots = table.at(Column::ElroyDots, round);
        ElroyPace pace{round, ghostSpeed.empty() ? 0 : ghostSpeed.front(), table.at(Column::ElroySpeed, round),
                       std::nullopt};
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

/// Elroy as far ahead of the other ghosts as the presets have it, in every round in which it was behind.
Level withElroyAhead(Level level) {
    const auto setSpeed = [&](TableRound round, Values speeds) {
        if (std::ssize(level.table) < maxTableRows || std::ranges::count(level.table, round, &TableRow::round) > 0)
            setCell(level.table, round, Column::ElroySpeed, std::move(speeds));
    };
    const Values presetElroy = presetValues(level.rules.preset, Column::ElroySpeed, 1, presetDots);
    const int presetGhost = presetValues(level.rules.preset, Column::GhostSpeed, 1, presetDots).front();

    // A row holds until the next, so the rounds after a raised one are given back the speeds that they had.
    bool raised = false;
    for (const ElroyPace& pace : elroyPaces(level)) {
        Values speeds = pace.elroySpeed;
        for (std::size_t stage = 0; pace.tooSlow && stage < std::min(speeds.size(), presetElroy.size()); ++stage)
            speeds[stage] =
                std::clamp(pace.ghostSpeed + presetElroy[stage] - presetGhost,
                           std::min(speeds[stage], fieldOf(Column::ElroySpeed).most), fieldOf(Column::ElroySpeed).most);
        if ((pace.tooSlow || raised) && speeds != valuesInRound(level, Column::ElroySpeed, pace.round)) {
            setSpeed(pace.round, speeds);
            raised = true;
        }
    }
    return level;
}

bool slowsElroy(const Level& level) {
    Problems problems;
    checkElroy(Survey(level), problems);
    return !problems.empty();
}

} // namespace

void checkRanges(const Survey& survey, Problems& problems) {
    const Level& level = survey.level;
    for (const auto& [option, value] : level.rules.overrides)
        checkValue(fieldOf(option), value, keyOfRule(option), problems);
    if (const int light = optionValue(level.rules, Option::Light); light > 0 && light < leastLight)
        problems.push_back(outOfRange(keyOfRule(Option::Light),
                                      translatable("light is %1, but must be 0 or from %2 to %3"), light, leastLight,
                                      fieldOf(Option::Light).most));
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

Fixes fixElroy(const Level& level) {
    return {{{translatable("Raise the sprint speed")}, withElroyAhead(level)}};
}

Fixes fixRange(const Level& level, const KeyPath& key) {
    Fix fix{{translatable("Use the nearest allowed value")}, level};
    Level& result = fix.result;
    if (key[0] == "rules" && key[1] == pulseField.key) {
        for (auto& [signal, period] : result.rules.pulse)
            if (key == keyOfPulse(signal))
                clampToField(period, pulseField);
    } else if (key[0] == "rules") {
        const auto option = fieldWithKey<Option>(optionFields(), key[1]);
        int& value = result.rules.overrides.at(option);
        clampToField(value, fieldOf(option));
        if (option == Option::Light && value > 0)
            value = std::max(value, leastLight);
    } else if (key[0] == firstRoundField.key) {
        result.firstRound = std::clamp<TableRound>(*result.firstRound, 1, maxRound);
    } else if (key[0] == "table") {
        clampTableEntry(result.table[std::stoul(key[1])], key[2]);
        // The nearest allowed speed should not leave Elroy behind.
        if (slowsElroy(result) && !slowsElroy(level))
            result = withElroyAhead(std::move(result));
    } else if (key[0] == "ghosts") {
        GhostSpec& ghost = ownGhosts(result)[std::stoul(key[1])];
        for (const auto& [field, number] : ghostNumbers)
            if (key[2] == field->key)
                clampToField(*(ghost.*number), *field);
        if (key[2] == "corner")
            ghost.corner = nearestAllowedCorner(level.maze, *ghost.corner);
    } else if (key[0] == "props" || key[0] == "signs") {
        return {fixOrnament(level, key)};
    } else {
        fix.label = {translatable("Remove the mark")};
        result.noUp.erase(result.noUp.begin() + std::stoi(key[1]));
    }
    return {fix};
}

Fixes fixRelease(const Level& level, const KeyPath& key) {
    const int dots = edibleCount(level.maze);
    // A ghost that waited for every dot would still never play.
    const int limit = dots / 2;
    Fix fix{{translatable("Lower it to %1"), {std::to_string(limit)}}, level};
    for (int& value : fix.result.table[std::stoul(key[1])].cells.at(fieldWithKey<Column>(columnFields(), key[2])))
        value = value > dots ? limit : value;
    return {fix};
}

} // namespace mw
