#include "engine/import/text_blocks.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <iterator>
#include <limits>

namespace mw {
namespace {

constexpr qsizetype longestCell = 24;

bool isBlankCell(QStringView cell) {
    return cell.trimmed().isEmpty();
}

bool isNumberCell(QStringView cell) {
    return !cell.isEmpty() && cell.back().isDigit() && (cell.front().isDigit() || cell.front() == '-');
}

/// What most rows of a block have in common.
class RowPattern {
public:
    explicit RowPattern(const CellBlock& rows) {
        std::map<qsizetype, qsizetype> cellsByWidth;
        for (const CellRow& row : rows)
            cellsByWidth[std::ssize(row)] += std::ssize(row);
        m_width = std::ranges::max_element(cellsByWidth, {}, [](const auto& entry) { return entry.second; })->first;
        for (const CellRow& row : rows)
            if (std::ssize(row) == m_width)
                for (const QStringView cell : QSet<QStringView>(row.begin(), row.end()))
                    ++m_rowsWith[cell];
    }

    /// A row of another width still belongs if it is made of the same symbols.
    bool fits(const CellRow& row, bool isAtEdge) const {
        const bool isUsualWidth = std::ssize(row) == m_width;
        QSet<QStringView> strange;
        qsizetype filled = 0;
        qsizetype strangers = 0;
        for (const QStringView cell : row) {
            filled += isBlankCell(cell) ? 0 : 1;
            if (!isBlankCell(cell) && m_rowsWith.value(cell) <= (isUsualWidth ? 1 : 0)) {
                strange << cell;
                ++strangers;
            }
        }
        // A top wall may have pieces of its own, but unlike a heading it repeats them.
        if (isUsualWidth)
            return !isAtEdge || 2 * strangers <= filled || 3 * strange.size() <= 2 * strangers;
        const bool isSize = 2 * std::ssize(row) < m_width && std::ranges::any_of(row, isNumberCell);
        return !isSize && (2 * strangers <= filled || (strange.size() == 1 && 2 * std::ssize(row) > m_width));
    }

private:
    qsizetype m_width = 0;
    QHash<QStringView, int> m_rowsWith;
};

struct SeparatedRow {
    CellRow cells;
    QChar separator;
};

/// Without a comment, and without what opens or closes a list.
QStringView cellPartOf(QStringView line) {
    static const QRegularExpression comment(R"((?<=[\w,;"'\]})])\s*+(//|/\*)|(?<=[\d,\]})])\s++(#|--|;|%)\s?+\w)");
    static const QRegularExpression opening(
        R"(^[^,;]*[\[{(]\s*+(?=-?\w|["'][^,;])|^\s*+(\d++ )?\.?(?i:data|db|byte|defb)\s++)");
    static const QRegularExpression closing(R"((?<=[\w"'])(\s*+|(?<=\d),\s*+)[\]})][\]});,\s]*+$)");
    if (const auto match = comment.match(line.toString()); match.hasMatch())
        line.truncate(match.capturedStart());
    line = line.mid(std::max<qsizetype>(0, opening.match(line.toString()).capturedEnd()));
    if (const auto match = closing.match(line.toString()); match.hasMatch())
        line.truncate(match.capturedStart());
    return line;
}

QChar separatorOf(QStringView line) {
    const qsizetype commas = line.count(u',');
    const qsizetype semicolons = line.count(u';');
    const qsizetype tabs = line.count(u'\t');
    if (const qsizetype most = std::max(commas, semicolons); most > 1 && 2 * most >= tabs)
        return commas >= semicolons ? u',' : u';';
    return tabs > 1 && line.trimmed().count(u' ') < tabs ? u'\t' : u' ';
}

/// Spaces also stand in drawn mazes and in prose, so they split only numbers, or short cells of one length.
bool isSpacedRow(const CellRow& cells, QStringView line) {
    const qsizetype length = cells.front().size();
    const bool isEven = length <= 3 && line.trimmed().size() == std::ssize(cells) * (length + 1) - 1 &&
                        std::ranges::all_of(cells, [&](QStringView cell) { return cell.size() == length; });
    return isEven || 2 * std::ranges::count_if(cells, isNumberCell) > std::ssize(cells);
}

/// Where the cell that starts at `from` ends. A separator in quotes does not end it.
qsizetype cellEnd(QStringView line, qsizetype from, QChar separator) {
    const qsizetype end = line.indexOf(separator, from);
    if (end < 0)
        return line.size();
    const QStringView cell = line.mid(from, end - from).trimmed();
    const bool isQuoted = cell == u"\"" && line.mid(end + 1).startsWith(u'"');
    return isQuoted ? end + 2 : end;
}

/// No cells if the line is not such a row.
SeparatedRow separatedRowOf(QStringView whole) {
    const QStringView line = cellPartOf(whole);
    SeparatedRow row{{}, separatorOf(line)};
    for (qsizetype from = 0, end = 0; from <= line.size(); from = end + 1) {
        end = cellEnd(line, from, row.separator);
        const std::optional<QStringView> cell = bareCell(line.mid(from, end - from));
        if (!cell)
            return {};
        if (row.separator != ' ' || !cell->isEmpty())
            row.cells.push_back(*cell);
    }
    if (std::ssize(row.cells) < leastBlockSide || (row.separator == ' ' && !isSpacedRow(row.cells, line)))
        return {};
    return row;
}

bool isCommentLine(QStringView line, QStringView rowAbove) {
    static const QRegularExpression comment(R"(^\s*+(//|/\*|(#|--|;)\s*+\p{L}{3}))");
    return line.left(maxMazeSide).toString().contains(comment) && line.count(u',') < rowAbove.count(u',');
}

/// Rows with no gap between them.
struct RowRun {
    CellBlock rows;
    QChar separator;
    std::size_t first = 0;
    std::size_t last = 0;
    /// Whether only blank lines lie between it and the run before.
    bool followsGap = false;
};

std::vector<RowRun> separatedRunsIn(std::span<const QStringView> lines) {
    std::vector<RowRun> runs;
    bool isOpen = false;
    bool isInGap = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        SeparatedRow row = separatedRowOf(lines[index]);
        // Among characters, a row of empty cells is a corridor.
        const bool isEmptyAmongNumbers = isOpen && !row.cells.empty() && std::ranges::all_of(row.cells, isBlankCell) &&
                                         isNumberCell(runs.back().rows.back()[1]);
        if (isBlankCell(lines[index]) || isEmptyAmongNumbers) {
            isInGap = true;
        } else if (row.cells.empty()) {
            isOpen = isOpen && isCommentLine(lines[index], lines[runs.back().last].left(maxMazeSide));
        } else {
            isOpen = isOpen && runs.back().separator == row.separator;
            if (!isOpen || isInGap)
                runs.push_back({{}, row.separator, index, index, isOpen});
            runs.back().rows.push_back(std::move(row.cells));
            runs.back().last = index;
            isOpen = true;
            isInGap = false;
        }
    }
    return runs;
}

/// A blank line may part two mazes, or have strayed into one.
std::vector<RowRun> joinedOverGaps(std::vector<RowRun> runs) {
    std::vector<RowRun> joined;
    for (RowRun& run : runs) {
        if (run.followsGap && run.rows.front().size() == joined.back().rows.back().size() &&
            (std::min(std::ssize(run.rows), std::ssize(joined.back().rows)) < leastBlockSide ||
             !startsAnotherMaze(joined.back().rows, run.rows.front()))) {
            std::ranges::move(run.rows, std::back_inserter(joined.back().rows));
            joined.back().last = run.last;
        } else {
            joined.push_back(std::move(run));
        }
    }
    return joined;
}

/// Then the rows only happen to split, as `# # #` does under `#####`.
bool continuesDrawing(QStringView row, QStringView neighbor) {
    row = row.trimmed();
    neighbor = neighbor.trimmed();
    return !row.isEmpty() && row.size() == neighbor.size() && row.front() == neighbor.front();
}

/// Drops the empty rows and columns round a spreadsheet's range. That takes care of a last separator too.
void trimEmptyEdges(CellBlock& block) {
    const auto isFilled = [](QStringView cell) { return !cell.isEmpty(); };
    const auto holdsCells = [&](const CellRow& row) { return std::ranges::any_of(row, isFilled); };
    block.erase(std::find_if(block.rbegin(), block.rend(), holdsCells).base(), block.end());
    block.erase(block.begin(), std::ranges::find_if(block, holdsCells));
    std::ptrdiff_t left = std::numeric_limits<std::ptrdiff_t>::max();
    std::ptrdiff_t right = 0;
    for (const CellRow& row : block) {
        if (!holdsCells(row))
            continue;
        left = std::min(left, std::ranges::find_if(row, isFilled) - row.begin());
        right = std::max(right, row.rend() - std::find_if(row.rbegin(), row.rend(), isFilled));
    }
    for (CellRow& row : block) {
        row.resize(std::min(right, std::ssize(row)));
        row.erase(row.begin(), row.begin() + std::min(left, std::ssize(row) - 1));
    }
}

} // namespace

bool looksLikeMaze(const CellBlock& block) {
    qsizetype filled = 0;
    qsizetype continued = 0;
    qsizetype width = 0;
    bool rowsDiffer = false;
    for (std::size_t y = 0; y < block.size(); ++y) {
        const CellRow& row = block[y];
        const CellRow& above = block[y > 0 ? y - 1 : y + block.size() - 1];
        width = std::max<qsizetype>(width, std::ssize(row));
        rowsDiffer = rowsDiffer || row != above;
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (isBlankCell(row[x]))
                continue;
            ++filled;
            continued += (x > 0 && row[x - 1] == row[x]) || (x < above.size() && above[x] == row[x]) ? 1 : 0;
        }
    }
    const auto repeatsCell = [](const CellRow& row) { return std::ranges::adjacent_find(row) != row.end(); };
    return std::ssize(block) >= leastBlockSide && width >= leastBlockSide && rowsDiffer && 5 * continued > 2 * filled &&
           4 * std::ranges::count_if(block, repeatsCell) >= std::ssize(block);
}

bool startsAnotherMaze(const CellBlock& above, const CellRow& row) {
    const auto symbolsOf = [](const CellRow& cells) {
        QSet<QStringView> symbols;
        for (const QStringView cell : std::span(cells).first(std::min<std::size_t>(cells.size(), maxMazeSide)))
            if (!cell.isEmpty())
                symbols << cell;
        return symbols;
    };
    const QSet<QStringView> symbols = symbolsOf(row);
    return symbols.size() == 1 || symbolsOf(above.back()).size() == 1 || symbolsOf(above.front()).contains(symbols);
}

CellRow charactersOf(QStringView text) {
    CellRow row;
    for (qsizetype at = 0; at < text.size(); at += row.back().size())
        row.push_back(text.mid(at, text[at].isHighSurrogate() ? 2 : 1));
    return row;
}

std::optional<QStringView> bareCell(QStringView text) {
    text = text.trimmed();
    if (text.size() > 1 && text.front() == text.back() && (text.front() == '"' || text.front() == '\''))
        text = text.mid(1, text.size() - 2);
    if (text == u"\\\\" || text == u"\\'" || text == u"\\\"" || text == u"\"\"")
        return text.mid(1);
    if (text.size() <= 1)
        return text;
    // A legend could not name these.
    if (text.size() > longestCell || text.contains(u',') || text.contains(u'=') || text == u"else")
        return std::nullopt;
    return text.trimmed();
}

std::vector<CellBlock> likeRowsIn(CellBlock rows) {
    if (std::ssize(rows) < leastBlockSide)
        return {};
    const RowPattern pattern(rows);
    std::vector<CellBlock> blocks(1);
    for (CellRow& row : rows) {
        if (pattern.fits(row, &row == &rows.front() || &row == &rows.back()))
            blocks.back().push_back(std::move(row));
        else if (!blocks.back().empty())
            blocks.emplace_back();
    }
    for (CellBlock& block : blocks)
        trimEmptyEdges(block);
    std::erase_if(blocks, [](const CellBlock& block) { return !looksLikeMaze(block); });
    return blocks;
}

std::vector<CellBlock> separatedBlocksIn(std::span<const QStringView> lines) {
    std::vector<CellBlock> blocks;
    for (RowRun& run : joinedOverGaps(separatedRunsIn(lines))) {
        const bool isDrawn = (run.first > 0 && continuesDrawing(lines[run.first], lines[run.first - 1])) ||
                             (run.last + 1 < lines.size() && continuesDrawing(lines[run.last], lines[run.last + 1]));
        if (!isDrawn)
            std::ranges::move(likeRowsIn(std::move(run.rows)), std::back_inserter(blocks));
    }
    return blocks;
}

} // namespace mw
