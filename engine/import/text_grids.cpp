#include "engine/import/text_grids.h"

#include "engine/formats/translate.h"
#include "engine/import/draft.h"

#include <QHash>
#include <QJsonDocument>
#include <QXmlStreamReader>

#include <algorithm>

namespace mw {
namespace {

/// A grid is padded to a rectangle, so without a limit a small file could make a huge list.
constexpr std::size_t mostTextGrids = 100;

/// The literals, and then the paragraphs that they leave.
std::vector<TextTable> tablesInText(std::vector<SourceLine> lines, LineOrigin origin) {
    std::vector<TextTable> tables = tablesInCode(lines);
    for (const TextTable& table : tables)
        for (int line = table.rows.front().front().start.line; line <= table.rows.back().back().start.line; ++line)
            lines[line - lines.front().start.line].text.clear();
    const LineOrigin rest = tables.empty() ? origin : LineOrigin::Passage;
    std::ranges::move(tablesInLines(std::move(lines), rest), std::back_inserter(tables));
    return tables;
}

/// Reads to the element's end. Children of one name are the rows of a table, or else the cells that are returned.
TextRow readXmlTables(QXmlStreamReader& xml, std::vector<TextTable>& tables, int depth) {
    const TextPlace start = placeInXml(xml);
    QString text = xml.attributes().size() == 1 ? xml.attributes().front().value().toString() : QString();
    QString content;
    std::map<QString, std::vector<TextRow>> children;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isStartElement() && depth < deepestNesting) {
            std::vector<TextRow>& rows = children[xml.name().toString()];
            rows.push_back(readXmlTables(xml, tables, depth + 1));
        } else if (xml.isStartElement() || !xml.entityDeclarations().isEmpty()) {
            xml.raiseError();
        } else if (xml.isCharacters()) {
            content += xml.text();
        }
    }
    TextRow cells;
    for (auto& [name, rows] : children) {
        cells.clear();
        for (const TextRow& row : rows)
            cells.push_back(row.size() == 1 ? row.front() : SourceLine{{}, start});
        if (couldBeMaze(rows))
            tables.push_back({.rows = std::move(rows)});
        std::ranges::move(tablesInLines(cells, LineOrigin::QuotedRows), std::back_inserter(tables));
    }
    if (content.trimmed().contains('\n')) {
        std::vector<SourceLine> lines;
        for (const QString& line : content.split('\n'))
            lines.push_back({line, {start.line + static_cast<int>(lines.size()), lines.empty() ? start.column : 1}});
        std::ranges::move(tablesInText(std::move(lines), LineOrigin::Passage), std::back_inserter(tables));
        return {{{}, start}};
    }
    return children.size() == 1 ? cells : TextRow{{content.isEmpty() ? text : content, start}};
}

std::vector<TextTable> tablesInFile(const std::vector<SourceLine>& lines) {
    const QString text = QString(lines.front().start.line - 1, '\n') + joinedText(lines);
    if (!QJsonDocument::fromJson(text.toUtf8()).isNull())
        return tablesInCode(lines); // QJsonDocument keeps neither places nor the order of keys.
    std::vector<TextTable> tables;
    QXmlStreamReader xml(text);
    readXmlTables(xml, tables, 0);
    return xml.hasError() ? tablesInText(lines, LineOrigin::WholeFile) : tables;
}

/// Throws FileError for a table that cannot be a grid.
SymbolGrid gridOfTable(const TextTable& table) {
    if (table.fault)
        throw FileError(*table.fault);
    std::vector<QStringList> rows;
    QHash<QString, QString> spellings;
    for (const TextRow& row : table.rows) {
        rows.emplace_back();
        for (const SourceLine& cell : row) {
            if (!spellings.contains(cell.text))
                spellings[cell.text] = canonicalSymbol(cell.text);
            rows.back() << spellings[cell.text];
            requireMazeFits(rows.back().size(), std::ssize(rows), cell.start);
            if (cell.text == u"\t")
                throw FileError{tr("A tab has no fixed width, so the row is ambiguous. Use spaces."), cell.start};
        }
    }
    SymbolGrid grid = SymbolGrid::fromRows(rows);
    const auto isNumber = [](const QString& symbol) { return symbol == u" " || symbol.back().isDigit(); };
    const bool holdsNumbers = std::ranges::all_of(grid.symbols, isNumber);
    grid.notes = table.notes;
    std::vector<int> gaps;
    for (const TextRow& row : table.rows) {
        for (int x = 0; x < grid.width; ++x) {
            grid.places.push_back(x < std::ssize(row) ? row[x].start : row.back().placeOf(x + 1 - std::ssize(row)));
            if (!table.isDrawn && (x >= std::ssize(row) || (holdsNumbers && row[x].text.isEmpty())))
                gaps.push_back(grid.places.back().line);
        }
    }
    if (!gaps.empty())
        grid.notes
            << tr("Missing cells, which were read as spaces: %1, the first in line %2.").arg(gaps.size()).arg(gaps[0]);
    const int first = grid.places.front().line;
    const int last = grid.places.back().line;
    const QString lines = first == last ? tr("line %1").arg(first) : tr("lines %1 to %2").arg(first).arg(last);
    grid.name = table.name.isEmpty() ? lines : tr("%1, %2").arg(table.name, lines);
    grid.leftMargin = table.leftMargin;
    grid.rightMargin = table.rightMargin;
    return grid;
}

} // namespace

SourceLine SourceLine::trimmed() const {
    const auto first = std::ranges::find_if_not(text, [](QChar character) { return character.isSpace(); });
    return {text.trimmed(), placeOf(first - text.begin())};
}

std::vector<SourceLine> sourceLines(const QByteArray& bytes) {
    QString text = QString::fromUtf8(valueOrThrow(utf8Text(bytes)));
    std::vector<SourceLine> lines;
    int number = 0;
    for (const QString& row : text.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        SourceLine line{row, {++number, 1}};
        if (!lines.empty() || !line.isBlank())
            lines.push_back(std::move(line));
    }
    while (!lines.empty() && lines.back().isBlank())
        lines.pop_back();
    return lines;
}

TextPlace placeInXml(const QXmlStreamReader& xml) {
    return {static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber()) + 1};
}

QString joinedText(const std::vector<SourceLine>& lines) {
    QString text;
    for (const SourceLine& line : lines)
        text += line.text + '\n';
    return text;
}

bool couldBeMaze(const std::vector<TextRow>& rows) {
    constexpr qsizetype longestSymbol = 32;
    const auto isPunctuation = [](QChar mark) { return QStringView(u"=,\"()[]{}").contains(mark); };
    qsizetype filled = 0;
    qsizetype continued = 0;
    bool isWide = false;
    bool rowsDiffer = false;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const QString& cell = rows[y][x].text;
            if (cell.size() > longestSymbol || cell == u"else" ||
                (cell.size() > 1 && std::ranges::any_of(cell, isPunctuation)))
                return false;
            if (rows[y][x].isBlank())
                continue;
            const bool isAsAbove = y > 0 && x < rows[y - 1].size() && rows[y - 1][x].text == cell;
            ++filled;
            continued += isAsAbove || (x > 0 && rows[y][x - 1].text == cell) ? 1 : 0;
            isWide = isWide || x + 1 >= leastTableSide;
            rowsDiffer = rowsDiffer || (y > 0 && !isAsAbove);
        }
    }
    return std::ssize(rows) >= leastTableSide && isWide && rowsDiffer && 3 * continued > filled;
}

std::vector<SymbolGrid> textGridsIn(const QByteArray& bytes) {
    const std::vector<SourceLine> lines = sourceLines(bytes);
    std::vector<TextTable> tables = lines.empty() ? std::vector<TextTable>() : tablesInFile(lines);
    std::ranges::stable_sort(tables, std::greater(), [](const TextTable& table) {
        return table.rows.size() * table.rows[table.rows.size() / 2].size();
    });
    std::vector<SymbolGrid> grids;
    std::optional<FileError> refusal;
    for (auto table = tables.begin(); table != tables.end() && grids.size() < mostTextGrids; ++table) {
        try {
            grids.push_back(gridOfTable(*table));
        } catch (const FileError& error) {
            refusal = refusal.value_or(error);
        }
    }
    if (grids.empty())
        throw refusal.value_or(FileError{tr("There is no maze in this file: no rows of symbols, strings or numbers.")});
    for (SymbolGrid& grid : grids) {
        if (refusal)
            grid.notes << tr("A table at line %1 was not read. %2").arg(refusal->place.line).arg(refusal->cause);
        if (grids.size() == mostTextGrids)
            grid.notes << tr("Only the %1 largest grids of the file were read.").arg(mostTextGrids);
    }
    std::ranges::sort(grids, {},
                      [](const SymbolGrid& grid) { return std::pair(grid.places[0].line, grid.places[0].column); });
    return grids;
}

} // namespace mw
