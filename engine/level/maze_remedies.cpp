#include "engine/level/digging.h"
#include "engine/level/move_graph.h"
#include "engine/level/obstacles.h"
#include "engine/level/remedies.h"

#include <tuple>
#include <utility>

namespace mw {
namespace {

bool hasGhostWhere(const Survey& survey, const CellTest& test) {
    return std::ranges::any_of(survey.ghosts, [&](const GhostSpec& ghost) {
        return ghost.start && survey.maze.contains(ghost.start->cell()) && test(ghost.start->cell());
    });
}

/// Walls up a dead end's corridor as far as the junction, the start or a piece.
Level withStubFilled(Level level, const std::vector<Cell>& ends) {
    Maze& maze = level.maze;
    for (Cell cell : ends) {
        while (maze[cell] != Tile::Start && !isPiece(maze[cell]) && openSides(maze, cell, Walker::Player).isSingle()) {
            maze[cell] = Tile::Wall;
            cell = maze.neighbor(cell, openSides(maze, cell, Walker::Player).first());
        }
    }
    return level;
}

} // namespace

Fixes fixSealedRegion(const Survey& survey, const Problem& problem) {
    const Maze& maze = survey.maze;
    Fix opened{{translatable("Open the fewest walls")}, survey.level};
    connectToPlayer(opened.result.maze, problem.tiles, pulsedSignals(survey.level.rules));

    const bool hasDots = std::ranges::any_of(problem.tiles, [&](Cell cell) { return isEdible(maze[cell]); });
    const Fix emptied{{hasDots ? translatable("Remove the dots") : translatable("Remove the fruit spot")},
                      withTiles(survey.level, problem.tiles, Tile::Floor)};
    if (const std::optional<Cell> obstacle = survey.reach ? Obstacles(survey).before(problem.tiles) : std::nullopt) {
        Fixes fixes = fixObstacle(survey, problem, *obstacle);
        fixes.push_back(opened);
        if (problem.code == ProblemCode::UnreachableDot)
            fixes.push_back(emptied);
        return fixes;
    }

    const DistanceField forGhosts = distancesFrom(maze, problem.tiles, Walker::Eyes);
    const auto isInRegion = [&](Cell cell) { return forGhosts[cell] != unreachable; };
    if (problem.code == ProblemCode::UnreachableDot && hasGhostWhere(survey, isInRegion))
        return {opened, emptied};
    if (maze[problem.tiles.front()] == Tile::Exit && hasGhostWhere(survey, isInRegion))
        return {opened, {{translatable("Remove the exit")}, emptied.result}};

    // A portal's twin goes with it.
    const MoveGraph graph(maze);
    const std::vector<Cell> region = cellsReached(floodAlong(maze, problem.tiles, [&](Cell cell, auto visit) {
        visit(graph.landing(cell));
        for (const Direction way : openSides(maze, cell, Walker::Ghost))
            if (!survey.playerReaches(maze.neighbor(cell, way)))
                visit(maze.neighbor(cell, way));
    }));
    const bool hasPieces = std::ranges::any_of(region, [&](Cell cell) { return isPiece(maze[cell]); });
    return {opened,
            {{hasPieces ? translatable("Turn it to void, with its pieces") : translatable("Turn it to void")},
             withTiles(survey.level, region, Tile::Void)}};
}

Fixes fixNoStart(const Survey& survey) {
    const Maze& maze = survey.maze;
    const Cell usual{maze.width() / 2, maze.height() * 3 / 4};
    const auto regions = regionsOf(maze, maze.cellsWhere([&](Cell cell) { return survey.playerReaches(cell); }));
    const auto drawbacks = [&](Cell cell) {
        return std::tuple(isPiece(maze[cell]), hasGhostWhere(survey, [&](Cell start) { return start == cell; }),
                          !isPlainCorridor(maze[cell]), distanceSquared(cell, usual));
    };
    const auto largest = std::ranges::max_element(regions, {}, [](const auto& region) { return region.size(); });
    const Cell start = regions.empty() ? usual : std::ranges::min(*largest, {}, drawbacks);
    return {{{translatable("Place a start")}, withTiles(survey.level, {start}, Tile::Start)}};
}

Fixes fixManyStarts(const Survey& survey) {
    const std::vector<Spot> spots = spotsOf(survey.maze, Tile::Start);
    const auto keeping = [&](Spot spot) {
        return withTiles(withTiles(survey.level, survey.starts, Tile::Floor), {spot.lowerCell(), spot.cell()},
                         Tile::Start);
    };
    return {{{translatable("Keep the first")}, keeping(spots.front())},
            {{translatable("Keep the last")}, keeping(spots.back())}};
}

Fixes fixSealedHouse(const Survey& survey, const Problem& problem) {
    const Maze& maze = survey.maze;
    std::vector<Cell> house = problem.tiles;
    const Cell topMiddle{(house.front().x + house.back().x) / 2, house.front().y};
    std::ranges::stable_sort(house, {}, [&](Cell cell) { return distanceSquared(cell, topMiddle); });

    Fixes fixes;
    const auto walls = fewestWalls(
        maze, house, [&](Cell cell) { return survey.playerReaches(cell); },
        [&](Cell cell) { return maze[cell] == Tile::House; });
    if (walls) {
        Level level = survey.level;
        for (const Cell wall : *walls)
            level.maze[wall] = touches(maze, wall, Tile::House) ? Tile::Door : Tile::Floor;
        // With no wall to put it in, the door takes a tile of the house itself.
        const auto open =
            std::ranges::find_if(house, [&](Cell cell) { return !openSides(maze, cell, Walker::Ghost).empty(); });
        if (open != house.end() && walls->empty())
            level.maze[*open] = Tile::Door;
        fixes.push_back({{translatable("Add a door")}, std::move(level)});
    }
    fixes.push_back({{translatable("Remove the house")}, withTiles(survey.level, house, Tile::Wall)});
    return fixes;
}

Fixes fixOpenHouse(const Survey& survey, const Problem& problem) {
    std::vector<Cell> outside;
    for (const Cell cell : problem.tiles)
        for (const Direction way : openSides(survey.maze, cell, Walker::Ghost))
            outside.push_back(survey.maze.neighbor(cell, way));
    const Message wall{translatable("Close it with wall")};
    const Message door{translatable("Make it a door")};
    return {{wall, withTiles(survey.level, outside, Tile::Wall)},
            {wall, withTiles(survey.level, problem.tiles, Tile::Wall)},
            {door, withTiles(survey.level, outside, Tile::Door)},
            {door, withTiles(survey.level, problem.tiles, Tile::Door)}};
}

Fixes fixTunnel(const Survey& survey, const Problem& problem) {
    Level opened = survey.level;
    for (const Cell cell : problem.tiles) {
        for (const Cell partner : partnersOf(survey.maze, cell)) {
            if (canWalk(Walker::Ghost, survey.maze[partner]))
                continue;
            opened.maze[partner] = Tile::Tunnel;
            // Searched with this end shut, so that the way leads inward and not back across the seam.
            opened.maze[cell] = Tile::Wall;
            digCorridor(opened.maze, {partner}, [&](Cell goal) { return survey.playerReaches(goal); });
            opened.maze[cell] = Tile::Tunnel;
        }
    }
    return {{{translatable("Open the other end")}, std::move(opened)},
            {{translatable("Close this end")}, withTiles(survey.level, problem.tiles, Tile::Wall)}};
}

Fixes fixDeadEnd(const Survey& survey, const Problem& problem) {
    const Message open{translatable("Open it")};
    Fixes fixes;
    // The way in is shut during the search, so that it finds another. Each first step is tried by itself.
    for (const Direction way : allDirections) {
        Level level = survey.level;
        for (const Cell end : problem.tiles) {
            const Cell first = level.maze.neighbor(end, way);
            if (!isSolid(level.maze[first]) || !partnersOf(level.maze, first).empty())
                continue;
            Maze& maze = level.maze;
            const Tile endTile = std::exchange(maze[end], Tile::Door);
            maze[first] = endTile == Tile::Dot ? Tile::Dot : Tile::Floor;
            digCorridor(maze, {first},
                        [&](Cell goal) { return survey.playerReaches(goal) && distanceSquared(goal, end) > 1; });
            maze[end] = endTile;
        }
        fixes.push_back({open, std::move(level)});
    }
    fixes.push_back({{translatable("Wall it up")}, withStubFilled(survey.level, problem.tiles)});
    return fixes;
}

Fixes fixOpenArea(const Survey& survey, const Problem& problem) {
    Fixes fixes;
    // Every block of two by two has one tile of each parity.
    for (const Cell parity : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        std::vector<Cell> pillars = problem.tiles;
        std::erase_if(pillars, [&](Cell cell) {
            return Cell{cell.x % 2, cell.y % 2} != parity || survey.maze[cell] == Tile::Start ||
                   isPiece(survey.maze[cell]);
        });
        fixes.push_back({{translatable("Break it up with walls")}, withTiles(survey.level, pillars, Tile::Wall)});
    }
    return fixes;
}

} // namespace mw
