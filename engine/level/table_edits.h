#pragma once

#include "engine/level/table.h"

namespace mw {

/// Round 1 and every round that has a row, in order.
std::vector<int> roundsOf(const Table& table);

/// Whether the round sets the column itself, and does not inherit it.
bool setsCell(const Table& table, int round, Column column);

/// Adds the round's row if there is none.
void setCell(Table& table, int round, Column column, Values values);
void resetCell(Table& table, int round, Column column);

/// A row that inherits everything, unless the round has one already.
void addRound(Table& table, int round);
void removeRound(Table& table, int round);

} // namespace mw
