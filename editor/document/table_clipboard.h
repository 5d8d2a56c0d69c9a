#pragma once

#include "engine/level/level.h"
#include "engine/level/result.h"

#include <QRect>
#include <QString>

namespace mw {

/// Cells of the table as the editor shows it: x is a place in its `rounds`, and y a Column.
using TableRange = QRect;

/// Tabs between cells and a line for each row, as spreadsheets take them. Inherited values are included.
QString copyCells(const Level& level, const std::vector<TableRound>& rounds, const TableRange& range);

/// Pastes from the range's top left; a single value fills the range. Columns past the last round add the rounds
/// after it. A blank cell inherits, and so does a value that its cell inherits anyway.
/// The error names the first cell that does not fit.
Result<Level, QString> withPastedCells(Level level, std::vector<TableRound> rounds, const TableRange& range,
                                       const QString& text);

} // namespace mw
