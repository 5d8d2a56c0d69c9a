#include "engine/level/table_edits.h"

#include <algorithm>
#include <set>

namespace mw {

std::vector<TableRound> roundsOf(const Table& table) {
    return roundsToShow(table, 1, 1);
}

std::vector<TableRound> roundsToShow(const Table& table, TableRound first, TableRound played) {
    std::set<TableRound> rounds{first, played};
    for (const TableRow& row : table)
        rounds.insert(row.round);
    return {rounds.begin(), rounds.end()};
}

bool setsCell(const Table& table, TableRound round, Column column) {
    const TableRow* row = rowInForce(table, column, round);
    return row != nullptr && row->round == round;
}

void setCell(Table& table, TableRound round, Column column, Values values) {
    addRound(table, round);
    // Of several rows for one round, the last counts.
    std::ranges::find(table.rbegin(), table.rend(), round, &TableRow::round)->cells[column] = std::move(values);
}

void resetCell(Table& table, TableRound round, Column column) {
    for (TableRow& row : table)
        if (row.round == round)
            row.cells.erase(column);
}

void addRound(Table& table, TableRound round) {
    if (std::ranges::find(table, round, &TableRow::round) != table.end())
        return;
    const auto later = std::ranges::find_if(table, [round](const TableRow& row) { return row.round > round; });
    table.insert(later, {.round = round});
}

void removeRound(Table& table, TableRound round) {
    std::erase_if(table, [round](const TableRow& row) { return row.round == round; });
}

} // namespace mw
