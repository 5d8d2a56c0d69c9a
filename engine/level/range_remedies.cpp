#include "engine/level/file_keys.h"
#include "engine/level/ghost_list.h"
#include "engine/level/ornaments.h"
#include "engine/level/placement.h"
#include "engine/level/remedies.h"
#include "engine/level/table_edits.h"

namespace mw {
namespace {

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
        if (key[2] == ghostSpeedField.key)
            clampToField(*ghost.speed, ghostSpeedField);
        else if (key[2] == wakeRadiusField.key)
            clampToField(*ghost.wakesWithin, wakeRadiusField);
        else if (key[2] == sightField.key)
            clampToField(*ghost.sight, sightField);
        else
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
