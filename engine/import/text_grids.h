#pragma once

#include "engine/formats/files.h"

#include <QStringList>

#include <vector>

class QXmlStreamReader;

namespace mw {

/// A line of a file, or a part of one, such as a cell.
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

/// Just past what was last read.
TextPlace placeInXml(const QXmlStreamReader& xml);

// The two readers behind textGridsIn(): of source code, and of lines.

/// Each cell with its place. Never empty.
using TextRow = std::vector<SourceLine>;

/// Fewer rows or columns are a maze only in a file that holds nothing else.
inline constexpr qsizetype leastTableSide = 3;
inline constexpr int deepestNesting = 64;

struct TextTable {
    std::vector<TextRow> rows;
    QString name;
    QStringList notes;
    /// Why the rows cannot be trusted to be the whole maze.
    std::optional<FileError> fault;
    /// With a character to a cell. Then short rows are usual.
    bool isDrawn = false;
    int leftMargin = 0;
    int rightMargin = 0;
};

/// Whether the cells are symbols, and many continue a neighbor, as walls do and tables of figures do not.
bool couldBeMaze(const std::vector<TextRow>& rows);

QString joinedText(const std::vector<SourceLine>& lines);

/// Spaces round the rows count only in quoted rows.
enum class LineOrigin { WholeFile, Passage, QuotedRows };

std::vector<TextTable> tablesInLines(std::vector<SourceLine> lines, LineOrigin origin);
/// Bracketed lists and runs of strings, in JSON and in the languages that write them much as JSON does.
std::vector<TextTable> tablesInCode(const std::vector<SourceLine>& lines);

} // namespace mw
