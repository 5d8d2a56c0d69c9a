#include "engine/level/reshape.h"

#include <algorithm>

namespace mw {
namespace {

/// Lines from `at` on are inserted, or deleted if `growth` is negative.
struct LineChange {
    MazeLine line;
    int at;
    int growth;

    int& of(Cell& cell) const { return line == MazeLine::Row ? cell.y : cell.x; }
    int& of(Spot& spot) const { return line == MazeLine::Row ? spot.halfY : spot.halfX; }
    bool deletes(int place) const { return place >= at && place < at - growth; }
    int moved(int place) const { return place < at ? place : std::max(at, place + growth); }
};

int lineCount(const Maze& maze, MazeLine line) {
    return line == MazeLine::Row ? maze.height() : maze.width();
}

Tile tileBetween(Tile a, Tile b) {
    if (isSolid(a) || isSolid(b))
        return a == b ? a : Tile::Wall;
    if (isIndoors(a) && isIndoors(b))
        return a == b ? a : Tile::Door;
    // A gap would be a way round a wide lock, or against a wide arrow.
    if (a == b && (lockOf(a) || arrowOf(a)))
        return a;
    if (a == Tile::Dot || b == Tile::Dot)
        return Tile::Dot;
    return a == Tile::Tunnel && b == Tile::Tunnel ? Tile::Tunnel : Tile::Floor;
}

Tile insertedTile(const Maze& old, const LineChange& change, Cell cell) {
    Cell before = cell;
    change.of(before) = change.at - 1;
    change.of(cell) = change.at;
    if (old.contains(before) && old.contains(cell))
        return tileBetween(old[before], old[cell]);
    const Tile edge = old[old.contains(cell) ? cell : before];
    return edge == Tile::Tunnel || edge == Tile::Void ? edge : Tile::Wall;
}

/// A start or fruit spot between two tiles would become two when they part, so it takes the tile between them.
void rejoinMarks(Maze& maze, int column) {
    for (int y = 0; y < maze.height() && column > 0 && column + 1 < maze.width(); ++y) {
        const Tile mark = maze[{column - 1, y}];
        if ((mark == Tile::Start || mark == Tile::Fruit) && maze[{column + 1, y}] == mark) {
            maze[{column - 1, y}] = maze[{column + 1, y}] = Tile::Floor;
            maze[{column, y}] = mark;
        }
    }
}

Maze changedMaze(const Maze& old, const LineChange& change) {
    Cell size{old.width(), old.height()};
    change.of(size) += change.growth;
    Maze maze(size.x, size.y);
    maze.forEachCell([&](Cell cell) {
        Cell source = cell;
        int& place = change.of(source);
        const bool isNew = place >= change.at && place < change.at + change.growth;
        place -= place < change.at ? 0 : change.growth;
        maze[cell] = isNew ? insertedTile(old, change, cell) : old[source];
    });
    if (change.line == MazeLine::Column && change.growth == 1)
        rejoinMarks(maze, change.at);
    return maze;
}

std::optional<Spot> movedStart(Spot start, const LineChange& change) {
    int& half = change.of(start);
    const int lower = half >> 1;
    const int upper = (half + 1) >> 1;
    if (change.deletes(lower) && change.deletes(upper))
        return std::nullopt;
    half = change.moved(change.deletes(lower) ? upper : lower) + change.moved(change.deletes(upper) ? lower : upper);
    return start;
}

/// Returns whether any was cut off.
bool moveWithTiles(std::vector<Cell>& cells, const LineChange& change) {
    const std::size_t lost = std::erase_if(cells, [&](Cell cell) { return change.deletes(change.of(cell)); });
    for (Cell& cell : cells)
        change.of(cell) = change.moved(change.of(cell));
    return lost > 0;
}

void changeLines(Level& level, const LineChange& change) {
    level.maze = changedMaze(level.maze, change);
    moveWithTiles(level.noUp, change);
    if (!level.ghosts)
        return;
    for (GhostSpec& ghost : *level.ghosts) {
        if (ghost.start)
            ghost.start = movedStart(*ghost.start, change);
        if (ghost.corner)
            change.of(*ghost.corner) = change.moved(change.of(*ghost.corner));
        if (moveWithTiles(ghost.patrol, change) && std::ssize(ghost.patrol) < leastPatrolStops)
            ghost.patrol.clear();
    }
}

void resizeAxis(Level& level, MazeLine line, int wanted, Anchor anchor) {
    const int count = lineCount(level.maze, line);
    const int growth = std::clamp(wanted, 1, maxMazeSide) - count;
    const int atFirst = growth * static_cast<int>(anchor) / 2;
    const int atLast = growth - atFirst;
    changeLines(level, {line, count + std::min(atLast, 0), atLast});
    changeLines(level, {line, 0, atFirst});
}

Level withOneLine(Level level, MazeLine line, Cell at, int growth) {
    const int count = lineCount(level.maze, line) + growth;
    if (level.maze.contains(at) && count >= 1 && count <= maxMazeSide)
        changeLines(level, {line, line == MazeLine::Row ? at.y : at.x, growth});
    return level;
}

} // namespace

Level resized(Level level, const Resize& resize) {
    resizeAxis(level, MazeLine::Column, resize.width, resize.across);
    resizeAxis(level, MazeLine::Row, resize.height, resize.down);
    return level;
}

Level withLineInserted(Level level, MazeLine line, Cell at) {
    return withOneLine(std::move(level), line, at, 1);
}

Level withLineDeleted(Level level, MazeLine line, Cell at) {
    return withOneLine(std::move(level), line, at, -1);
}

} // namespace mw
