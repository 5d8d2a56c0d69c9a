#include "engine/import/grid.h"

#include "engine/formats/translate.h"
#include "engine/import/formats.h"
#include "engine/import/text_blocks.h"

#include <QHash>

#include <algorithm>

namespace mw {
namespace {

/// By the index of the symbol.
using SymbolMeanings = std::vector<std::optional<Meaning>>;

/// Floor yields to what lies under it, and so does a tile with no meaning. Otherwise the top one wins.
std::optional<Meaning> meaningThroughLayers(const SymbolGrid& grid, const SymbolMeanings& meanings, int index) {
    std::optional<Meaning> meaning = meanings[grid.cells[index]];
    for (auto layer = grid.layersBelow.rbegin(); layer != grid.layersBelow.rend(); ++layer) {
        const int symbol = (*layer)[index];
        if ((!meaning || meaning == Meaning::Floor) && meanings[symbol] && grid.symbols[symbol] != u" ")
            meaning = meanings[symbol];
    }
    return meaning;
}

FileError meaninglessSymbol(const QString& symbol, TextPlace place) {
    return {tr("The symbol “%1” has no meaning. Give it one in the legend, as in --legend '%2=wall'.")
                .arg(cellText(symbol), symbol.size() > 2 ? cellText(symbol) : symbol),
            place};
}

Grid<Meaning> meaningsOfCells(const SymbolGrid& grid, const CellLegend& legend) {
    SymbolMeanings meanings;
    for (const QString& symbol : grid.symbols)
        meanings.push_back(meaningOf(symbol, grid, legend));
    const Meaning space = meaningOf(" ", grid, legend).value_or(Meaning::Floor);
    const bool hasMargins = space != Meaning::Floor && space != Meaning::Void;
    const int width = grid.width + (hasMargins ? grid.leftMargin + grid.rightMargin : 0);
    requireMazeFits(width, grid.height, grid.placeOf({}));
    Grid<Meaning> cells(width, grid.height, space);
    for (int index = 0; index < std::ssize(grid.cells); ++index) {
        const Cell cell{index % grid.width, index / grid.width};
        const std::optional<Meaning> meaning = meaningThroughLayers(grid, meanings, index);
        if (!meaning)
            throw meaninglessSymbol(grid.symbolAt(cell), grid.placeOf(cell));
        cells[cell + Cell{hasMargins ? grid.leftMargin : 0, 0}] = *meaning;
    }
    return cells;
}

} // namespace

SymbolGrid SymbolGrid::fromRows(const std::vector<QStringList>& rows) {
    SymbolGrid grid;
    grid.height = static_cast<int>(rows.size());
    for (const QStringList& row : rows)
        grid.width = std::max(grid.width, static_cast<int>(row.size()));
    const QString space = " ";
    QHash<QString, int> indexes;
    for (const QStringList& row : rows) {
        for (int x = 0; x < grid.width; ++x) {
            const QString& symbol = x < row.size() && !row[x].isEmpty() ? row[x] : space;
            if (!indexes.contains(symbol)) {
                indexes.insert(symbol, static_cast<int>(grid.symbols.size()));
                grid.symbols.push_back(symbol);
            }
            grid.cells.push_back(indexes.value(symbol));
        }
    }
    return grid;
}

Result<std::vector<SymbolGrid>, FileError> gridsIn(const QByteArray& bytes, const QString& path) try {
    if (const std::optional<SymbolGrid> picture = pixelGridIn(bytes))
        return std::vector{*picture};
    if (const std::optional<SymbolGrid> map = tiledGridIn(bytes, path))
        return std::vector{*map};
    return textGridsIn(bytes);
} catch (const FileError& error) {
    return FileError{error.cause, error.place, path};
}

std::vector<FoundCell> cellsIn(const SymbolGrid& grid) {
    std::vector<FoundCell> found;
    found.reserve(grid.symbols.size());
    for (const QString& symbol : grid.symbols)
        found.push_back({symbol, 0});
    for (const int symbol : grid.cells)
        ++found[symbol].count;
    for (const std::vector<int>& layer : grid.layersBelow)
        for (const int symbol : layer)
            found[symbol].count += grid.symbols[symbol] == u" " ? 0 : 1;
    std::erase_if(found, [](const FoundCell& cell) { return cell.count == 0; });
    std::ranges::sort(found, {}, [](const FoundCell& cell) { return std::pair(-cell.count, cell.symbol); });
    return found;
}

std::optional<Meaning> meaningOf(const QString& symbol, const SymbolGrid& grid, const CellLegend& legend) {
    for (const CellLegend* source : {&legend, &grid.known})
        if (const auto found = source->meanings.find(symbol); found != source->meanings.end())
            return found->second;
    if (legend.otherwise)
        return legend.otherwise;
    return symbol.size() == 1 ? usualMeaningOf(symbol.front().unicode()) : std::nullopt;
}

Draft readGrid(const SymbolGrid& grid, const CellLegend& legend) {
    // In the order of Meaning. Marks become floor once they are noted.
    constexpr std::array tiles{Tile::Wall, Tile::Floor, Tile::Dot,    Tile::Energizer, Tile::Start, Tile::Floor,
                               Tile::Door, Tile::House, Tile::Tunnel, Tile::Fruit,     Tile::Void};
    if (grid.cells.empty())
        throw FileError{tr("There is no maze in this file.")};
    const Grid<Meaning> meanings = meaningsOfCells(grid, legend);
    Draft draft(meanings.width(), meanings.height());
    draft.notes = grid.notes;
    draft.maze.forEachCell([&](Cell cell) {
        draft.maze[cell] = tiles[ordinal(meanings[cell])];
        if (meanings[cell] == Meaning::Ghost)
            draft.addGhost(Spot::at(cell));
    });
    draft.players = spotsOf(draft.maze, Tile::Start);
    setTiles(draft.maze, cellsOf(draft.maze, Tile::Start), Tile::Floor);
    return draft;
}

} // namespace mw
