#include "engine/level/harder.h"

#include "engine/level/table_edits.h"

#include <algorithm>
#include <set>

namespace mw {
namespace {

struct Hardening {
    Column column;
    int percent;
};

// Hard's score lists hang on these figures.
constexpr std::array<Hardening, 4> hardenings{{{Column::GhostSpeed, 110},
                                               {Column::GhostTunnelSpeed, 110},
                                               {Column::ElroySpeed, 110},
                                               {Column::FrightSeconds, 50}}};

/// Those at which a value may change, as far as a table has room for them.
std::set<int> roundsToHarden(const Table& table) {
    std::set<int> rounds;
    for (const TableRow& row : table)
        rounds.insert(row.round);
    for (int round = 1; round <= lastPresetRound && std::ssize(rounds) < maxTableRows; ++round)
        rounds.insert(round);
    return rounds;
}

Table hardTableOf(const Level& level) {
    Table table = level.table;
    for (const int round : roundsToHarden(level.table)) {
        for (const auto& [column, percent] : hardenings) {
            Values values = valuesInRound(level, column, round);
            for (int& value : values)
                value = std::min((value * percent + 50) / 100, fieldOf(column).most);
            const TableRow* row = rowInForce(table, column, round);
            if (row == nullptr || row->cells.at(column) != values)
                setCell(table, round, column, std::move(values));
        }
    }
    return table;
}

} // namespace

Campaign hardened(Campaign campaign) {
    for (Level& level : campaign.levels) {
        level.table = hardTableOf(level);
        level.proof.clear();
    }
    return campaign;
}

} // namespace mw
