#include "engine/level/furnish.h"

#include "engine/level/checks.h"
#include "engine/level/placement.h"
#include "engine/level/reach.h"

#include <deque>

namespace mw {
namespace {

std::optional<HousePlot> freePlotNear(const Maze& maze, Cell wanted) {
    const auto isFree = [&](Cell middle) {
        const HousePlot plot = housePlotAt(maze, middle);
        return !anyInBox(plot.first, plot.last, [&](Cell cell) { return isPiece(maze[cell]); });
    };
    const auto distance = [&](Cell cell) { return distanceSquared(cell, wanted); };
    const std::optional<Cell> middle = isFree(wanted) ? wanted : cheapestOf(maze.cellsWhere(isFree), distance);
    return middle ? std::optional(housePlotAt(maze, *middle)) : std::nullopt;
}

void buildHouse(Maze& maze, const HousePlot& plot) {
    maze.forEachCell([&](Cell cell) {
        const int depth = plot.depthOf(cell);
        if (depth > 1)
            maze[cell] = Tile::House;
        else if (depth == 0 && !canWalk(Walker::Player, maze[cell]))
            maze[cell] = Tile::Floor;
        else if (depth == 1 || isIndoors(maze[cell]))
            maze[cell] = Tile::Wall;
    });
    plot.markMiddle(maze, plot.first.y + 1, Tile::Door);
}

} // namespace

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

Level withDotsFilled(Level level) {
    const Survey survey(level);
    for (const Cell cell : cellsOf(level.maze, Tile::Floor))
        if (survey.playerReaches(cell))
            level.maze[cell] = Tile::Dot;
    return level;
}

Level withDotsCleared(Level level) {
    setTiles(level.maze, cellsOf(level.maze, Tile::Dot), Tile::Floor);
    return level;
}

HousePlot housePlotAt(const Maze& maze, Cell middle) {
    // Its width is even where the maze's is, so that it can stand in the very middle.
    const Cell size{leastMazeForHouse.x - 1 - maze.width() % 2, leastMazeForHouse.y - 2};
    // A house one tile off the middle is a slip of the hand, and spoils a symmetric maze.
    if (std::abs(2 * middle.x - (maze.width() - 1)) <= 2)
        middle.x = maze.width() / 2;
    const Cell first{std::clamp(middle.x - size.x / 2, 1, maze.width() - 1 - size.x),
                     std::clamp(middle.y - size.y / 2, 1, maze.height() - 1 - size.y)};
    return {first, first + size - Cell{1, 1}};
}

bool hasRoomForHouse(const Maze& maze) {
    return maze.width() >= leastMazeForHouse.x && maze.height() >= leastMazeForHouse.y;
}

Level withHouseStamped(Level level, Cell middle) {
    Maze& maze = level.maze;
    const std::optional<HousePlot> free = hasRoomForHouse(maze) ? freePlotNear(maze, middle) : std::nullopt;
    if (!free)
        return level;
    const HousePlot plot = *free;
    const bool hadStart = countOf(maze, Tile::Start) > 0;
    buildHouse(maze, plot);
    if (hadStart && countOf(maze, Tile::Start) == 0)
        plot.markMiddle(maze, plot.last.y, Tile::Start);
    connectToPlayer(maze, {plot.first}, pulsedSignals(level.rules));
    std::erase_if(level.noUp, [&](Cell mark) { return plot.depthOf(mark) > 0; });

    if (level.ghosts) {
        for (GhostSpec& ghost : *level.ghosts)
            ghost.start.reset();
        if (level.ghosts->empty())
            level.ghosts.reset();
    }
    return level;
}

} // namespace mw
