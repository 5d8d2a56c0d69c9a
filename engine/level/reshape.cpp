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
    // A gap would be a way round a wide gate, or against a wide arrow.
    if (a == b && (gateOf(a) || arrowOf(a)))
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

/// Returns how many lines came before the first.
int resizeAxis(Maze& maze, MazeLine line, int wanted, Anchor anchor) {
    const int count = lineCount(maze, line);
    const int growth = std::clamp(wanted, 1, maxMazeSide) - count;
    const int atFirst = growth * static_cast<int>(anchor) / 2;
    const int atLast = growth - atFirst;
    maze = changedMaze(maze, {line, count + std::min(atLast, 0), atLast});
    maze = changedMaze(maze, {line, 0, atFirst});
    return atFirst;
}

Transformed withOneLine(const Level& level, MazeLine line, Cell at, int growth) {
    const int count = lineCount(level.maze, line) + growth;
    if (!level.maze.contains(at) || count < 1 || count > maxMazeSide)
        return {level};
    const LineChange change{line, line == MazeLine::Row ? at.y : at.x, growth};
    const auto movementAt = [&](Spot spot) {
        // Between two tiles that part, a spot stays midway.
        const int half = change.of(spot);
        Movement movement;
        change.of(movement.shift) = change.moved(half >> 1) + change.moved((half + 1) >> 1) - half;
        return movement;
    };
    return transformed(level, changedMaze(level.maze, change),
                       {movementAt, [&](Cell cell) { return change.deletes(change.of(cell)); }});
}

} // namespace

Transformed resized(const Level& level, const Resize& resize) {
    Maze maze = level.maze;
    const Cell shift{resizeAxis(maze, MazeLine::Column, resize.width, resize.across),
                     resizeAxis(maze, MazeLine::Row, resize.height, resize.down)};
    const auto isLost = [&](Cell cell) { return !isSolid(level.maze[cell]) && !maze.contains(cell + shift); };
    Transform transform = Transform::ofAll(Movement::by(shift));
    transform.keepsGame = level.maze.cellsWhere(isLost).empty();
    return transformed(level, std::move(maze), transform);
}

Transformed withLineInserted(const Level& level, MazeLine line, Cell at) {
    return withOneLine(level, line, at, 1);
}

Transformed withLineDeleted(const Level& level, MazeLine line, Cell at) {
    return withOneLine(level, line, at, -1);
}

} // namespace mw
