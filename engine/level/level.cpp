#include "engine/level/level.h"

namespace mw {

Values valuesInRound(const Level& level, Column column, int round) {
    if (const TableRow* row = rowInForce(level.table, column, round))
        return row->cells.at(column);
    return presetValues(level.rules.preset, column, round, edibleCount(level.maze));
}

} // namespace mw
