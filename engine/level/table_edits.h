#pragma once

#include "engine/level/table.h"

namespace mw {

/// Round 1 and every round that has a row, in order.
std::vector<int> roundsOf(const Table& table);

/// The grid's columns, in order: the level's first round, the one being played, and every round that has a row.
std::vector<int> roundsToShow(const Table& table, int first, int played);

/// Whether the round sets the column itself, and does not inherit it.
bool setsCell(const Table& table, int round, Column column);

/// Adds the round's row if there is none.
void setCell(Table& table, int round, Column column, Values values);
void resetCell(Table& table, int round, Column column);

/// A row that inherits everything, unless the round has one already.
void addRound(Table& table, int round);
void removeRound(Table& table, int round);

} // namespace mw
