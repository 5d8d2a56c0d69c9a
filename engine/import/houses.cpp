#include "engine/import/draft.h"

#include "engine/formats/translate.h"
#include "engine/level/furnish.h"
#include "engine/level/move_graph.h"

#include <algorithm>
#include <set>

namespace mw {
namespace {

bool listHolds(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

/// A pen that the player could walk into.
struct OpenPen {
    std::vector<Cell> floor;
    std::vector<Cell> opening;
};

class PenFinder {
public:
    PenFinder(const Draft& draft, Cell outdoors) : m_maze(draft.maze), m_outdoors(outdoors) {
        for (const GhostSpec& ghost : draft.ghosts)
            m_ghostStarts.insert(ghost.start->cell());
    }

    std::ptrdiff_t ghostsIn(const std::vector<Cell>& cells) const {
        return std::ranges::count_if(cells, [&](Cell cell) { return m_ghostStarts.contains(cell); });
    }

    /// Of the pens round a start, the one with most ghosts, and of those the smallest.
    std::optional<OpenPen> penAround(Cell start) const {
        const auto merit = [&](const OpenPen& pen) { return std::pair(ghostsIn(pen.floor), -std::ssize(pen.floor)); };
        std::optional<OpenPen> best;
        for (const Cell cell : spread(start, [&](Cell next) { return isBare(next); })) {
            for (const Direction along : {Direction::Right, Direction::Down}) {
                OpenPen pen{{}, openingAt(cell, along)};
                if (pen.opening.empty() || listHolds(pen.opening, start))
                    continue;
                pen.floor =
                    spread(start, [&](Cell next) { return !isSolid(m_maze[next]) && !listHolds(pen.opening, next); });
                if (isPen(pen, along) && (!best || merit(pen) > merit(*best)))
                    best = std::move(pen);
            }
        }
        return best;
    }

private:
    bool isBare(Cell cell) const { return m_maze[cell] == Tile::Floor && cell != m_outdoors; }

    /// Stops once it holds more than a pen could, so that it costs the same in any size of maze.
    std::vector<Cell> spread(Cell start, const CellTest& isOpen) const {
        std::vector<Cell> cells{start};
        for (std::size_t done = 0; done < cells.size() && cells.size() <= maxPenTiles; ++done)
            for (const Direction direction : allDirections)
                if (const Cell next = m_maze.neighbor(cells[done], direction); isOpen(next) && !listHolds(cells, next))
                    cells.push_back(next);
        return cells;
    }

    /// The bare floor from wall to wall that starts at `first`; empty if there is none.
    std::vector<Cell> openingAt(Cell first, Direction along) const {
        if (!isSolid(m_maze[m_maze.neighbor(first, opposite(along))]))
            return {};
        std::vector<Cell> cells;
        for (Cell cell = first; !isSolid(m_maze[cell]); cell = m_maze.neighbor(cell, along)) {
            if (!isBare(cell) || cells.size() == maxOpeningTiles)
                return {};
            cells.push_back(cell);
        }
        return cells;
    }

    /// Whether closing the opening would cut off the pen and nothing else.
    bool opensToward(const OpenPen& pen, Direction out) const {
        return std::ranges::all_of(pen.opening, [&](Cell cell) {
            const Cell front = m_maze.neighbor(cell, out);
            const Cell back = m_maze.neighbor(cell, opposite(out));
            return canWalk(Walker::Player, m_maze[front]) && !listHolds(pen.floor, front) &&
                   (isSolid(m_maze[back]) || listHolds(pen.floor, back));
        });
    }

    bool isPen(const OpenPen& pen, Direction along) const {
        if (pen.floor.size() > maxPenTiles || !std::ranges::all_of(pen.floor, [&](Cell cell) { return isBare(cell); }))
            return false;
        const bool isCorridor =
            std::ranges::all_of(pen.floor, [&](Cell cell) { return isSolid(m_maze[m_maze.neighbor(cell, along)]); });
        const Direction across = isHorizontal(along) ? Direction::Up : Direction::Left;
        return !isCorridor && (opensToward(pen, across) || opensToward(pen, opposite(across)));
    }

    const Maze& m_maze;
    Cell m_outdoors;
    std::set<Cell> m_ghostStarts;
};

/// Makes houses of pens behind gates, and of open ones. Left as they are, greedy ghosts would circle in either kind of
/// pen for ever.
void housePens(Draft& draft, Cell outdoors) {
    Maze& maze = draft.maze;
    const PenFinder finder(draft, outdoors);
    const DistanceField player = distancesFrom(maze, {outdoors}, Walker::Player);
    const DistanceField ghosts = distancesFrom(maze, {outdoors}, Walker::Ghost);
    const auto isBehindGates = [&](Cell cell) { return ghosts[cell] != unreachable && player[cell] == unreachable; };
    for (const std::vector<Cell>& pen : regionsOf(maze, maze.cellsWhere(isBehindGates)))
        if (pen.size() <= maxPenTiles && finder.ghostsIn(pen) > 0 &&
            std::ranges::none_of(pen, [&](Cell cell) { return isEdible(maze[cell]); }))
            setTiles(maze, pen, Tile::House);

    for (std::size_t index = 0; index < std::min<std::size_t>(draft.ghosts.size(), maxGhosts); ++index) {
        const Cell start = draft.ghosts[index].start->cell();
        if (!maze.contains(start) || maze[start] != Tile::Floor || player[start] == unreachable)
            continue;
        if (const std::optional<OpenPen> pen = finder.penAround(start)) {
            setTiles(maze, pen->floor, Tile::House);
            setTiles(maze, pen->opening, Tile::Door);
        }
    }
}

void houseFloorBehindDoors(Maze& maze, Cell outdoors) {
    const DistanceField ghosts = distancesFrom(maze, {outdoors}, Walker::Ghost);
    const DistanceField eyes = distancesFrom(maze, {outdoors}, Walker::Eyes);
    maze.forEachCell([&](Cell cell) {
        Tile& tile = maze[cell];
        if (eyes[cell] == unreachable && isIndoors(tile))
            tile = tile == Tile::Door ? Tile::Wall : Tile::Floor;
        else if (eyes[cell] != unreachable && ghosts[cell] == unreachable && tile != Tile::Door)
            tile = Tile::House;
    });
    const auto isExposed = [&](Cell cell) {
        return maze[cell] == Tile::House && !exitsFrom(maze, cell, Walker::Ghost).empty();
    };
    setTiles(maze, maze.cellsWhere(isExposed), Tile::Door);
    for (const std::vector<Cell>& door : regionsOf(maze, cellsOf(maze, Tile::Door)))
        if (std::ranges::none_of(door, [&](Cell cell) { return touches(maze, cell, Tile::House); }))
            setTiles(maze, door, Tile::Gate);
}

} // namespace

void findHouses(Draft& draft, Cell outdoors) {
    const Maze before = draft.maze;
    const bool hasDoors = std::ranges::any_of(before.values(), isIndoors);
    if (!hasDoors)
        housePens(draft, outdoors);
    houseFloorBehindDoors(draft.maze, outdoors);

    const auto noteChange = [&](const QString& note, auto isChange) {
        const std::vector<Cell> changed = before.cellsWhere(
            [&](Cell cell) { return before[cell] != draft.maze[cell] && isChange(before[cell], draft.maze[cell]); });
        if (!changed.empty())
            draft.notes << note.arg(changed.size());
    };
    noteChange(hasDoors ? tr("Tiles behind a door that became the ghost house: %1.")
                        : tr("Tiles of the ghosts' pen that became their house: %1."),
               [](Tile, Tile now) { return now == Tile::House; });
    noteChange(tr("Tiles at the way out of the house that became its door: %1."),
               [](Tile, Tile now) { return now == Tile::Door; });
    noteChange(tr("Dots and fruit spots dropped from the house: %1."),
               [](Tile old, Tile) { return isEdible(old) || old == Tile::Fruit; });
    noteChange(tr("Door or house tiles with no house behind them that became gates: %1."),
               [](Tile, Tile now) { return now == Tile::Gate; });
    noteChange(tr("Door or house tiles dropped for being walled in: %1."),
               [](Tile, Tile now) { return now == Tile::Wall || now == Tile::Floor; });
}

} // namespace mw
