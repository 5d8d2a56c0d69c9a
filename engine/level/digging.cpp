#include "engine/level/digging.h"

#include "engine/level/placement.h"
#include "engine/level/reach.h"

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
        return isIndoors(maze[cell]) || steersWalkers(maze[cell]) ||
               (isSolid(maze[cell]) && touches(maze, cell, Tile::House));
    });
    if (!walls || walls->empty())
        return false;
    const bool isDotted = touches(maze, walls->front(), Tile::Dot) && touches(maze, walls->back(), Tile::Dot);
    setTiles(maze, *walls, isDotted ? Tile::Dot : Tile::Floor);
    return true;
}

void connectToPlayer(Maze& maze, const std::vector<Cell>& cells, SignalSet pulsed) {
    for (bool dug = true; dug;) {
        const Reach reach(maze, pulsed);
        std::vector<Cell> lost = cells;
        std::erase_if(lost, [&](Cell cell) { return reach.reaches(cell) || !canWalk(Walker::Player, maze[cell]); });
        // A way dug to an arrow or a lock may still not lead into it, so plain floor goes first.
        const auto steers = [&](Cell cell) { return steersWalkers(maze[cell]); };
        if (!std::ranges::all_of(lost, steers))
            std::erase_if(lost, steers);
        dug = digCorridor(maze, lost, [&](Cell cell) { return reach.reaches(cell); });
    }
}

} // namespace mw
