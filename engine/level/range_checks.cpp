#include "engine/level/checks.h"
#include "engine/level/file_keys.h"
#include "engine/level/placement.h"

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
        checkValue(fieldOf(option), value, {"rules", std::string(fieldOf(option).key)}, problems);
    const int dots = edibleCount(level.maze);
    for (std::size_t index = 0; index < level.table.size(); ++index)
        checkRow(level.table[index], std::to_string(index), dots, problems);
    checkPlaces(survey, problems);
}

} // namespace mw
