#include "engine/level/generator/carver.h"

#include "engine/level/generator/blocks.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

/// The lines that corridors may run on, from 1 to 1 + span. Small mazes get thinner walls, to have enough blocks.
std::vector<int> latticeLines(int span, int leastGaps, Random& random) {
    const int gaps = std::max(leastGaps, span / 3);
    std::vector<int> lines{1};
    for (int gap = 0, spare = span % gaps; gap < gaps; ++gap) {
        // Thin walls go first, which keeps them away from the house.
        const int draw = span / gaps < 3 ? gaps - gap - 1 : random.below(gaps - gap);
        const int extra = draw < spare ? 1 : 0;
        spare -= extra;
        lines.push_back(lines.back() + span / gaps + extra);
    }
    return lines;
}

std::vector<int> mirroredLines(int width, Random& random) {
    const int middleGap = width % 2 == 0 ? 3 : width < 25 ? 2 : 4;
    const int span = (width - 3 - middleGap) / 2;
    std::vector<int> lines = latticeLines(span, std::max(3, (span + random.below(2)) / 3), random);
    for (std::size_t line = lines.size(); line-- > 0;)
        lines.push_back(width - 1 - lines[line]);
    return lines;
}

class Carver {
public:
    Carver(int width, int height, Random& random)
        : m_random(random), m_maze(width, height, Tile::Wall), m_xs(mirroredLines(width, random)),
          m_ys(latticeLines(height - 3, 7, random)),
          m_plan(planBlocks(static_cast<int>(m_xs.size()) - 1, static_cast<int>(m_ys.size()) - 1, random)) {}

    Maze carve() {
        carveCorridors();
        carveTunnels();
        buildHouse();
        placeStart();
        placeEnergizer({0, m_maze.height() / 8});
        placeEnergizer({0, m_maze.height() * 4 / 5});
        hollowBays();
        return m_maze;
    }

private:
    /// The top left corner of a plot.
    Cell cornerOf(Cell plot) const { return {m_xs[plot.x], m_ys[plot.y]}; }

    void setMirrored(Cell cell, Tile tile) { m_maze[cell] = m_maze[{m_maze.width() - 1 - cell.x, cell.y}] = tile; }
    Cell middleOf(int y) const { return {m_maze.width() / 2, y}; }

    void carveCorridors() {
        for (int y = 0; y < std::ssize(m_ys); ++y) {
            for (int x = 0; x < std::ssize(m_xs); ++x) {
                if (m_plan.at({x, y}) != m_plan.at({x, y - 1}))
                    fillBox(m_maze, cornerOf({x, y}), cornerOf({x + 1, y}), Tile::Dot);
                if (m_plan.at({x, y}) != m_plan.at({x - 1, y}))
                    fillBox(m_maze, cornerOf({x, y}), cornerOf({x, y + 1}), Tile::Dot);
            }
        }
    }

    /// One for each stretch of the side, through a bay if the stretch has one that is deep enough.
    void carveTunnels() {
        const int lines = m_plan.plots.height() - 1;
        const int count = std::max(1, (lines + m_random.below(8)) / 7);
        for (int tunnel = 0; tunnel < count; ++tunnel) {
            const int first = 2 + lines * tunnel / count;
            const int end = lines * (tunnel + 1) / count;
            int line = first + m_random.below(end - first);
            for (int other = first; other < end; ++other)
                if (m_maze[cornerOf({0, other})] == Tile::Wall)
                    line = other;
            for (Cell cell{0, m_ys[line]}; m_maze[cell] == Tile::Wall; ++cell.x)
                setMirrored(cell, Tile::Tunnel);
        }
    }

    void buildHouse() {
        const Cell first = cornerOf({m_plan.middleColumn() - 1, m_plan.houseRow});
        const Cell last = cornerOf({m_plan.middleColumn() + 2, m_plan.houseRow + 2});
        fillBox(m_maze, first, last, Tile::Floor);
        fillBox(m_maze, first + Cell{1, 1}, last - Cell{1, 1}, Tile::Wall);
        fillBox(m_maze, first + Cell{2, 2}, last - Cell{2, 2}, Tile::House);
        setMirrored(middleOf(first.y + 1), Tile::Door);
        setMirrored(middleOf(last.y), Tile::Fruit);
    }

    /// The first crossing of the middle that is two plots below the house. The bottom corridor always is one.
    void placeStart() {
        int line = std::min(m_plan.houseRow + 4, m_plan.plots.height());
        while (m_maze[middleOf(m_ys[line])] != Tile::Dot)
            ++line;
        setMirrored(middleOf(m_ys[line]), Tile::Start);
    }

    void placeEnergizer(Cell near) {
        const auto remoteness = [near](Cell cell) { return 2 * std::abs(cell.x - near.x) + std::abs(cell.y - near.y); };
        setMirrored(std::ranges::min(cellsOf(m_maze, Tile::Dot), {}, remoteness), Tile::Energizer);
    }

    /// Leaves only the wall that lines a corridor.
    void hollowBays() {
        for (const Cell plot : m_plan.plots.cellsWhere([this](Cell at) { return m_plan.at(at) == Block::Outside; })) {
            const Cell first = cornerOf(plot) - Cell{1, 1};
            const Cell last = cornerOf(plot + Cell{1, 1}) + Cell{1, 1};
            for (int y = first.y; y <= last.y; ++y)
                for (int x = first.x; x <= last.x; ++x)
                    if (isBuried({x, y}))
                        m_maze[{x, y}] = Tile::Void;
        }
    }

    bool isBuried(Cell cell) const {
        for (int y = cell.y - 1; y <= cell.y + 1; ++y)
            for (int x = cell.x - 1; x <= cell.x + 1; ++x)
                if (m_maze.contains({x, y}) && !isSolid(m_maze[{x, y}]))
                    return false;
        return true;
    }

    Random& m_random;
    Maze m_maze;
    std::vector<int> m_xs;
    std::vector<int> m_ys;
    BlockPlan m_plan;
};

} // namespace

Maze carveMaze(int width, int height, Random& random) {
    return Carver(width, height, random).carve();
}

} // namespace mw
