#include "engine/level/maze.h"

#include <algorithm>

namespace mw {

Exits exitsFrom(const Maze& maze, Cell cell, Walker walker) {
    Exits exits;
    for (const Direction direction : allDirections)
        if (canStep(walker, maze[cell], maze[maze.neighbor(cell, direction)], direction, OpenGates::all()))
            exits = exits.with(direction);
    return exits;
}

std::string lettersOf(SignalSet keys) {
    std::string letters;
    for (const Signal letter : allSignals)
        if (keys.has(letter))
            letters += glyphOf(keyTile(letter));
    return letters;
}

std::string capitalsOf(SignalSet set) {
    std::string letters;
    for (const Signal signal : allSignals)
        if (set.has(signal))
            letters += signalKeys[ordinal(signal)];
    return letters;
}

SignalSet signalsIn(const Maze& maze, std::optional<Signal> (*kind)(Tile)) {
    SignalSet found;
    for (const Tile tile : maze.values())
        if (const std::optional<Signal> signal = isPiece(tile) ? kind(tile) : std::nullopt)
            found = found.with(*signal);
    return found;
}

std::vector<Cell> cellsOf(const Maze& maze, Tile tile) {
    // Validation asks this of several rare tiles at every stroke, and std::find() passes over the rest fastest.
    const std::vector<Tile>& tiles = maze.values();
    std::vector<Cell> cells;
    for (auto at = tiles.begin(); (at = std::find(at, tiles.end(), tile)) != tiles.end(); ++at)
        cells.push_back(maze.cellAt(static_cast<int>(at - tiles.begin())));
    return cells;
}

int countOf(const Maze& maze, Tile tile) {
    return static_cast<int>(std::ranges::count(maze.values(), tile));
}

int edibleCount(const Maze& maze) {
    return static_cast<int>(std::ranges::count_if(maze.values(), isEdible));
}

bool touches(const Maze& maze, Cell cell, Tile tile) {
    return std::ranges::any_of(allDirections, [&](Direction way) { return maze[maze.neighbor(cell, way)] == tile; });
}

void setTiles(Maze& maze, const std::vector<Cell>& cells, Tile tile) {
    for (const Cell cell : cells)
        maze[cell] = tile;
}

void fillBox(Maze& maze, Cell first, Cell last, Tile tile) {
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            maze[{x, y}] = tile;
}

std::vector<Spot> spotsOf(const Maze& maze, Tile mark) {
    std::vector<Spot> spots;
    for (const Cell cell : cellsOf(maze, mark)) {
        if (!spots.empty() && spots.back() == Spot::at(cell + offset(Direction::Left)))
            ++spots.back().halfX;
        else
            spots.push_back(Spot::at(cell));
    }
    return spots;
}

std::vector<Cell> partnersOf(const Maze& maze, Cell cell) {
    std::vector<Cell> partners;
    for (const Direction direction : allDirections)
        if (!maze.contains(cell + offset(direction)))
            partners.push_back(maze.neighbor(cell, direction));
    return partners;
}

std::vector<std::string> mazeRows(const Maze& maze) {
    std::vector<std::string> rows(maze.height(), std::string(maze.width(), ' '));
    maze.forEachCell([&](Cell cell) {
        const bool atRowEnd = cell.x == 0 || cell.x == maze.width() - 1;
        rows[cell.y][cell.x] = atRowEnd && maze[cell] == Tile::Floor ? '_' : glyphOf(maze[cell]);
    });
    return rows;
}

std::optional<Maze> mazeFromRows(const std::vector<std::string>& rows) {
    std::size_t width = 0;
    for (const std::string& row : rows)
        width = std::max(width, row.size());
    if (width == 0)
        return std::nullopt;
    Maze maze(static_cast<int>(width), static_cast<int>(rows.size()), Tile::Floor);
    for (int y = 0; y < maze.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const std::optional<Tile> tile = tileOf(rows[y][x]);
            if (!tile)
                return std::nullopt;
            maze[{x, y}] = *tile;
        }
    }
    return maze;
}

std::vector<Cell> Mirror::reflectionsOf(Cell cell, const Maze& maze) const {
    const Cell across{maze.width() - 1 - cell.x, maze.height() - 1 - cell.y};
    std::vector<Cell> images;
    if (leftRight)
        images.push_back({across.x, cell.y});
    if (topBottom)
        images.push_back({cell.x, across.y});
    if (leftRight && topBottom)
        images.push_back(across);
    return images;
}

std::vector<Cell> Mirror::imagesOf(Cell cell, const Maze& maze) const {
    std::vector<Cell> images = reflectionsOf(cell, maze);
    std::erase(images, cell);
    return images;
}

} // namespace mw
