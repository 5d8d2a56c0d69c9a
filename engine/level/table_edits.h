#pragma once

#include "engine/level/table.h"

namespace mw {

/// Round 1 and every round that has a row, in order.
std::vector<TableRound> roundsOf(const Table& table);

/// The grid's columns, in order: the level's first round, the one being played, and every round that has a row.
std::vector<TableRound> roundsToShow(const Table& table, TableRound first, TableRound played);

/// Whether the round sets the column itself, and does not inherit it.
bool setsCell(const Table& table, TableRound round, Column column);

/// Adds the round's row if there is none.
void setCell(Table& table, TableRound round, Column column, Values values);
void resetCell(Table& table, TableRound round, Column column);

/// A row that inherits everything, unless the round has one already.
void addRound(Table& table, TableRound round);
void removeRound(Table& table, TableRound round);

} // namespace mw
