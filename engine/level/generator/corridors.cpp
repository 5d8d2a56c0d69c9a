#include "engine/level/generator/corridors.h"

#include "engine/level/move_graph.h"

#include <utility>

namespace mw {
namespace {

void shuffleCells(std::vector<Cell>& cells, Random& random) {
    for (int left = static_cast<int>(cells.size()); left > 1; --left)
        std::swap(cells[left - 1], cells[random.below(left)]);
}

/// Opens a lattice and the region's rim, and then closes what is too much.
class RegionFiller {
public:
    RegionFiller(Maze maze, const std::vector<Cell>& region, Mirror mirror)
        : m_maze(std::move(maze)), m_mirror(mirror), m_isInside(m_maze.width(), m_maze.height()) {
        for (const Cell cell : region)
            for (const Cell twin : twinsOf(cell, m_maze, m_mirror))
                m_isInside[twin] =
                    m_maze.isInner(twin) && !isIndoors(m_maze[twin]) && !touches(m_maze, twin, Tile::House);
    }

    Maze fill(Random random, Cell overhang) {
        std::vector<Cell> cells = m_maze.cellsWhere([&](Cell cell) { return m_isInside[cell] != 0; });
        if (cells.empty())
            return m_maze;
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
        const std::vector<int> xs = corridorLines(left.x - overhang.x, right.x + overhang.x);
        const std::vector<int> ys = corridorLines(cells.front().y - overhang.y, cells.back().y + overhang.y);
        const auto isColumn = [&](int x) { return std::ranges::binary_search(xs, x); };
        const auto isRow = [&](int y) { return std::ranges::binary_search(ys, y); };
        for (const Cell cell : cells)
            m_maze[cell] = isRim(cell) || isColumn(cell.x) || isRow(cell.y) ? Tile::Dot : Tile::Wall;

        // Where two corridors lie side by side, the rim is the one to keep. If that leaves a knot, any order is tried.
        std::ranges::stable_partition(cells, [&](Cell cell) { return !isRim(cell); });
        const Maze opened = m_maze;
        for (int tries = 30; !closeFlaws(cells) && tries > 0; --tries) {
            m_maze = opened;
            shuffleCells(cells, random);
        }

        // Walling up stretches between crossings joins the lattice's plots into blocks.
        constexpr std::array blockTiles{10, 16, 22, 22, 28};
        shuffleCells(cells, random);
        for (const Cell cell : cells)
            if (isOpen(cell) && !isRim(cell) && (isColumn(cell.x - 1) || isRow(cell.y - 1)) && openSidesOf(cell) == 2)
                close(cell, blockTiles[random.below(blockTiles.size())]);
        return m_maze;
    }

private:
    bool isOpen(Cell cell) const { return canWalk(Walker::Player, m_maze[cell]); }
    int openSidesOf(Cell cell) const {
        return static_cast<int>(
            std::ranges::count_if(allDirections, [&](Direction way) { return isOpen(m_maze.neighbor(cell, way)); }));
    }
    bool isRim(Cell cell) const {
        const auto isShut = [&](Cell step) { return m_isInside[cell + step] == 0 && !isOpen(cell + step); };
        return std::ranges::any_of(diagonalOffsets, isShut) || std::ranges::any_of(directionOffsets, isShut);
    }
    bool isInOpenArea(Cell cell) const {
        return std::ranges::any_of(diagonalOffsets, [&](Cell step) {
            return isOpen(cell + step) && isOpen(cell + Cell{step.x, 0}) && isOpen(cell + Cell{0, step.y});
        });
    }
    std::size_t openParts() const {
        return regionsOf(m_maze, m_maze.cellsWhere([&](Cell cell) { return isOpen(cell); })).size();
    }

    /// The tiles that join `from`, nearest first. It stops soon after `most`, so its cost does not grow with the maze.
    template <typename Joins>
    std::vector<Cell> spread(Cell from, int most, Joins joins) {
        std::vector<Cell> cells{from};
        m_visits[from] = ++m_visit;
        for (int done = 0; done < std::ssize(cells) && std::ssize(cells) <= most; ++done)
            for (const Direction way : allDirections)
                if (const Cell next = m_maze.neighbor(cells[done], way); m_visits[next] != m_visit && joins(next))
                    m_visits[cells.emplace_back(next)] = m_visit;
        return cells;
    }

    /// Whether a short way leads round the stretch of `closed` that holds this cell.
    bool hasDetour(Cell cell, const std::vector<Cell>& closed) {
        std::vector<Cell> ends;
        spread(cell, m_maze.size(), [&](Cell at) {
            if (isOpen(at))
                ends.push_back(at);
            return std::ranges::find(closed, at) != closed.end();
        });
        if (!ends.empty())
            spread(ends.front(), 400, [&](Cell at) { return isOpen(at); });
        return std::ranges::all_of(ends, [&](Cell end) { return m_visits[end] == m_visit; });
    }

    /// False if an open area or a dead end is left.
    bool closeFlaws(const std::vector<Cell>& cells) {
        const auto isFlaw = [&](Cell cell) { return isOpen(cell) && (isInOpenArea(cell) || openSidesOf(cell) < 2); };
        for (bool hasClosed = true; std::exchange(hasClosed, false);)
            for (const Cell cell : cells)
                hasClosed |= isFlaw(cell) && close(cell, m_maze.size());
        return std::ranges::none_of(cells, isFlaw);
    }

    /// Walls up a tile, its reflections and the dead ends that this leaves. It does nothing if that would leave a dead
    /// end outside the region, make a block of more than `mostTiles`, or cut the maze in two.
    bool close(Cell cell, int mostTiles) {
        std::vector<Cell> closed = twinsOf(cell, m_maze, m_mirror);
        setTiles(m_maze, closed, Tile::Wall);
        bool isSound = true;
        for (std::size_t done = 0; done < closed.size(); ++done) {
            for (const Direction way : allDirections) {
                const Cell next = closed[done] + offset(way);
                if (!isOpen(next) || openSidesOf(next) > 1)
                    continue;
                isSound = isSound && m_isInside[next] != 0;
                if (isSound)
                    m_maze[closed.emplace_back(next)] = Tile::Wall;
            }
        }
        const auto isBlock = [&](Cell at) { return m_isInside[at] && !isOpen(at); };
        isSound = isSound && (mostTiles >= m_maze.size() || std::ssize(spread(cell, mostTiles, isBlock)) <= mostTiles);
        if (isSound &&
            std::ranges::all_of(twinsOf(cell, m_maze, m_mirror), [&](Cell twin) { return hasDetour(twin, closed); }))
            return true;
        const std::size_t parts = isSound ? openParts() : 0;
        setTiles(m_maze, closed, Tile::Dot);
        isSound = isSound && (parts == 1 || parts <= openParts());
        if (isSound)
            setTiles(m_maze, closed, Tile::Wall);
        return isSound;
    }

    Maze m_maze;
    Mirror m_mirror;
    Grid<char> m_isInside;
    /// The last spread() that came to each tile.
    Grid<int> m_visits{m_maze.width(), m_maze.height()};
    int m_visit = 0;
};

} // namespace

std::vector<Cell> twinsOf(Cell cell, const Maze& maze, Mirror mirror) {
    std::vector<Cell> twins = mirror.imagesOf(cell, maze);
    twins.push_back(cell);
    return twins;
}

bool isBuried(const Maze& maze, Cell cell) {
    return !anyInBox(cell - Cell{1, 1}, cell + Cell{1, 1},
                     [&](Cell at) { return maze.contains(at) && !isSolid(maze[at]); });
}

std::vector<int> corridorLines(int first, int last) {
    const int span = last - first;
    // An odd span has no middle line, so it needs an odd number of gaps.
    const int gaps = span % 2 == 1 ? span / 6 * 2 + 1 : std::max(1, (span + 1) / 3);
    std::vector<int> lines(gaps + 1);
    for (int line = 0; 2 * line <= gaps; ++line) {
        lines[line] = first + (line * span + gaps / 2) / gaps;
        lines[gaps - line] = first + last - lines[line];
    }
    return lines;
}

Maze withCorridors(Maze maze, const std::vector<Cell>& region, Mirror mirror, Seed seed, Cell overhang) {
    return RegionFiller(std::move(maze), region, mirror).fill(Random(seed), overhang);
}

} // namespace mw
