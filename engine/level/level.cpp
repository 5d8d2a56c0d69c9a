#include "engine/level/level.h"

#include <algorithm>

namespace mw {

int tableRoundOf(const Level& level, int round, std::size_t levels) {
    if (!level.firstRound)
        return round;
    const int lap = (round - 1) / static_cast<int>(levels);
    return std::clamp(*level.firstRound + lap, 1, maxRound);
}

int firstRoundInSlot(const Level& level, std::size_t index) {
    return tableRoundOf(level, static_cast<int>(index) + 1, index + 1);
}

Level takenFromSlot(Level level, std::size_t index) {
    if (!level.firstRound && index > 0)
        level.firstRound = firstRoundInSlot(level, index);
    return level;
}

Values valuesInRound(const Level& level, Column column, int round) {
    if (const TableRow* row = rowInForce(level.table, column, round))
        return row->cells.at(column);
    return presetValues(level.rules.preset, column, round, edibleCount(level.maze));
}

} // namespace mw
