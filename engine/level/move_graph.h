#pragma once

#include "engine/level/maze.h"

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

/// Splits cells, given in reading order, into connected regions. Each region is in reading order, and so is the list.
std::vector<std::vector<Cell>> regionsOf(const Maze& maze, const std::vector<Cell>& cells);

/// Where one move can lead, for the validator, the game and the bots alike. It is directed, and depends on the gates.
/// A move is a step by canStep() and then, on a portal, the jump to its twin. Its cells are those stood on after that.
class MoveGraph {
public:
    /// The graph refers to the maze, which must not change.
    explicit MoveGraph(const Maze& maze);

    /// A portal's twin. Any other tile is its own landing, and so is a portal that does not stand exactly twice.
    Cell landing(Cell entered) const {
        const std::optional<int> portal = portalOf(m_maze[entered]);
        if (!portal) [[likely]]
            return entered;
        const Pair& pair = m_pairs[*portal - 1];
        return pair.count == 2 ? pair.ends[pair.ends[0] == entered ? 1 : 0] : entered;
    }

    Cell after(Cell from, Direction direction) const { return landing(m_maze.neighbor(from, direction)); }

    template <typename Visit>
    void forEachMoveFrom(Cell from, Walker walker, OpenGates open, Visit visit) const {
        const Tile tile = m_maze[from];
#pragma GCC unroll 4
        for (const Direction direction : allDirections)
            if (const Cell next = m_maze.neighbor(from, direction);
                canStep(walker, tile, m_maze[next], direction, open))
                visit(landing(next));
    }

    /// Visits only cells that the walker could enter with these gates open.
    template <typename Visit>
    void forEachMoveInto(Cell to, Walker walker, OpenGates open, Visit visit) const {
        const Cell entered = landing(to);
        for (const Direction direction : allDirections) {
            const Cell from = m_maze.neighbor(entered, opposite(direction));
            if (canStep(walker, Tile::Floor, m_maze[from], direction, open) &&
                canStep(walker, m_maze[from], m_maze[entered], direction, open))
                visit(from);
        }
    }

    /// In moves. The gates do not change on the way.
    DistanceField distancesFrom(std::vector<Cell> sources, Walker walker, OpenGates open = OpenGates::all()) const;
    DistanceField distancesTo(std::vector<Cell> goals, Walker walker, OpenGates open = OpenGates::all()) const;

private:
    struct Pair {
        std::array<Cell, 2> ends;
        int count = 0;
    };

    const Maze& m_maze;
    std::array<Pair, portalNumbers> m_pairs;
};

} // namespace mw
