#pragma once

#include "engine/level/level.h"
#include "engine/level/result.h"
#include "engine/level/table.h"

#include <QRect>
#include <QString>

namespace mw {

/// A tooltip: the field's help, any arcade term, and the key in the file.
QString fieldTip(const Field& field);

/// What may be typed, as in "a whole number from 1 to 250".
QString rangeText(const Field& field);

/// As the file spells them, with commas between. An empty list is "none".
QString valuesText(const Field& field, const Values& values);

/// For people: with the unit, or a word such as "no limit".
QString shownValues(const Field& field, const Values& values);

/// Reads what valuesText() or shownValues() writes. The error is a sentence that says what is allowed.
Result<Values, QString> parseValues(const Field& field, const QString& text);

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
