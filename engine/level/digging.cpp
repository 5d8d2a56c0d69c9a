#include "engine/level/digging.h"

#include <deque>

namespace mw {

std::optional<std::vector<Cell>> fewestWalls(const Maze& maze, const std::vector<Cell>& sources, const CellTest& isGoal,
                                             const CellTest& isSpared) {
    const auto isClosed = [&](Cell cell) { return !canWalk(Walker::Player, maze[cell]); };
    Grid<std::optional<Cell>> cameFrom(maze.width(), maze.height());
    for (const Cell source : sources)
        cameFrom[source] = source;

    // A 0-1 search. The cost belongs to the tile entered, so the first way found to a tile is the cheapest.
    for (std::deque<Cell> pending(sources.begin(), sources.end()); !pending.empty();) {
        const Cell cell = pending.front();
        pending.pop_front();
        if (isGoal(cell)) {
            std::vector<Cell> walls;
            for (Cell at = cell; cameFrom[at] != at; at = *cameFrom[at])
                if (isClosed(at))
                    walls.push_back(at);
            std::ranges::reverse(walls);
            return walls;
        }
        for (const Direction way : allDirections) {
            const Cell next = maze.neighbor(cell, way);
            if (cameFrom[next] || isSpared(next) || (isClosed(next) && !partnersOf(maze, next).empty()))
                continue;
            cameFrom[next] = cell;
            pending.insert(isClosed(next) ? pending.end() : pending.begin(), next);
        }
    }
    return std::nullopt;
}

bool digCorridor(Maze& maze, const std::vector<Cell>& sources, const CellTest& isGoal) {
    const auto walls = fewestWalls(maze, sources, isGoal, [&](Cell cell) {
        return isIndoors(maze[cell]) || (isSolid(maze[cell]) && touches(maze, cell, Tile::House));
    });
    if (!walls || walls->empty())
        return false;
    const bool isDotted = touches(maze, walls->front(), Tile::Dot) && touches(maze, walls->back(), Tile::Dot);
    setTiles(maze, *walls, isDotted ? Tile::Dot : Tile::Floor);
    return true;
}

void connectToPlayer(Maze& maze, const std::vector<Cell>& cells) {
    const std::vector<Cell> starts = cellsOf(maze, Tile::Start);
    for (bool dug = true; dug;) {
        const DistanceField reach = distancesFrom(maze, starts, Walker::Player);
        std::vector<Cell> lost = cells;
        std::erase_if(lost,
                      [&](Cell cell) { return reach[cell] != unreachable || !canWalk(Walker::Player, maze[cell]); });
        dug = digCorridor(maze, lost, [&](Cell cell) { return reach[cell] != unreachable; });
    }
}

} // namespace mw
