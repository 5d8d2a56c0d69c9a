#include "engine/level/move_graph.h"

namespace mw {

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
