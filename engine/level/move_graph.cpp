#include "engine/level/move_graph.h"

namespace mw {

DistanceField distancesFrom(const Maze& maze, std::vector<Cell> sources, Walker walker) {
    return MoveGraph(maze).distancesFrom(std::move(sources), walker);
}

DistanceField distancesOutOfHouse(const Maze& maze) {
    std::vector<Cell> doorsteps;
    for (const Cell door : cellsOf(maze, Tile::Door))
        for (const Direction direction : exitsFrom(maze, door, Walker::Ghost))
            doorsteps.push_back(maze.neighbor(door, direction));
    return floodFrom(maze, std::move(doorsteps), [&](Cell cell) { return isIndoors(maze[cell]); });
}

std::vector<std::vector<Cell>> regionsOf(const Maze& maze, const std::vector<Cell>& cells) {
    if (cells.empty())
        return {};
    constexpr int outside = -2;
    constexpr int unvisited = -1;
    Grid<int> regionOf(maze.width(), maze.height(), outside);
    for (const Cell cell : cells)
        regionOf[cell] = unvisited;

    std::vector<std::vector<Cell>> regions;
    std::vector<Cell> pending;
    for (const Cell cell : cells) {
        if (regionOf[cell] == unvisited) {
            regionOf[cell] = static_cast<int>(regions.size());
            regions.emplace_back();
            pending.push_back(cell);
        }
        while (!pending.empty()) {
            const Cell at = pending.back();
            pending.pop_back();
            for (const Direction direction : allDirections) {
                const Cell next = maze.neighbor(at, direction);
                if (regionOf[next] == unvisited) {
                    regionOf[next] = regionOf[cell];
                    pending.push_back(next);
                }
            }
        }
        regions[regionOf[cell]].push_back(cell);
    }
    return regions;
}

MoveGraph::MoveGraph(const Maze& maze) : m_maze(maze) {
    for (int index = 0; const Tile tile : maze.values()) {
        if (const std::optional<int> portal = portalOf(tile)) {
            Pair& pair = m_pairs[*portal - 1];
            pair.ends[pair.count++ % 2] = maze.cellAt(index);
        }
        ++index;
    }
}

DistanceField MoveGraph::distancesFrom(std::vector<Cell> sources, Walker walker, OpenGates open) const {
    return floodAlong(m_maze, std::move(sources),
                      [&](Cell cell, auto visit) { forEachMoveFrom(cell, walker, open, visit); });
}

DistanceField MoveGraph::distancesTo(std::vector<Cell> goals, Walker walker, OpenGates open) const {
    return floodAlong(m_maze, std::move(goals),
                      [&](Cell cell, auto visit) { forEachMoveInto(cell, walker, open, visit); });
}

} // namespace mw
