#include "engine/level/flood.h"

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

std::optional<Cell> nearestOf(const std::vector<Cell>& cells, const DistanceField& field) {
    const auto nearest = std::ranges::min_element(cells, {}, [&](Cell cell) { return field[cell]; });
    return nearest == cells.end() || field[*nearest] == unreachable ? std::nullopt : std::optional(*nearest);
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

} // namespace mw
