#pragma once

#include "engine/level/round.h"
#include "engine/level/rules.h"

#include <vector>

namespace mw {

enum class Column : std::uint8_t {
    PlayerSpeed,
    PlayerFrightSpeed,
    GhostSpeed,
    GhostFrightSpeed,
    GhostTunnelSpeed,
    FrightSeconds,
    FrightFlashes,
    ElroyDots,
    ElroySpeed,
    FruitPoints,
    Waves,
    ReleaseDots,
    ReleaseDotsAfterDeath,
    ReleaseIdleSeconds,
    TimeLimitSeconds,
};

/// Whether it has an entry for each ghost.
constexpr bool isReleaseList(Column column) {
    return column == Column::ReleaseDots || column == Column::ReleaseDotsAfterDeath;
}

/// A cell's numbers, in its field's unit: one, two or any number, by the field's shape.
using Values = std::vector<int>;

struct TableRow {
    TableRound round = 1;
    std::map<Column, Values> cells;

    bool operator==(const TableRow&) const = default;
};

/// In the file's order, which need not be the rounds' order.
using Table = std::vector<TableRow>;

inline constexpr int maxTableRows = 256;
inline constexpr int maxRound = 9999;
/// From this round on, the presets no longer change.
inline constexpr int lastPresetRound = 21;
/// The number of dots that the presets' figures suit.
inline constexpr int presetDots = 244;

/// In the order of Column.
std::span<const Field> columnFields();

inline const Field& fieldOf(Column column) {
    return columnFields()[ordinal(column)];
}

/// The preset's figure for a round, scaled to a maze with this many dots and energizers.
Values presetValues(Preset preset, Column column, TableRound round, int dots);

/// The row whose value holds in a round; null where the preset's does.
const TableRow* rowInForce(const Table& table, Column column, TableRound round);

} // namespace mw
