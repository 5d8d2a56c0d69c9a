#include "engine/formats/translate.h"
#include "engine/import/grid.h"
#include "engine/import/text_grids.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <span>

// Mazes that are written a row to a line: drawn with characters, or as CSV and its relatives.
namespace mw {
namespace {

struct ParagraphLine {
    SourceLine source;
    TextRow cells;
    /// Null in a drawing.
    QChar separator;
    bool isWords = false;
    /// Neither blank, nor a title, a size or a remark.
    bool isRow = false;
};

using Paragraph = std::span<ParagraphLine>;

/// Whether three different letters follow each other, with a vowel among them.
bool holdsWords(const QString& text) {
    static const QRegularExpression word(R"((?i)(?=\pL?\pL?[aeiouy\x{100}-\x{ffff}])(\pL)(?!\1)(\pL)(?!\1|\2)\pL)");
    return text.contains(word);
}

/// Whether the line has a closing tag, a comment, a lone string, the end of a statement or an assignment.
bool holdsCode(const QString& text) {
    static const QRegularExpression code(
        R"(</\w|^\s*+(// |/\*|\* \pL\pL|".*"[\s+\\]*+$)|[\w"'\]})][;,]\s*+$|\w ?= ?(\[\[|\d++(\.\d++)?$))");
    return text.contains(code);
}

/// Without a Markdown fence, a comment after the row, or the word that opens a row of data in BASIC or assembly.
SourceLine rowPartOf(const SourceLine& line) {
    static const QRegularExpression before(R"(^\s*+(```.*|(\w++:?\s++)?\.?(?i:data|db|byte|defb)\s++(?=[\w$]++,)))");
    static const QRegularExpression after(
        R"((?<=\S)(\s*+```$|\s*+// ?\w|\s++/\*.{1,99}\*/$|\s++(#|;|--) (\pL)(?!\3)\p{Ll}{2}[^#]{0,99}+$))");
    const qsizetype start = std::max<qsizetype>(0, before.match(line.text).capturedEnd());
    return {line.text.left(after.match(line.text).capturedStart()).mid(start), line.placeOf(start)};
}

TextRow cellsOfLine(const SourceLine& line, QChar separator) {
    TextRow cells;
    if (separator.isNull())
        for (const char32_t symbol : line.text.toUcs4())
            cells.push_back({QString::fromUcs4(&symbol, 1), line.placeOf(std::ssize(cells))});
    for (qsizetype at = 0, end = 0; !separator.isNull() && at <= line.text.size(); at = ++end) {
        for (bool isQuoted = false; end < line.text.size() && (isQuoted || line.text[end] != separator); ++end)
            isQuoted = isQuoted != (line.text[end] == '"');
        SourceLine cell = SourceLine{line.text.mid(at, end - at), line.placeOf(at)}.trimmed();
        if (cell.text.size() > 1 && cell.text.front() == cell.text.back() && QStringView(u"\"'").contains(cell.text[0]))
            cell.text = cell.text.mid(1).chopped(1).replace("\"\"", "\"");
        if (separator != ' ' || !cell.text.isEmpty())
            cells.push_back(cell);
    }
    return cells.empty() ? TextRow{{{}, line.start}} : cells;
}

/// Spaces also stand in drawings, so they part only numbers, names, or cells of one length.
qsizetype separatorsIn(const QString& line, QChar separator) {
    if (separator != ' ')
        return QStringView(line).trimmed().count(separator);
    const auto cells = QStringView(line).trimmed().split(' ', Qt::SkipEmptyParts);
    const auto isName = [](QStringView cell) {
        return cell[cell.size() > 1 ? 1 : 0].isLetterOrNumber() || cell[0].isDigit();
    };
    const auto isAsFirst = [&](QStringView cell) { return cell.size() == cells.front().size(); };
    const bool isSplit =
        cells.size() > 2 && (std::ranges::all_of(cells, isName) || std::ranges::all_of(cells, isAsFirst));
    return isSplit ? cells.size() - 1 : 0;
}

/// What splits most of the text, unless it only happens to, as in `# # #` under `#####`. Null for a drawing.
QChar separatorOf(Paragraph lines) {
    QChar best;
    qsizetype most = 0;
    for (const QChar separator : QStringView(u",;\t ")) {
        qsizetype total = 0;
        qsizetype balance = 0;
        qsizetype countAbove = 0;
        bool isDrawn = false;
        QStringView above;
        for (const ParagraphLine& line : lines) {
            const QStringView text = line.source.text;
            const qsizetype count = separatorsIn(line.source.text, separator);
            const bool differs = separator == ' ' ? count != countAbove : (count == 0) != (countAbove == 0);
            isDrawn = isDrawn || (differs && !line.isWords && text.size() == above.size() && text[0] == above[0]);
            balance += count > 0 ? text.size() : line.isWords ? 0 : -text.size();
            total += line.isWords && separator == ' ' ? std::min<qsizetype>(count, 0) : count;
            above = line.isWords ? QStringView() : text;
            countAbove = count;
        }
        if (!isDrawn && balance > 0 && total > most && (best.isNull() || separator != ' ')) {
            best = separator;
            most = total;
        }
    }
    return best;
}

QSet<QString> symbolsOfRow(const TextRow& row) {
    QSet<QString> symbols;
    for (const SourceLine& cell : std::span(row).first(std::min<std::size_t>(row.size(), maxMazeSide)))
        if (!cell.isBlank())
            symbols << cell.text;
    return symbols;
}

/// Whether the line is a title, a size or a remark. A row of the usual width may have symbols of its own.
bool isCaption(const ParagraphLine& line, qsizetype width, const QSet<QString>& symbols) {
    static const QRegularExpression figures(R"(^\s*+\d{1,3}(([,;\t]| ?[x×]| ) *+\d{1,3}){0,3}[\s,;]*+$)");
    static const QRegularExpression title(R"(^\s*+(\p{Lu}\p{Ll}{3}|\pL{2,}+:? \w|(#|//|;) \pL{2}(?!.*#)))");
    const qsizetype size = std::ssize(line.cells);
    const auto filled = std::ranges::count_if(line.cells, [](const SourceLine& cell) { return !cell.isBlank(); });
    const auto strangers = std::ranges::count_if(
        line.cells, [&](const SourceLine& cell) { return !cell.isBlank() && !symbols.contains(cell.text); });
    if (line.source.text.contains(figures))
        return line.separator.isNull() ? size != width : 2 * filled <= width;
    static const QRegularExpression comment(R"(^\s*+// \w)");
    // No row of a drawing has this many symbols that the others lack.
    constexpr int mostOwnSymbols = 10;
    const bool isOtherText = line.separator.isNull() && 2 * strangers > filled &&
                             (symbolsOfRow(line.cells) - symbols).size() > mostOwnSymbols;
    if (isOtherText || line.source.text.contains(comment))
        return true;
    if (size == width)
        return line.isWords && 2 * strangers > filled &&
               (line.separator.isNull() ? line.source.text.contains(title) || holdsCode(line.source.text)
                                        : 2 * filled < width);
    if (line.isWords)
        return 2 * strangers >= filled || (2 * size < width && strangers > 0);
    return 4 * strangers > 3 * filled && std::abs(size - width) > 2;
}

/// Splits each line into cells, and tells the rows from the captions by the commonest width and its symbols.
void readParagraph(Paragraph lines, LineOrigin origin) {
    const QChar separator = separatorOf(lines);
    std::map<qsizetype, qsizetype> cellsByWidth{{0, 0}};
    for (ParagraphLine& line : lines) {
        line.separator = separator;
        line.cells = cellsOfLine(line.source, separator);
        qsizetype repeats = 0;
        for (std::size_t x = 1; x < line.cells.size(); ++x)
            repeats += !line.cells[x].isBlank() && line.cells[x].text == line.cells[x - 1].text ? 1 : 0;
        line.isWords = (line.isWords && 4 * repeats < std::ssize(line.cells)) ||
                       (separator.isNull() && origin != LineOrigin::QuotedRows && holdsCode(line.source.text));
        cellsByWidth[std::ssize(line.cells)] += line.isWords ? 0 : std::ssize(line.cells);
    }
    const qsizetype width = std::ranges::max_element(cellsByWidth, {}, [](auto entry) { return entry.second; })->first;
    QSet<QString> symbols;
    for (const ParagraphLine& line : lines)
        if (!line.isWords && std::ssize(line.cells) == width)
            symbols += symbolsOfRow(line.cells);
    for (ParagraphLine& line : lines)
        line.isRow = !isCaption(line, width, symbols) && (separator.isNull() || !symbolsOfRow(line.cells).isEmpty());
}

/// Whether the rows below a blank line or a remark carry on the maze above, and are not the top of another.
bool continuesMaze(Paragraph above, Paragraph below) {
    const ParagraphLine& last = above.back();
    const ParagraphLine& next = below.front();
    const bool isAligned = last.cells.size() == next.cells.size();
    if (last.separator != next.separator || &next - &last > 3 || (!isAligned && !last.separator.isNull()))
        return false;
    if (const SourceLine& gap = (&last + 1)->source; gap.text == QString(last.source.text.size(), ' '))
        return true;
    if (std::min(std::ssize(above), std::ssize(below)) < leastTableSide)
        return isAligned || last.cells.front().text == next.cells.front().text;
    const QSet<QString> top = symbolsOfRow(next.cells);
    return top.size() > 1 && symbolsOfRow(last.cells).size() > 1 && !symbolsOfRow(above.front().cells).contains(top);
}

/// Takes away the empty columns at both sides.
void trimColumns(TextTable& table) {
    const auto isFilled = [](const SourceLine& cell) { return !cell.isBlank(); };
    std::ptrdiff_t left = std::numeric_limits<int>::max();
    std::ptrdiff_t right = 0;
    std::ptrdiff_t longest = 0;
    for (TextRow& row : table.rows) {
        const std::ptrdiff_t end = row.rend() - std::find_if(row.rbegin(), row.rend(), isFilled);
        longest = std::max(longest, row.back().text == u"\t" ? end : std::ssize(row));
        right = std::max(right, end);
        left = end == 0 ? left : std::min(left, std::ranges::find_if(row, isFilled) - row.begin());
        if (table.isDrawn)
            row.resize(std::max<std::ptrdiff_t>(end, 1));
    }
    if (table.isDrawn && table.rows[0][0].text != u"\t") {
        table.leftMargin = static_cast<int>(left);
        table.rightMargin = static_cast<int>(longest - right);
    } else if (!table.isDrawn && (left > 0 || longest > right + 1)) {
        table.notes
            << tr("Empty columns were left out: %1 on the left and %2 on the right.").arg(left).arg(longest - right);
    }
    for (TextRow& row : table.rows) {
        row.resize(std::clamp<std::ptrdiff_t>(right, 1, std::ssize(row)));
        row.erase(row.begin(), row.begin() + std::min(left, std::ssize(row) - 1));
    }
}

/// Whether the cells are consecutive numbers from at most 2, as those of an index are.
bool countsUp(std::span<const SourceLine> cells) {
    const auto skips = [](const SourceLine& a, const SourceLine& b) {
        return b.text.isEmpty() || b.text.toInt() != a.text.toInt() + qint64{1};
    };
    return std::ssize(cells) > leastTableSide && cells[0].text.toInt() <= 2 &&
           std::ranges::adjacent_find(cells, skips) == cells.end();
}

void dropHeaderAndIndex(TextTable& table) {
    const TextRow& top = table.rows.front();
    const QSet<QString> labels = symbolsOfRow(top);
    const bool isNamed = labels.size() + 1 >= std::ssize(top) && !labels.intersects(symbolsOfRow(table.rows[1])) &&
                         std::ranges::all_of(labels, [](const QString& label) { return label[0].isLetter(); });
    if (labels.size() > leastTableSide && (isNamed || countsUp(std::span(top).subspan(1)))) {
        table.notes << tr("The header in line %1 was left out.").arg(top.front().start.line);
        table.rows.erase(table.rows.begin());
    }
    TextRow column;
    for (const TextRow& row : table.rows)
        column.push_back(row.size() > 1 ? row.front() : SourceLine());
    if (!countsUp(column))
        return;
    table.notes << tr("The first column is an index of the rows, and was left out.");
    for (TextRow& row : table.rows)
        row.erase(row.begin(), row.begin() + (row.size() > 1 ? 1 : 0));
}

/// Takes away the numbers that count the rows of a drawing, as in `12 #..#` or `12: #..#`.
void dropRowNumbers(TextTable& table) {
    constexpr std::size_t widestNumber = 5;
    for (std::size_t width = 1; width <= widestNumber; ++width) {
        TextRow numbers;
        for (const TextRow& row : table.rows)
            if (row.size() > width + 1 && QStringView(u" :|").contains(row[width].text))
                numbers.push_back({joinedText({row.begin(), row.begin() + width}).remove('\n').trimmed(), {}});
        if (numbers.size() != table.rows.size() || !countsUp(numbers))
            continue;
        table.notes << tr("The first column is an index of the rows, and was left out.");
        for (TextRow& row : table.rows)
            row.erase(row.begin(), row.begin() + width + 1);
        return;
    }
}

TextTable tableOfLines(Paragraph lines, LineOrigin origin) {
    TextTable table{.isDrawn = lines.front().separator.isNull()};
    const bool holdsNumbers =
        !table.isDrawn && lines.front().cells.front().text.toInt() + lines.back().cells.front().text.toInt() != 0;
    for (const ParagraphLine& line : lines) {
        const bool isEmpty = symbolsOfRow(line.cells).isEmpty();
        if (line.isRow)
            table.rows.push_back(line.cells);
        else if (isEmpty && (table.isDrawn || (!holdsNumbers && line.source.text.contains(lines.front().separator))))
            table.rows.push_back({{{}, line.source.start}});
    }
    if (table.isDrawn)
        dropRowNumbers(table);
    if (!table.isDrawn || origin != LineOrigin::QuotedRows)
        trimColumns(table);
    if (!table.isDrawn && std::ssize(table.rows) >= leastTableSide)
        dropHeaderAndIndex(table);
    return table;
}

/// A file that holds nothing else is a maze however small.
bool isOnlyMaze(Paragraph lines) {
    const auto isUsual = [](const SourceLine& cell) {
        return cell.isBlank() || (cell.text.size() == 1 && usualMeaningOf(cell.text[0].unicode()));
    };
    return std::ranges::all_of(lines, [&](const ParagraphLine& line) {
        const bool isDrawn = line.separator.isNull() && !line.isWords && !line.source.text.startsWith(u"[[");
        return (line.source.isBlank() || line.separator == lines.front().separator) &&
               (isDrawn || std::ranges::all_of(line.cells, isUsual));
    });
}

} // namespace

std::vector<TextTable> tablesInLines(std::vector<SourceLine> source, LineOrigin origin) {
    if (std::ssize(source) < leastTableSide && origin != LineOrigin::WholeFile)
        return {};
    // Line ends that were converted twice leave an empty line after each row.
    bool isDoubleSpaced = std::ssize(source) > leastTableSide;
    for (std::size_t index = 1; index < source.size(); index += 2)
        isDoubleSpaced = isDoubleSpaced && source[index].text.isEmpty();
    std::vector<ParagraphLine> lines;
    for (std::size_t index = 0; index < source.size(); index += isDoubleSpaced ? 2 : 1) {
        const SourceLine line = origin == LineOrigin::QuotedRows ? source[index] : rowPartOf(source[index]);
        // Walls that are drawn with letters may look like words, but prose has spaces and lines of any length.
        const auto isAsLong = [&](std::size_t at) {
            return at < source.size() && source[at].text.size() == line.text.size();
        };
        const bool isBlock = isAsLong(index - 1) && isAsLong(index + 1) && !line.text.contains(' ');
        lines.push_back({.source = line, .isWords = !isBlock && holdsWords(line.text)});
    }
    const auto forEachRun = [&](auto belongs, auto use) {
        for (auto end = lines.begin(), at = end; (at = std::find_if(end, lines.end(), belongs)) != lines.end();)
            use(Paragraph(at, end = std::find_if_not(at, lines.end(), belongs)));
    };
    const auto isFilled = [&](const ParagraphLine& line) {
        return origin == LineOrigin::QuotedRows ? !line.source.text.isEmpty() : !line.source.isBlank();
    };
    forEachRun(isFilled, [&](Paragraph paragraph) { readParagraph(paragraph, origin); });
    std::vector<Paragraph> mazes;
    forEachRun([](const ParagraphLine& line) { return line.isRow; },
               [&](Paragraph rows) {
                   if (!mazes.empty() && continuesMaze(mazes.back(), rows))
                       mazes.back() = {mazes.back().data(), rows.data() + rows.size()};
                   else
                       mazes.push_back(rows);
               });

    std::vector<TextTable> tables;
    for (const Paragraph maze : mazes) {
        TextTable table = tableOfLines(maze, origin);
        const bool isMaze =
            couldBeMaze(table.rows) && 2 * std::ranges::count(maze, true, &ParagraphLine::isWords) < std::ssize(maze);
        for (ParagraphLine& line : maze)
            line.isRow = line.isRow && isMaze;
        if (isMaze)
            tables.push_back(std::move(table));
    }
    if (tables.empty() && origin == LineOrigin::WholeFile && isFilled(lines.front()) && isOnlyMaze(lines)) {
        for (ParagraphLine& line : lines)
            line.isRow = isFilled(line);
        return {tableOfLines(lines, origin)};
    }
    QStringList leftOut;
    forEachRun([&](const ParagraphLine& line) { return !line.isRow && !line.source.isBlank(); },
               [&](Paragraph text) {
                   const int first = text.front().source.start.line;
                   const int last = text.back().source.start.line;
                   leftOut << (first == last ? QString::number(first) : tr("%1 to %2").arg(first).arg(last));
               });
    constexpr qsizetype mostNamed = 20;
    const QString named = leftOut.mid(0, mostNamed).join(", ") + (leftOut.size() > mostNamed ? ", …" : "");
    for (TextTable& table : tables)
        if (!named.isEmpty())
            table.notes << tr("Lines that were left out as a title, a size or other text: %1.").arg(named);
    return tables;
}

} // namespace mw
