#include "engine/level/patrol_ways.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace mw {

PatrolWays::PatrolWays(const Level& level)
    : m_maze(level.maze), m_graph(level.maze), m_noUp(level.maze.width(), level.maze.height()) {
    for (const Cell mark : level.noUp)
        if (m_maze.contains(mark))
            m_noUp[mark] = 1;
    findLoops();
}

PatrolWays::Node PatrolWays::nodeOf(Heading heading) const {
    return m_maze.indexOf(heading.cell) * allDirections.size() + ordinal(heading.facing);
}

Heading PatrolWays::headingOf(Node node) const {
    return {m_maze.cellAt(static_cast<int>(node / allDirections.size())), allDirections[node % allDirections.size()]};
}

Exits PatrolWays::exitsOf(Heading heading) const {
    if (!canWalk(Walker::Ghost, m_maze[heading.cell]))
        return {};
    const Exits open = exitsFrom(m_maze, heading.cell, Walker::Ghost);
    const Exits onward = open.without(opposite(heading.facing));
    if (onward.empty())
        return open;
    return m_noUp[heading.cell] != 0 && !onward.isSingle() ? onward.without(Direction::Up) : onward;
}

/// Depth first, without recursion.
std::vector<PatrolWays::Node> PatrolWays::inFinishingOrder() const {
    std::vector<char> seen(m_maze.values().size() * allDirections.size());
    std::vector<Node> order;
    std::vector<std::pair<Node, Exits>> path;
    const auto enter = [&](Node node) {
        if (std::exchange(seen[node], 1) == 0)
            path.emplace_back(node, exitsOf(headingOf(node)));
    };
    for (Node root = 0; root < seen.size(); ++root) {
        enter(root);
        while (!path.empty()) {
            auto& [node, untried] = path.back();
            if (untried.empty()) {
                order.push_back(node);
                path.pop_back();
            } else {
                const Direction exit = untried.first();
                ++untried;
                enter(nodeOf({m_graph.after(headingOf(node).cell, exit), exit}));
            }
        }
    }
    return order;
}

template <typename Visit>
void PatrolWays::forEachBefore(Node node, Visit visit) const {
    const Heading heading = headingOf(node);
    const Cell from = m_maze.neighbor(m_graph.landing(heading.cell), opposite(heading.facing));
    for (const Direction facing : allDirections)
        if (exitsOf({from, facing}).has(heading.facing))
            visit(nodeOf({from, facing}));
}

/// Kosaraju's strongly connected components.
void PatrolWays::findLoops() {
    constexpr std::size_t noLoop = SIZE_MAX;
    std::vector<Node> order = inFinishingOrder();
    std::ranges::reverse(order);
    m_loopOf.assign(order.size(), noLoop);
    std::vector<Node> open;
    const auto join = [&](Node node) {
        if (m_loopOf[node] != noLoop)
            return;
        m_loopOf[node] = m_loopSizes.size() - 1;
        ++m_loopSizes.back();
        open.push_back(node);
    };
    for (const Node root : order) {
        if (m_loopOf[root] != noLoop)
            continue;
        m_loopSizes.push_back(0);
        join(root);
        while (!open.empty()) {
            const Node node = open.back();
            open.pop_back();
            forEachBefore(node, join);
        }
    }
}

std::map<std::size_t, std::set<Cell>> PatrolWays::stopsByLoop(const std::vector<Cell>& stops) const {
    // A ghost that lands on a portal has been on its twin too.
    std::map<std::size_t, std::set<Cell>> stopsOnLoop;
    for (const Cell stop : stops)
        if (m_maze.contains(stop))
            for (const Direction facing : allDirections)
                for (const Cell cell : {stop, m_graph.landing(stop)})
                    stopsOnLoop[m_loopOf[nodeOf({cell, facing})]].insert(stop);
    return stopsOnLoop;
}

Grid<PatrolGround> PatrolWays::groundFor(const std::vector<Heading>& starts, const std::vector<Cell>& stops) const {
    std::vector<char> seen(m_loopOf.size());
    std::vector<Node> reached;
    const auto reach = [&](Heading heading) {
        if (std::exchange(seen[nodeOf(heading)], 1) == 0)
            reached.push_back(nodeOf(heading));
    };
    std::ranges::for_each(starts, reach);
    for (std::size_t done = 0; done < reached.size();) {
        const Heading heading = headingOf(reached[done++]);
        for (const Direction exit : exitsOf(heading))
            reach({m_graph.after(heading.cell, exit), exit});
    }

    const auto stopsOnLoop = stopsByLoop(stops);
    const auto merit = [&](Node node) {
        const std::size_t loop = m_loopOf[node];
        const auto found = stopsOnLoop.find(loop);
        return std::tuple(m_loopSizes[loop] > 1, found == stopsOnLoop.end() ? 0 : found->second.size(),
                          m_loopSizes[loop]);
    };
    const std::size_t patrolLoop = m_loopOf[std::ranges::max(reached, {}, merit)];

    Grid<PatrolGround> ground(m_maze.width(), m_maze.height(), PatrolGround::OutOfReach);
    for (const Node node : reached) {
        const Cell at = headingOf(node).cell;
        for (const Cell cell : {at, m_graph.landing(at)})
            ground[cell] =
                std::max(ground[cell], m_loopOf[node] == patrolLoop ? PatrolGround::OnLoop : PatrolGround::OffLoop);
    }
    return ground;
}

std::vector<Exits> PatrolWays::strayExitsFor(const std::vector<Cell>& stops) const {
    std::vector<char> leadsRound(m_loopOf.size());
    std::vector<Node> open;
    const auto reach = [&](Node node) {
        if (std::exchange(leadsRound[node], 1) == 0)
            open.push_back(node);
    };
    const std::set<Cell> allStops(stops.begin(), stops.end());
    for (const auto& [loop, passed] : stopsByLoop(stops))
        if (m_loopSizes[loop] > 1 && passed == allStops)
            reach(std::ranges::find(m_loopOf, loop) - m_loopOf.begin());
    while (!open.empty()) {
        const Node node = open.back();
        open.pop_back();
        forEachBefore(node, reach);
    }

    std::vector<Exits> strays(m_maze.size());
    for (const Cell cell : m_maze.cellsWhere([&](Cell any) { return canWalk(Walker::Ghost, m_maze[any]); })) {
        const Exits exits = exitsFrom(m_maze, cell, Walker::Ghost);
        Exits stray;
        for (const Direction exit : exits)
            if (leadsRound[nodeOf({m_graph.after(cell, exit), exit})] == 0)
                stray = stray.with(exit);
        strays[m_maze.indexOf(cell)] = stray == exits ? Exits() : stray;
    }
    return strays;
}

bool hasArrowAtMark(const Level& level) {
    const Maze& maze = level.maze;
    return std::ranges::any_of(level.noUp, [&](Cell mark) {
        const auto hasArrow = [&](Direction way) { return arrowOf(maze[maze.neighbor(mark, way)]).has_value(); };
        return maze.contains(mark) && (arrowOf(maze[mark]) || std::ranges::any_of(allDirections, hasArrow));
    });
}

std::map<std::size_t, std::vector<Exits>> strayExitsOf(const Level& level) {
    std::map<std::size_t, std::vector<Exits>> byGhost;
    std::optional<PatrolWays> ways;
    for (std::size_t index = 0; level.ghosts && index < level.ghosts->size(); ++index) {
        const std::vector<Cell>& stops = (*level.ghosts)[index].patrol;
        if (stops.empty())
            continue;
        if (!ways)
            ways.emplace(level);
        if (std::vector<Exits> strays = ways->strayExitsFor(stops);
            hasArrowAtMark(level) || !std::ranges::all_of(strays, &Exits::empty))
            byGhost[index] = std::move(strays);
    }
    return byGhost;
}

} // namespace mw
