#include "engine/level/ghost_list.h"
#include "engine/level/placement.h"
#include "engine/level/remedies.h"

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
        row.round = std::clamp(row.round, 1, maxRound);
        return;
    }
    const auto column = fieldWithKey<Column>(columnFields(), key);
    for (int& value : row.cells.at(column))
        clampToField(value, fieldOf(column));
}

} // namespace

Fixes fixRange(const Level& level, const KeyPath& key) {
    Fix fix{{translatable("Use the nearest allowed value")}, level};
    Level& result = fix.result;
    if (key[0] == "rules") {
        const auto option = fieldWithKey<Option>(optionFields(), key[1]);
        clampToField(result.rules.overrides.at(option), fieldOf(option));
    } else if (key[0] == "table") {
        clampTableEntry(result.table[std::stoul(key[1])], key[2]);
    } else if (key[0] == "ghosts") {
        Cell& corner = *ownGhosts(result)[std::stoul(key[1])].corner;
        corner = nearestAllowedCorner(level.maze, corner);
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
