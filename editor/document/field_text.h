#pragma once

#include "engine/level/result.h"
#include "engine/level/table.h"

#include <QString>

namespace mw {

/// Its help, then the arcade's term for it if there is one, and its key in the file.
QString fieldTip(const Field& field);

/// What may be typed, as in "a whole number from 1 to 250".
QString rangeText(const Field& field);

/// As the file spells them, with commas between. An empty list is "none".
QString valuesText(const Field& field, const Values& values);

/// For people: with the unit, or a word such as "no limit".
QString shownValues(const Field& field, const Values& values);

/// Reads what either of those writes. The error is a sentence that says what is allowed.
Result<Values, QString> parseValues(const Field& field, const QString& text);

} // namespace mw
