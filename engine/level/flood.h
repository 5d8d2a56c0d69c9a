#pragma once

#include "engine/level/maze.h"

#include <algorithm>
#include <limits>

namespace mw {

/// Steps from each tile to the nearest source.
using DistanceField = Grid<int>;

inline constexpr int unreachable = std::numeric_limits<int>::max();

/// Breadth-first. `forEachNext(cell, visit)` calls `visit` with each cell that is one step on.
template <typename ForEachNext>
DistanceField floodAlong(const Maze& maze, std::vector<Cell> sources, ForEachNext forEachNext) {
    DistanceField field(maze.width(), maze.height(), unreachable);
    for (const Cell source : sources)
        field[source] = 0;
    std::vector<Cell> ring = std::move(sources);
    std::vector<Cell> nextRing;
    for (int steps = 1; !ring.empty(); ++steps) {
        for (const Cell cell : ring)
            forEachNext(cell, [&](Cell next) {
                if (field[next] == unreachable) {
                    field[next] = steps;
                    nextRing.push_back(next);
                }
            });
        ring.swap(nextRing);
        nextRing.clear();
    }
    return field;
}

/// Over the neighbors that `isOpen` accepts. For shapes, such as a house: where actors can go is MoveGraph's to say.
template <typename IsOpen>
DistanceField floodFrom(const Maze& maze, std::vector<Cell> sources, IsOpen isOpen) {
    return floodAlong(maze, std::move(sources), [&](Cell cell, auto visit) {
#pragma GCC unroll 4
        for (const Direction direction : allDirections)
            if (const Cell next = maze.neighbor(cell, direction); isOpen(next))
                visit(next);
    });
}

/// As MoveGraph::distancesFrom(), with every lock open.
DistanceField distancesFrom(const Maze& maze, std::vector<Cell> sources, Walker walker);

/// Steps from each house or door tile to the open floor outside the nearest door.
DistanceField distancesOutOfHouse(const Maze& maze);

/// The cell with the least distance, the first of equals; none if none can be reached.
std::optional<Cell> nearestOf(const std::vector<Cell>& cells, const DistanceField& field);

/// Splits cells, given in reading order, into connected regions. Each region is in reading order, and so is the list.
std::vector<std::vector<Cell>> regionsOf(const Maze& maze, const std::vector<Cell>& cells);

} // namespace mw
