#pragma once

#include "engine/formats/file_error.h"

#include <vector>

namespace mw {

/// A stretch of one line of a file.
struct SourceLine {
    QString text;
    TextPlace start;

    /// Of a character, counted from 0.
    TextPlace placeOf(qsizetype index) const { return {start.line, start.column + static_cast<int>(index)}; }
    bool isBlank() const { return QStringView(text).trimmed().isEmpty(); }
    SourceLine trimmed() const;
};

/// From the first line that is not blank to the last, without line ends or a BOM. Throws FileError if it is not text.
std::vector<SourceLine> sourceLines(const QByteArray& bytes);

} // namespace mw
