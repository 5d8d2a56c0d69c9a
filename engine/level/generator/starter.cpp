#include "engine/level/generator/generator.h"

#include <algorithm>

namespace mw {
namespace {

/// Evenly spaced corridors from 1 to `innermost`, and their mirror images.
std::vector<int> corridorLines(int side, int innermost, int spacing) {
    const int span = innermost - 1;
    const int gaps = span == 0 ? 0 : std::max(1, (span + spacing / 2) / spacing);
    std::vector<int> lines;
    for (int gap = 0; gap <= gaps; ++gap) {
        const int line = 1 + (gap == 0 ? 0 : span * gap / gaps);
        lines.insert(lines.end(), {line, side - 1 - line});
    }
    std::ranges::sort(lines);
    return lines;
}

/// The corridor round the middle block, `reach` tiles out; the outer corridor where the two would touch.
int innermostLine(int side, int reach) {
    const int line = (side - 1) / 2 - reach;
    return line < 3 ? 1 : line;
}

/// Sets a tile and its mirror image, so that a mark is centered at any width.
void markMiddle(Maze& maze, int y, Tile tile) {
    fillBox(maze, {(maze.width() - 1) / 2, y}, {maze.width() / 2, y}, tile);
}

} // namespace

Level blankLevel(int width, int height, Tile inside) {
    Level level;
    level.maze = Maze(width, height, Tile::Wall);
    fillBox(level.maze, {1, 1}, {width - 2, height - 2}, inside);
    markMiddle(level.maze, height * 3 / 4, Tile::Start);
    return level;
}

Level starterLevel(int width, int height) {
    Level level;
    Maze& maze = level.maze = Maze(width, height, Tile::Wall);
    const Cell ringFirst{innermostLine(width, 4), innermostLine(height, 3)};
    const Cell ringLast = Cell{width - 1, height - 1} - ringFirst;
    const std::vector<int> rows = corridorLines(height, ringFirst.y, 4);
    for (const int x : corridorLines(width, ringFirst.x, 4))
        fillBox(maze, {x, 1}, {x, height - 2}, Tile::Dot);
    for (const int y : rows)
        fillBox(maze, {1, y}, {width - 2, y}, Tile::Dot);
    for (const Cell corner : {Cell{1, 1}, {width - 2, 1}, {1, height - 2}, {width - 2, height - 2}})
        maze[corner] = Tile::Energizer;

    const Cell room = ringLast - ringFirst;
    if (room.x >= 4 && room.y >= 4) {
        fillBox(maze, ringFirst + Cell{2, 2}, ringLast - Cell{2, 2}, Tile::House);
        markMiddle(maze, ringFirst.y + 1, Tile::Door);
    } else {
        level.ghosts = {{Personality::Hunter, Spot::at({width / 2, 1})}};
    }
    if (ringFirst.x > 1) {
        maze[{0, (height - 1) / 2}] = Tile::Tunnel;
        maze[{width - 1, (height - 1) / 2}] = Tile::Tunnel;
    }
    const auto below = std::ranges::upper_bound(rows, ringLast.y);
    if (below != rows.end())
        markMiddle(maze, ringLast.y, Tile::Fruit);
    markMiddle(maze, below != rows.end() ? *below : ringLast.y, Tile::Start);
    return level;
}

} // namespace mw
