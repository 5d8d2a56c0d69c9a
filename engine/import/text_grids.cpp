#include "engine/formats/translate.h"
#include "engine/import/formats.h"
#include "engine/import/text_blocks.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

/// A grid is padded to a rectangle, so without a limit a small file could make a huge list.
constexpr std::size_t mostTextGrids = 100;

struct FoundBlock {
    CellBlock rows;
    /// The lines of a maze that is drawn with a character to a cell.
    std::vector<QStringView> drawn;
    qsizetype width = 0;

    const QChar* start() const { return rows.front().front().data(); }
    const QChar* end() const { return rows.back().back().data(); }
    qsizetype area() const { return width * std::ssize(rows); }
};

/// Without a comment, or the marks that open and close a string of several lines.
QStringView drawnPartOf(QStringView line) {
    static const QRegularExpression opening(R"(^[\w\s.:<>\[\]]*+[=(]\s*+[r@]?(`|"""|''')\\?)");
    static const QRegularExpression closing(
        R"((?<=\S)(\s++(//\s?+\w|(#|;|--) \p{Ll}{3}(?<!ooo))|(`|"""|''')(?<!```)([;,)]*+\s*+$|\.\w{4})))");
    line = line.mid(std::max<qsizetype>(0, opening.match(line.toString()).capturedEnd()));
    const auto match = closing.match(line.toString());
    return match.hasMatch() && !line.startsWith(u"```") ? line.left(match.capturedStart()) : line;
}

/// Among characters an empty cell is floor, but among numbers it is more often a slip.
void noteEmptyNumbers(SymbolGrid& grid) {
    const auto isNumber = [](const QString& symbol) { return symbol == u" " || symbol.back().isDigit(); };
    const auto space = std::ranges::find(grid.symbols, QString(" "));
    if (space == grid.symbols.end() || !std::ranges::all_of(grid.symbols, isNumber))
        return;
    const auto index = static_cast<int>(space - grid.symbols.begin());
    grid.notes << tr("Empty cells among the numbers, which were read as spaces: %1, the first in line %2.")
                      .arg(std::ranges::count(grid.cells, index))
                      .arg(grid.places[std::ranges::find(grid.cells, index) - grid.cells.begin()].line);
}

class TextGridFinder {
public:
    explicit TextGridFinder(std::vector<SourceLine> lines) : m_source(std::move(lines)) {
        dropDoubleSpacing();
        for (const SourceLine& line : m_source) {
            m_starts.push_back(m_text.size());
            m_text += line.text + '\n';
        }
        for (std::size_t index = 0; index < m_source.size(); ++index)
            m_lines.push_back(QStringView(m_text).mid(m_starts[index], m_source[index].text.size()));
        m_isTaken.resize(m_text.size());
    }

    std::vector<SymbolGrid> grids() {
        // Each kind of row could also be read as one of the later kinds, so the first to find a stretch keeps it.
        take(bracketedBlocksIn(m_text));
        take(separatedBlocksIn(m_lines));
        take(quotedBlocksIn(m_text));
        const bool isAllDrawn = m_blocks.empty();
        takeDrawnBlocks();
        if (isAllDrawn && isOneDrawing())
            return {plainGridOf(m_source)};
        if (m_blocks.empty())
            throw FileError{mw::tr("There is no maze in this file: it has no block of like rows, such as lines of "
                                   "symbols, quoted strings or lists of numbers.")};
        std::ranges::sort(m_blocks, {},
                          [](const FoundBlock& block) { return std::pair(-block.area(), block.start()); });
        std::vector<SymbolGrid> found;
        for (const FoundBlock& block : m_blocks)
            if (found.empty() || (found.size() < mostTextGrids && isWithinLimits(block)))
                found.push_back(gridOf(block));
        return found;
    }

private:
    /// Line ends that were converted twice leave a blank line after each row.
    void dropDoubleSpacing() {
        for (std::size_t index = 1; index < m_source.size(); index += 2)
            if (!m_source[index].text.isEmpty())
                return;
        if (std::ssize(m_source) > leastBlockSide)
            std::erase_if(m_source, [top = m_source[0].start.line](const SourceLine& line) {
                return (line.start.line - top) % 2 == 1;
            });
    }

    qsizetype offsetOf(const QChar* character) const { return character - m_text.constData(); }

    std::size_t lineOf(const QChar* character) const {
        return std::ranges::upper_bound(m_starts, offsetOf(character)) - m_starts.begin() - 1;
    }

    TextPlace placeOf(const QChar* character) const {
        const std::size_t line = lineOf(character);
        return m_source[line].placeOf(offsetOf(character) - m_starts[line]);
    }

    void take(std::vector<CellBlock> blocks, bool areDrawn = false) {
        for (CellBlock& rows : blocks) {
            FoundBlock block{std::move(rows), {}, 0};
            const auto first = m_isTaken.begin() + offsetOf(block.start());
            const auto last = m_isTaken.begin() + offsetOf(block.end()) + 1;
            if (std::find(first, last, true) != last)
                continue;
            std::fill(first, last, true);
            for (const CellRow& row : block.rows) {
                block.width = std::max<qsizetype>(block.width, std::ssize(row));
                if (areDrawn)
                    block.drawn.push_back(drawnPartOf(m_lines[lineOf(row.front().data())]));
            }
            m_blocks.push_back(std::move(block));
        }
    }

    void takeDrawnBlocks() {
        static const QRegularExpression words(R"(\b(?=\p{L}*[aeiu])(?:(\p{L})(?!\1\1)){3,12}\b[ (:=.]+[\w"'(\[{=])");
        CellBlock rows;
        for (const QStringView whole : m_lines) {
            QStringView line = drawnPartOf(whole);
            const qsizetype above = rows.empty() ? -1 : std::ssize(rows.back());
            // Spaces as long as the row above are a corridor from edge to edge.
            const bool isCorridor = line.size() == above;
            while (!isCorridor && !line.isEmpty() && line.back().isSpace())
                line.chop(1);
            const bool isWords =
                !isCorridor && line.left(maxMazeSide).toString().contains(words) && !isMostlyRuns(line);
            if (line.isEmpty() || isWords || m_isTaken[offsetOf(line.data()) + line.size() / 2])
                take(likeRowsIn(std::exchange(rows, {})), true);
            else
                rows.push_back(charactersOf(line));
        }
        take(likeRowsIn(std::move(rows)), true);
    }

    /// Tells a row of letters that happen to spell a word from a line of code or prose.
    static bool isMostlyRuns(QStringView line) {
        line = line.trimmed();
        qsizetype repeats = 0;
        for (qsizetype at = 1; at < line.size(); ++at)
            repeats += line[at] == line[at - 1] ? 1 : 0;
        return 4 * repeats > line.size();
    }

    /// A file that holds nothing else may be a maze however small, ragged or broken by blank lines it is.
    bool isOneDrawing() const {
        const auto isUsual = [](QChar symbol) { return symbol.isSpace() || usualMeaningOf(symbol.unicode()); };
        const auto parts = [](const FoundBlock& above, const FoundBlock& below) {
            return startsAnotherMaze(above.rows, below.rows.front());
        };
        if (std::ranges::adjacent_find(m_blocks, parts) != m_blocks.end())
            return false;
        const auto isInBlock = [&](QStringView line) {
            return line.trimmed().isEmpty() || (m_isTaken[offsetOf(line.data())] && drawnPartOf(line) == line);
        };
        if (std::ranges::all_of(m_text, isUsual) || (m_blocks.size() > 1 && std::ranges::all_of(m_lines, isInBlock)))
            return true;
        static const QRegularExpression word(R"((\p{L})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}|[\[{]\s*+[\[{"\d]|\d[,;]\s*+\d)");
        return m_blocks.empty() && !m_text.contains(word);
    }

    static bool isWithinLimits(const FoundBlock& block) {
        const auto holdsTab = [](QStringView line) { return line.contains(u'\t'); };
        return block.width <= maxMazeSide && std::ssize(block.rows) <= maxMazeSide &&
               std::ranges::none_of(block.drawn, holdsTab);
    }

    /// What it is assigned to, if anything, and its lines.
    QString nameOf(const FoundBlock& block) const {
        constexpr qsizetype lookBack = 100;
        static const QRegularExpression assigned(
            R"((\b[\p{L}_]\w*+)["']?\s*+(?:\[\w*+\]\s*+)*+(?::[^=:\n]*+=|[=:])[^=:,;]*+$)");
        const QString before = QStringView(m_text).left(offsetOf(block.start())).right(lookBack).toString();
        const int first = placeOf(block.start()).line;
        const int last = placeOf(block.end()).line;
        const QString lines =
            first == last ? mw::tr("line %1").arg(first) : mw::tr("lines %1 to %2").arg(first).arg(last);
        const QString name = assigned.match(before).captured(1);
        return name.isEmpty() ? lines : mw::tr("%1, %2").arg(name, lines);
    }

    SymbolGrid drawnGridOf(const FoundBlock& block) const {
        // Tabs that indent every row alike are no part of the maze.
        qsizetype tabs = 0;
        while (std::ranges::all_of(block.drawn, [&](QStringView line) { return line.mid(tabs).startsWith(u'\t'); }))
            ++tabs;
        std::vector<SourceLine> lines;
        lines.reserve(block.drawn.size());
        for (const QStringView line : block.drawn)
            lines.push_back({line.mid(tabs).toString(), placeOf(line.data() + tabs)});
        return plainGridOf(lines);
    }

    SymbolGrid cellGridOf(const FoundBlock& block) const {
        requireMazeFits(block.width, std::ssize(block.rows), placeOf(block.start()));
        std::vector<QStringList> rows;
        std::vector<TextPlace> places;
        QStringList shortLines;
        for (const CellRow& row : block.rows) {
            QStringList& cells = rows.emplace_back();
            for (const QStringView cell : row) {
                cells << cell.toString();
                places.push_back(placeOf(cell.data()));
            }
            if (cells.size() < block.width)
                shortLines << QString::number(places.back().line);
            places.resize(rows.size() * block.width, TextPlace(places.back()));
        }
        SymbolGrid grid = SymbolGrid::fromRows(rows);
        grid.places = std::move(places);
        if (shortLines.empty())
            noteEmptyNumbers(grid);
        else
            grid.notes
                << mw::tr("Rows with fewer than %1 cells, which were padded with empty ones: %2, the first in line %3.")
                       .arg(block.width)
                       .arg(shortLines.size())
                       .arg(shortLines.front());
        return grid;
    }

    SymbolGrid gridOf(const FoundBlock& block) const {
        SymbolGrid grid = block.drawn.empty() ? cellGridOf(block) : drawnGridOf(block);
        grid.name = nameOf(block);
        return grid;
    }

    std::vector<SourceLine> m_source;
    QString m_text;
    std::vector<qsizetype> m_starts;
    std::vector<QStringView> m_lines;
    /// For each character, whether a block holds it.
    std::vector<bool> m_isTaken;
    std::vector<FoundBlock> m_blocks;
};

} // namespace

std::vector<SymbolGrid> textGridsIn(const QByteArray& bytes) {
    return TextGridFinder(sourceLines(bytes)).grids();
}

} // namespace mw
