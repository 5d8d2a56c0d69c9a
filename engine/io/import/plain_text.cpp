#include "engine/io/import/formats.h"
#include "engine/io/import/text_lines.h"
#include "engine/io/translate.h"

#include <algorithm>

namespace mw {
namespace {

/// A text's symbols as a rectangle: short rows are padded with spaces.
struct SymbolGrid {
    Grid<char32_t> symbols;
    TextPlace first;

    TextPlace placeOf(Cell cell) const { return {first.line + cell.y, first.column + cell.x}; }
};

/// Without margins, an indent and spaces at the ends of rows make no difference.
SymbolGrid symbolGridOf(const QByteArray& bytes, bool keepMargins) {
    const std::vector<SourceLine> lines = sourceLines(bytes);
    if (lines.empty())
        throw FileError{tr("There is no maze in this file.")};
    std::vector<std::u32string> rows;
    std::size_t indent = keepMargins ? 0 : std::u32string::npos;
    for (const SourceLine& line : lines) {
        std::u32string& row = rows.emplace_back(line.text.toStdU32String());
        requireMazeFits(0, std::ssize(rows), line.start);
        if (!keepMargins)
            row.erase(row.find_last_not_of(U" \t") + 1);
        if (const std::size_t tab = row.find('\t'); tab != std::u32string::npos)
            throw FileError{tr("A tab has no fixed width, so the row is ambiguous. Use spaces."),
                            line.placeOf(static_cast<qsizetype>(tab))};
        indent = std::min(indent, row.find_first_not_of(' '));
    }
    int width = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        rows[y].erase(0, indent);
        requireMazeFits(std::ssize(rows[y]), 0, lines[y].placeOf(static_cast<qsizetype>(indent) + maxMazeSide));
        width = std::max(width, static_cast<int>(rows[y].size()));
    }
    SymbolGrid grid{{width, static_cast<int>(rows.size()), ' '}, lines.front().placeOf(static_cast<qsizetype>(indent))};
    grid.symbols.forEachCell([&](Cell cell) {
        if (cell.x < std::ssize(rows[cell.y]))
            grid.symbols[cell] = rows[cell.y][cell.x];
    });
    return grid;
}

FileError meaninglessSymbol(char32_t symbol, TextPlace place) {
    return {tr("The symbol “%1” has no meaning. Give it one in the legend, as in --legend '%2=wall'.")
                .arg(symbolText(symbol), QString::fromUcs4(&symbol, 1)),
            place};
}

} // namespace

Draft readPlainText(const QByteArray& bytes, const Legend& legend) {
    // In the order of Meaning. Marks become floor once they are noted.
    constexpr std::array tiles{Tile::Wall, Tile::Floor, Tile::Dot,    Tile::Energizer, Tile::Start, Tile::Floor,
                               Tile::Door, Tile::House, Tile::Tunnel, Tile::Fruit,     Tile::Void};
    const auto meaningOf = [&](char32_t symbol) {
        return legend.contains(symbol) ? legend.at(symbol) : usualMeaningOf(symbol);
    };
    const SymbolGrid grid = symbolGridOf(bytes, meaningOf(' ') != Meaning::Floor && meaningOf(' ') != Meaning::Void);
    Draft draft(grid.symbols.width(), grid.symbols.height());
    draft.maze.forEachCell([&](Cell cell) {
        const std::optional<Meaning> meaning = meaningOf(grid.symbols[cell]);
        if (!meaning)
            throw meaninglessSymbol(grid.symbols[cell], grid.placeOf(cell));
        draft.maze[cell] = tiles[ordinal(*meaning)];
        if (meaning == Meaning::Ghost)
            draft.addGhost(Spot::at(cell));
    });
    draft.players = spotsOf(draft.maze, Tile::Start);
    setTiles(draft.maze, cellsOf(draft.maze, Tile::Start), Tile::Floor);
    return draft;
}

Result<std::vector<FoundSymbol>, FileError> symbolsIn(const QByteArray& bytes) try {
    const SymbolGrid grid = symbolGridOf(bytes, false);
    std::map<char32_t, FoundSymbol> bySymbol;
    grid.symbols.forEachCell([&](Cell cell) {
        const char32_t symbol = grid.symbols[cell];
        const FoundSymbol fresh{symbol, 0, grid.placeOf(cell), usualMeaningOf(symbol)};
        ++bySymbol.try_emplace(symbol, fresh).first->second.count;
    });
    std::vector<FoundSymbol> found;
    found.reserve(bySymbol.size());
    for (const auto& entry : bySymbol)
        found.push_back(entry.second);
    std::ranges::sort(found, {}, [](const FoundSymbol& entry) { return std::pair(-entry.count, entry.symbol); });
    return found;
} catch (const FileError& error) {
    return error;
}

} // namespace mw
