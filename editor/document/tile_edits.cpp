#include "editor/document/tile_edits.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

/// A portal leads nowhere without its twin, so the two go together.
void replaceTile(Maze& maze, Cell cell, Tile tile) {
    if (const Tile old = maze[cell]; old != tile && portalOf(old) && countOf(maze, old) == 2)
        setTiles(maze, cellsOf(maze, old), Tile::Floor);
    maze[cell] = tile;
}

} // namespace

void paintTile(Level& level, Cell cell, Tile tile) {
    Maze& maze = level.maze;
    if (!maze.contains(cell))
        return;
    const bool closesTunnel = maze[cell] == Tile::Tunnel && isSolid(tile);
    replaceTile(maze, cell, tile);
    if (isSolid(tile))
        std::erase(level.noUp, cell);
    for (const Cell partner : partnersOf(maze, cell)) {
        const bool opens = tile == Tile::Tunnel && !canWalk(Walker::Player, maze[partner]);
        if (opens || (closesTunnel && maze[partner] == Tile::Tunnel))
            paintTile(level, partner, tile);
    }
}

void eraseTile(Level& level, Cell cell) {
    paintTile(level, cell, Tile::Floor);
    setNoUp(level, cell, false);
}

void setNoUp(Level& level, Cell cell, bool marked) {
    if (!level.maze.contains(cell))
        return;
    if (!marked)
        std::erase(level.noUp, cell);
    else if (!isSolid(level.maze[cell]) && std::ranges::find(level.noUp, cell) == level.noUp.end())
        level.noUp.push_back(cell);
}

void moveMark(Level& level, Tile mark, Spot spot) {
    Maze& maze = level.maze;
    if (!maze.contains(spot.cell()) || !maze.contains(spot.lowerCell()))
        return;
    setTiles(maze, cellsOf(maze, mark), Tile::Floor);
    replaceTile(maze, spot.cell(), mark);
    replaceTile(maze, spot.lowerCell(), mark);
}

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    const Cell length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Cell step{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    std::vector<Cell> cells{from};
    for (Cell gone; gone != length;) {
        // Take the axis whose next tile edge the true line meets first.
        if ((2 * gone.x + 1) * length.y < (2 * gone.y + 1) * length.x)
            ++gone.x;
        else
            ++gone.y;
        cells.push_back(from + Cell{gone.x * step.x, gone.y * step.y});
    }
    return cells;
}

} // namespace mw
