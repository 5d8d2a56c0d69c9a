#include "engine/formats/translate.h"
#include "engine/import/text_grids.h"
#include "engine/level/level.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

// Mazes in source code. This knows brackets, strings and comments, and no language's grammar.
namespace mw {
namespace {

/// What stands between two commas, semicolons or line ends.
struct CodeItem {
    TextPlace start;
    /// The sign that ends it.
    QChar end;
    /// What it is assigned to or passed to, which tells the rows of one maze from those of the next.
    QString label;
    bool hasKey = false;
    bool hasBrackets = false;
    bool isCall = false;
    bool isComputed = false;
    bool hasNameAfterLiteral = false;
    /// Its words and strings, in case it is a cell.
    TextRow words;
    /// Its literal, if it has one: the lines of a string, or the cells of a list.
    std::vector<SourceLine> lines;
    TextRow cells;

    bool hasLiteral() const { return !lines.empty() || !cells.empty(); }
};

bool isAmong(QChar character, QStringView marks) {
    return marks.contains(character);
}

/// Joins two strings, of which the first may end in the middle of a line.
void appendString(std::vector<SourceLine>& lines, std::span<const SourceLine> more) {
    if (!lines.empty() && lines.back().text.isEmpty())
        lines.pop_back();
    else if (!lines.empty())
        lines.back().text += std::exchange(more, more.subspan(1)).front().text;
    lines.insert(lines.end(), more.begin(), more.end());
}

/// The cells of a list as they are laid out in lines. Empty if it holds anything else.
std::vector<TextRow> laidOutCells(const std::vector<CodeItem>& items, QChar bracket) {
    const bool hasCommas = std::ranges::count(items, QChar(','), &CodeItem::end) > 0;
    std::vector<TextRow> rows;
    const CodeItem* before = nullptr;
    for (const CodeItem& item : items) {
        if (item.hasKey || item.hasBrackets || item.lines.size() > 1 || (item.end == ';' && bracket != '['))
            return {};
        if (!before || before->end == ';' || before->start.line != item.start.line)
            rows.emplace_back();
        for (const SourceLine& word : item.words) {
            if (hasCommas && &word != &item.words.front())
                rows.back().back().text += word.text;
            else if (hasCommas || !item.lines.empty() || word.text.front().isLetterOrNumber() ||
                     word.text.back().isDigit())
                rows.back().push_back(word);
            else
                return {};
        }
        before = &item;
    }
    return rows;
}

/// The share of cells that equal the one above them.
double agreementAt(const TextRow& cells, qsizetype width) {
    double equal = 0;
    for (qsizetype at = width; at < std::ssize(cells); ++at)
        equal += cells[at].text == cells[at - width].text ? 1 : 0;
    return equal / static_cast<double>(std::ssize(cells) - width);
}

/// Reads brackets from the inside out. A list of cells or a string becomes a row, and neighboring rows a table.
class LiteralReader {
public:
    explicit LiteralReader(const std::vector<SourceLine>& lines)
        : m_text(joinedText(lines)), m_rest(m_text), m_place(lines.front().start) {
        // As in `width = 28`, `cols: 28` or `maze[28]`.
        static const QRegularExpression size(
            R"((?i)(?:(?:wid|col|size|blocks|w\b)[\w"']{0,20}+[\s:=a-z(]{1,20}+|\[(?=\d+\]))(\d{1,3})\b)");
        for (const QRegularExpressionMatch& match : size.globalMatch(m_text))
            m_statedSizes.insert(match.capturedView(1).toInt());
    }

    std::vector<TextTable> tables() {
        readBrackets({}, {}, 0);
        return std::move(m_tables);
    }

private:
    SourceLine take(qsizetype length) {
        const SourceLine taken{m_rest.left(length).toString(), m_place};
        skip(length);
        return taken;
    }

    void skip(qsizetype length) {
        for (const QChar character : m_rest.left(length))
            m_place = character == '\n' ? TextPlace{m_place.line + 1, 1} : TextPlace{m_place.line, m_place.column + 1};
        m_rest = m_rest.mid(length);
    }

    /// How far the space or the comment that comes next reaches.
    qsizetype gapLength() const {
        if (m_rest.startsWith(u"/*"))
            return m_rest.contains(u"*/") ? m_rest.indexOf(u"*/") + 2 : m_rest.size();
        if (m_rest.startsWith(u"//") || m_rest.startsWith(u"--") || m_rest.startsWith(u";;") || m_rest[0] == '#')
            return m_rest.indexOf('\n');
        return m_rest[0] != '\n' && m_rest[0].isSpace() ? 1 : 0;
    }

    qsizetype wordLength() const {
        qsizetype end = m_rest.startsWith(u"```") ? 3 : m_rest[0] == '\\' && m_rest[1] != '\n' ? 2 : 1;
        while (!m_rest[end].isSpace() && !isAmong(m_rest[end], u"()[]{},;=\"'`/\\") &&
               (m_rest[end] != ':' || m_rest[end + 1] == ':' || m_rest[end - 1] == ':'))
            ++end;
        return end;
    }

    /// The lines of the string that comes next, if one does. An apostrophe or a stray quote opens none.
    std::vector<SourceLine> readString(const QString& prefix, bool isValue) {
        const bool isTriple = m_rest.startsWith(u"\"\"\"") || m_rest.startsWith(u"'''");
        static const QRegularExpression rawPrefix(R"(^[bf$]?[rR@][bf$#]?$)");
        const bool isRaw = !prefix.isEmpty() && prefix.contains(rawPrefix);
        const qsizetype open = prefix == u"R" ? m_rest.left(18).indexOf('(') + 1 : isTriple ? 3 : 1;
        if (open == 0)
            return {};
        const QString close =
            prefix == u"R" ? ')' + m_rest.mid(1, open - 2).toString() + '"' : m_rest.left(open).toString();
        const bool mayWrap = m_mayWrap && (isTriple || isRaw || isValue || m_rest[1] == '\n');
        qsizetype end = open;
        while (end < m_rest.size() && !m_rest.mid(end).startsWith(close) && (mayWrap || m_rest[end] != '\n'))
            end += m_rest[end] == '\\' && !isRaw ? 2 : 1;
        m_mayWrap = m_mayWrap && end < m_rest.size(); // Or else each later quote would search to the end again.
        if (!m_rest.mid(end).startsWith(close) || m_rest.startsWith(u"```"))
            return {};
        const QChar* const stop = m_rest.data() + end;
        skip(open);
        std::vector<SourceLine> lines{{{}, m_place}};
        while (m_rest.data() < stop) {
            const bool isEscape = m_rest[0] == '\\' && !isRaw && isAmong(m_rest[1], u"\\\"'`/nrtu\n");
            const QChar next = m_rest[isEscape ? 1 : 0];
            const bool isCode = isEscape && next == 'u' && stop - m_rest.data() >= 6;
            const QChar character = isCode                    ? QChar(m_rest.mid(2, 4).toUShort(nullptr, 16))
                                    : isEscape && next == 't' ? u'\t'
                                                              : next;
            skip(isCode ? 6 : isEscape ? 2 : 1);
            if (next == '\n' ? !isEscape || !lines.back().text.isEmpty() : isEscape && next == 'n')
                lines.push_back({{}, m_place});
            else if (!isEscape || !isAmong(next, u"r\n"))
                lines.back().text += character;
        }
        skip(close.size());
        if (m_rest.startsWith(u".trimMargin") || m_rest.startsWith(u".stripMargin"))
            for (SourceLine& line : lines)
                line = {line.text.mid(line.text.indexOf('|') + 1), line.placeOf(line.text.indexOf('|') + 1)};
        return lines;
    }

    void readWordOrString(CodeItem& item) {
        constexpr QStringView quotes = u"\"'`";
        const SourceLine word = isAmong(m_rest[0], quotes) ? SourceLine() : take(wordLength());
        // Only a value may run over lines. The apostrophe in a word of prose must not swallow the first row.
        const bool isValue = word.text.isEmpty() &&
                             (item.hasKey || item.label == u"return" || (item.words.empty() && m_place.column > 1));
        const auto lines = isAmong(m_rest[0], quotes) ? readString(word.text, isValue) : std::vector<SourceLine>();
        if (!lines.empty()) {
            // As in `"#" + inside + "#"`.
            item.isComputed = item.isComputed || item.hasNameAfterLiteral;
            item.words.push_back(lines.front());
            appendString(item.lines, lines);
            return;
        }
        item.words.push_back(word.text.isEmpty() ? take(wordLength()) : word);
        const QString& text = item.words.back().text;
        if (item.hasLiteral()) {
            item.isComputed = item.isComputed || text.startsWith('*') || text.startsWith(u".rep");
            item.hasNameAfterLiteral |= std::ranges::any_of(text, [](QChar sign) { return sign.isLetter(); });
        } else if (!item.hasKey && (text[0].isLetter() || isAmong(text[0], u"_$"))) {
            item.label = text;
        }
    }

    /// Reads to the closing bracket, and returns the one literal that the brackets amount to, if they do.
    CodeItem readBrackets(QChar bracket, QString name, int depth) {
        std::vector<CodeItem> items;
        CodeItem item;
        bool isClosed = false;
        while (!m_rest.isEmpty() && !isClosed) {
            const QChar next = m_rest[0];
            const bool isEmpty = item.words.empty() && !item.hasBrackets && !item.hasKey;
            item.start = isEmpty ? m_place : item.start;
            if (const qsizetype gap = gapLength(); gap > 0 || (next == ':' && isEmpty)) {
                skip(std::max<qsizetype>(gap, 1));
            } else if (isAmong(next, u",;\n)]}")) {
                isClosed = depth > 0 && isAmong(next, u")]}");
                if (!isEmpty)
                    items.push_back(std::exchange(item, {}));
                if (!items.empty() && (!isEmpty || isAmong(next, u",;")))
                    items.back().end = next;
                skip(1);
            } else if (isAmong(next, u"=:")) {
                const QString key = item.lines.empty() ? item.label : item.lines.front().text.left(40);
                name = item.hasKey || key.isEmpty() ? name : key;
                // `row1` and `row2` are of one maze, but `maze1[0]` and `maze2[0]` are not.
                item = {.start = item.start,
                        .label = item.hasKey ? item.label : key,
                        .hasKey = true,
                        .hasBrackets = item.hasBrackets};
                while (!item.hasBrackets && !item.label.isEmpty() && item.label.back().isDigit())
                    item.label.chop(1);
                skip(1);
            } else if (isAmong(next, u"([{") && depth < deepestNesting) {
                skip(1);
                const bool isCall = next == '(' && !item.words.empty() && item.lines.empty() &&
                                    item.words.back().text.back().isLetterOrNumber();
                CodeItem inner = readBrackets(next, name, depth + 1);
                item.isComputed = item.isComputed || inner.isComputed || (item.hasLiteral() && next == '[');
                if (!item.hasLiteral()) {
                    item.isCall = inner.isCall && (isCall || inner.hasBrackets);
                    item.lines = std::move(inner.lines);
                    item.cells = std::move(inner.cells);
                }
                item.hasBrackets = true;
            } else {
                readWordOrString(item);
            }
        }
        const auto isLiteral = [](const CodeItem& each) { return each.hasLiteral(); };
        const std::vector<TextRow> layout = depth > 0 ? laidOutCells(items, bracket) : std::vector<TextRow>();
        CodeItem list{.isCall = bracket == '('};
        for (const TextRow& row : layout)
            list.cells.insert(list.cells.end(), row.begin(), row.end());
        if (std::ssize(list.cells) < leastTableSide)
            list.cells.clear();
        else if (isClosed)
            addFlatList(list.cells, layout, name);
        if (list.cells.empty() && depth > 0 && std::ranges::count_if(items, isLiteral) == 1 &&
            std::ranges::count(items, true, &CodeItem::hasKey) <= 1)
            return std::move(*std::ranges::find_if(items, isLiteral));
        addRuns(items, name, depth > 0, isClosed);
        return list;
    }

    /// A list that a formatter has wrapped, or that is all on one line, needs its width stated somewhere in the file.
    void addFlatList(const TextRow& cells, const std::vector<TextRow>& layout, const QString& name) {
        constexpr qsizetype leastSide = 5;
        const qsizetype count = std::ssize(cells);
        const qsizetype laidOut = std::ssize(layout.front());
        bool isEven = std::min<qsizetype>(laidOut, std::ssize(layout)) >= leastTableSide &&
                      std::ranges::all_of(layout, [&](const TextRow& row) { return std::ssize(row) == laidOut; });
        std::pair<double, qsizetype> best{0, 0};
        for (qsizetype width = leastSide; width <= std::min<qsizetype>(count / leastSide, maxMazeSide); ++width)
            if (count % width == 0 && count / width <= maxMazeSide)
                best = std::max(best, {agreementAt(cells, width), width});
        const bool isStated = m_statedSizes.contains(best.second) && best.second > 0;
        if (isEven && count >= 100 && (isStated || best.second % laidOut != 0))
            isEven = agreementAt(cells, laidOut) + 0.15 > best.first;
        TextTable table{.rows = layout, .name = name};
        if (!isEven && isStated) {
            table.rows.clear();
            for (auto row = cells.begin(); row != cells.end(); row += best.second)
                table.rows.emplace_back(row, row + best.second);
            table.notes << mw::tr("The list was cut into rows of %1, a size that the file states.").arg(best.second);
        } else if (!isEven) {
            table.fault = {mw::tr("There is no maze here: this list of %1 cells has no even rows, and no stated width.")
                               .arg(count),
                           cells[0].start};
        }
        if (couldBeMaze(table.rows))
            m_tables.push_back(std::move(table));
    }

    /// Finds the rows that follow each other: all of a list's items, or else those with one label.
    void addRuns(const std::vector<CodeItem>& items, const QString& name, bool isNested, bool isClosed) {
        static const QRegularExpression filler(R"((?i)^(\d+|null|nullptr|nil|none)$)");
        const auto count = [&](auto test) { return std::ranges::count_if(items, test); };
        const bool hasCommas = 2 * count([](const CodeItem& item) { return item.hasLiteral() && item.end == ','; }) >=
                               count([](const CodeItem& item) { return item.hasLiteral(); });
        const bool isList =
            isNested && hasCommas && count([](const CodeItem& item) { return item.hasKey || item.end == ';'; }) == 0;
        std::vector<std::vector<const CodeItem*>> runs(1);
        const CodeItem* unreadable = isList && !isClosed && !items.empty() ? &items.back() : nullptr;
        for (const CodeItem& item : items) {
            const CodeItem* last = runs.back().empty() ? nullptr : runs.back().back();
            const bool isRow = item.hasLiteral() && (isList || !item.isCall);
            if (isList && !isRow && (item.end == ',' || &item == &items.back()) &&
                (item.hasBrackets || !item.words[0].text.contains(filler)))
                unreadable = &item;
            if (isList && isRow && last && item.lines.empty() != last->lines.empty())
                unreadable = &item;
            if (last && isRow) {
                const bool isWhole = last->lines.size() > leastTableSide || (!hasCommas && last->end == ',');
                const bool isOther = !isList && !item.label.isEmpty() && item.label != last->label;
                if (isOther || item.lines.empty() != last->lines.empty() ||
                    (isWhole && (last->end == ',' || item.hasKey)))
                    runs.emplace_back();
            } else if (last && !isList && item.start.line != last->start.line) {
                runs.emplace_back();
            }
            if (isRow)
                runs.back().push_back(&item);
        }
        for (const auto& run : runs)
            if (!run.empty())
                addRun(run, run[0]->hasKey ? run[0]->label : name, run.size() > 1 ? unreadable : nullptr);
    }

    void addRun(const std::vector<const CodeItem*>& run, const QString& name, const CodeItem* unreadable) {
        const auto breaks = std::ranges::count_if(run, [](const CodeItem* item) { return item->lines.size() > 1; });
        std::vector<SourceLine> lines;
        std::vector<TextRow> rows;
        for (const CodeItem* item : run) {
            unreadable = item->isComputed ? item : unreadable;
            if (item->lines.empty())
                rows.push_back(item->cells);
            else if (3 * breaks >= std::ssize(run))
                appendString(lines, item->lines);
            else
                lines.insert(lines.end(), item->lines.begin(), item->lines.end());
        }
        std::vector<TextTable> tables =
            tablesInLines(lines, run.size() > 1 ? LineOrigin::QuotedRows : LineOrigin::Passage);
        if (couldBeMaze(rows))
            tables.push_back({.rows = std::move(rows)});
        for (TextTable& table : tables) {
            table.name = name;
            if (unreadable)
                table.fault = {mw::tr("This row is computed or cut short. Only rows that are written out are read."),
                               unreadable->start};
            m_tables.push_back(std::move(table));
        }
    }

    /// Ends with a line break.
    QString m_text;
    QStringView m_rest;
    TextPlace m_place;
    /// Whether a string may still run over lines: not once one has run to the end of the file.
    bool m_mayWrap = true;
    std::set<qsizetype> m_statedSizes;
    std::vector<TextTable> m_tables;
};

} // namespace

std::vector<TextTable> tablesInCode(const std::vector<SourceLine>& lines) {
    return LiteralReader(lines).tables();
}

} // namespace mw
