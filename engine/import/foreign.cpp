#include "engine/import/foreign.h"

#include "engine/formats/translate.h"
#include "engine/import/guess.h"

#include <QFileInfo>

#include <algorithm>

namespace mw {
namespace {

/// Guessing at every grid of a huge file would take seconds.
constexpr int mostJudgedCells = 2 * maxMazeSide * maxMazeSide;
constexpr int leastTypicalTiles = 60;

/// How many tiles the player may walk on, and how they lie.
struct MazeShape {
    explicit MazeShape(const Maze& maze) {
        const auto isOpen = [&](Cell cell) { return maze.contains(cell) && canWalk(Walker::Player, maze[cell]); };
        const auto isWall = [&](Cell cell) { return !maze.contains(cell) || maze[cell] == Tile::Wall; };
        maze.forEachCell([&](Cell cell) {
            const std::array square{cell, cell + Cell{1, 0}, cell + Cell{0, 1}, cell + Cell{1, 1}};
            const bool isLikeAcross = isWall(square[0]) == isWall(square[3]) && isWall(square[1]) == isWall(square[2]);
            checkers += isLikeAcross && isWall(square[0]) != isWall(square[1]) ? 1 : 0;
            inRooms += std::ranges::all_of(square, isOpen) ? 1 : 0;
            open += isOpen(cell) ? 1 : 0;
            atEdge += isOpen(cell) && !partnersOf(maze, cell).empty() ? 1 : 0;
            deadEnds += isOpen(cell) && exitsFrom(maze, cell, Walker::Player).count() < 2 ? 1 : 0;
        });
    }

    int open = 0;
    int atEdge = 0;
    int deadEnds = 0;
    int inRooms = 0;
    /// Places where two walls meet only at their corners.
    int checkers = 0;
};

/// The steps are coarse, so that the levels of one game are equals.
enum class Likeness : std::uint8_t { Unplayable, Doubtful, Odd, Typical };
enum class LegendFit : std::uint8_t { Little, Most, All };

Likeness likenessOf(const SymbolGrid& grid, const CellLegend& given) {
    const CellLegend legend = guessLegend(grid, given);
    const auto imported = importGrid(grid, legend);
    if (!imported)
        return Likeness::Unplayable;
    if (doubtAbout(grid, legend, imported->level.maze))
        return Likeness::Doubtful;
    const MazeShape shape(imported->level.maze);
    return shape.open >= leastTypicalTiles && 2 * shape.inRooms < shape.open ? Likeness::Typical : Likeness::Odd;
}

LegendFit fitOf(const SymbolGrid& grid, const CellLegend& legend) {
    int listed = 0;
    bool isComplete = true;
    for (const FoundCell& found : cellsIn(grid)) {
        listed += legend.meanings.contains(found.symbol) ? found.count : 0;
        isComplete = isComplete && meaningOf(found.symbol, grid, legend);
    }
    if (5 * listed < std::ssize(grid.cells))
        return LegendFit::Little;
    return isComplete ? LegendFit::All : LegendFit::Most;
}

int likeliestOf(const std::vector<SymbolGrid>& grids, const CellLegend& legend) {
    if (grids.size() == 1)
        return 0;
    std::vector<std::pair<Likeness, LegendFit>> merits;
    int cellsLeft = mostJudgedCells;
    for (const SymbolGrid& grid : grids) {
        const LegendFit fit = fitOf(grid, legend);
        const bool isJudged = std::ssize(grid.cells) <= cellsLeft;
        cellsLeft -= isJudged ? grid.width * grid.height : 0;
        merits.emplace_back(isJudged ? likenessOf(grid, legend) : Likeness::Doubtful, fit);
    }
    const auto rank = [](const auto& merit) { return std::pair(merit.second != LegendFit::Little, merit); };
    return static_cast<int>(std::ranges::max_element(merits, {}, rank) - merits.begin());
}

} // namespace

Result<ForeignFile, FileError> readForeign(const QByteArray& bytes, const QString& path, const CellLegend& legend) {
    ForeignFile file;
    const bool isToldByContent = QFileInfo(path).suffix().isEmpty() && legend.empty();
    const std::optional<MazeFormat> format = isToldByContent ? mazeFormatIn(bytes) : mazeFormatOf(path);
    if (format && format != MazeFormat::PlainText) {
        const auto imported = importMaze(bytes, *format, path);
        if (imported)
            return ForeignFile{.level = *imported};
        file.formatError = imported.error();
    }
    auto grids = gridsIn(bytes, path);
    if (!grids)
        return file.formatError.value_or(grids.error());
    file.grids = std::move(*grids);
    file.likeliest = likeliestOf(file.grids, legend);
    return file;
}

std::optional<QString> doubtAbout(const SymbolGrid& grid, const CellLegend& legend, const Maze& maze) {
    int dots = 0;
    for (const FoundCell& found : cellsIn(grid))
        dots += meaningOf(found.symbol, grid, legend) == Meaning::Dot ? found.count : 0;
    const MazeShape shape(maze);
    if (5 * edibleCount(maze) < 3 * dots)
        return tr("Too many of the dots are out of the player's reach.");
    if (6 * shape.open < maze.size() - countOf(maze, Tile::Void))
        return tr("Nearly all of it is wall.");
    if (shape.atEdge > (maze.width() + maze.height()) / 2 && 2 * shape.inRooms > shape.open)
        return tr("The dots lie around the walls, and not between them.");
    if (5 * shape.deadEnds > shape.open + 20 || shape.checkers > 4 + shape.open / 25)
        return tr("Its walls lie scattered, as in a table of data.");
    return std::nullopt;
}

} // namespace mw
