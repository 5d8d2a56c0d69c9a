#include "engine/import/import.h"

#include "engine/formats/translate.h"
#include "engine/import/draft.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace mw {
namespace {

template <typename Read>
Result<ImportedLevel, FileError> importDraft(const QString& path, Read read) try {
    ImportedLevel imported = finishDraft(read());
    imported.level.name = QFileInfo(path).completeBaseName().simplified().toStdString();
    return imported;
} catch (const FileError& error) {
    return FileError{error.cause, error.place, path};
}

/// Guessing at every grid of a huge file would take seconds.
constexpr int mostJudgedCells = 3 * maxMazeSide * maxMazeSide / 2;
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
            dotsAtEdge += isEdible(maze[cell]) && !partnersOf(maze, cell).empty() ? 1 : 0;
            deadEnds += isOpen(cell) && exitsFrom(maze, cell, Walker::Player).count() < 2 ? 1 : 0;
        });
    }

    int open = 0;
    int dotsAtEdge = 0;
    int deadEnds = 0;
    int inRooms = 0;
    /// Places where two walls meet only at their corners.
    int checkers = 0;
};

/// How likely a grid is to be the maze, weightiest first. It is coarse, so that the levels of one game are equals.
struct GridMerit {
    bool isInLegend = false;
    bool isPlausible = false;
    bool hasCorridors = false;
    bool hasAllMeanings = false;

    auto operator<=>(const GridMerit&) const = default;
};

GridMerit meritOf(const SymbolGrid& grid, const CellLegend& given, int& cellsToJudge) {
    GridMerit merit{.hasAllMeanings = !given.empty()};
    int listed = 0;
    for (const FoundCell& found : cellsIn(grid)) {
        listed += given.meanings.contains(found.symbol) ? found.count : 0;
        merit.hasAllMeanings = merit.hasAllMeanings && meaningOf(found.symbol, grid, given);
    }
    merit.isInLegend = 5 * listed >= std::ssize(grid.cells);
    if (std::ssize(grid.cells) > cellsToJudge)
        return merit;
    cellsToJudge -= grid.width * grid.height;
    const CellLegend legend = guessLegend(grid, given);
    if (const auto imported = importGrid(grid, legend); imported && !doubtAbout(grid, legend, imported->level.maze)) {
        const MazeShape shape(imported->level.maze);
        merit.isPlausible = true;
        merit.hasCorridors = shape.open >= leastTypicalTiles && 2 * shape.inRooms < shape.open;
    }
    return merit;
}

/// Null if the suffix names none.
const FixedFormat* formatNamedBy(const QString& path) {
    for (const FixedFormat& format : fixedFormats())
        if (QFileInfo(path).suffix().toLower() == format.suffix)
            return &format;
    return nullptr;
}

/// Null if the text shows the sign of none.
const FixedFormat* formatShownBy(const QString& text) {
    for (const FixedFormat& format : fixedFormats())
        if (text.contains(QRegularExpression(format.sign)))
            return &format;
    return nullptr;
}

} // namespace

Result<ImportedLevel, FileError> importMaze(const QByteArray& bytes, const QString& path) {
    const FixedFormat* format = formatNamedBy(path);
    return importDraft(path,
                       [&] { return format ? format->read(bytes) : readGrid(valueOrThrow(gridsIn(bytes))[0], {}); });
}

Result<ImportedLevel, FileError> importGrid(const SymbolGrid& grid, const CellLegend& legend, const QString& path) {
    return importDraft(path, [&] { return readGrid(grid, legend); });
}

Result<ForeignFile, FileError> readForeign(const QByteArray& bytes, const QString& path, const CellLegend& legend) {
    ForeignFile file;
    const bool isToldByContent = QFileInfo(path).suffix().isEmpty() && legend.empty();
    if (const FixedFormat* format = isToldByContent ? formatShownBy(QString::fromUtf8(bytes)) : formatNamedBy(path)) {
        const auto imported = importDraft(path, [&] { return format->read(bytes); });
        if (imported)
            return ForeignFile{.level = *imported};
        file.formatError = imported.error();
    }
    auto grids = gridsIn(bytes, path);
    if (!grids)
        return file.formatError.value_or(grids.error());
    file.grids = std::move(*grids);
    std::vector<GridMerit> merits;
    merits.reserve(file.grids.size());
    int cellsToJudge = file.grids.size() > 1 ? mostJudgedCells : 0;
    for (const SymbolGrid& grid : file.grids)
        merits.push_back(meritOf(grid, legend, cellsToJudge));
    file.likeliest = static_cast<int>(std::ranges::max_element(merits) - merits.begin());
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
    if (4 * shape.dotsAtEdge > maze.width() + maze.height() + 8 && 8 * shape.inRooms > shape.open)
        return tr("Its walls do not enclose the dots.");
    if (5 * shape.deadEnds > shape.open + 20 || shape.checkers > 3 + shape.open / 40)
        return tr("Its walls lie scattered, as in a table of data.");
    return std::nullopt;
}

} // namespace mw
