#include "engine/level/checks.h"
#include "engine/level/furnish.h"
#include "engine/level/move_graph.h"
#include "engine/level/placement.h"

#include <tuple>
#include <utility>

namespace mw {
namespace {

/// One problem for each connected region of `cells` that has tiles which `isAtFault`.
void reportRegions(
    const Maze& maze, const std::vector<Cell>& cells, ProblemCode code, const char* text, Problems& problems,
    const CellTest& isAtFault = [](Cell) { return true; }) {
    for (std::vector<Cell>& region : regionsOf(maze, cells)) {
        std::erase_if(region, [&](Cell cell) { return !isAtFault(cell); });
        if (!region.empty())
            problems.push_back({code, {text}, std::move(region)});
    }
}

DistanceField ghostReach(const Survey& survey) {
    std::vector<Cell> starts;
    for (const GhostSpec& ghost : survey.ghosts)
        if (ghost.start && canHoldGhost(survey.maze, *ghost.start))
            starts.push_back(ghost.start->cell());
    const Maze& maze = survey.maze;
    const MoveGraph graph(maze);
    // Ghosts cross a house as eyes, but obey the pieces outside it.
    const auto asFloor = [&](Cell cell) { return isIndoors(maze[cell]) ? Tile::Floor : maze[cell]; };
    DistanceField field = floodAlong(maze, std::move(starts), [&](Cell from, auto visit) {
        for (const Direction way : allDirections)
            if (canStep(Walker::Ghost, maze[from], asFloor(maze.neighbor(from, way)), way, survey.gatesInReach()))
                visit(graph.after(from, way));
    });
    // A portal that is only passed through counts.
    maze.forEachCell([&](Cell cell) { field[cell] = std::min(field[cell], field[graph.landing(cell)]); });
    return field;
}

/// Arrows make no dead end: a one-way corridor has one exit, but two ends. A gate that never opens is a wall.
bool isDeadEnd(const Survey& survey, Cell cell) {
    if (!survey.playerReaches(cell) || portalOf(survey.maze[cell]) || survey.maze[cell] == Tile::Exit)
        return false;
    int sides = 0;
#pragma GCC unroll 4
    for (const Direction way : allDirections)
        sides += survey.playerReaches(survey.maze.neighbor(cell, way)) ? 1 : 0;
    return sides == 1;
}

std::vector<Cell> openAreaCells(const Survey& survey) {
    const Maze& maze = survey.maze;
    Grid<char> inArea(maze.width(), maze.height());
    maze.forEachCell([&](Cell cell) {
        if (!survey.playerReaches(cell))
            return;
        const Cell right = maze.neighbor(cell, Direction::Right);
        const std::array block{cell, right, maze.neighbor(cell, Direction::Down),
                               maze.neighbor(right, Direction::Down)};
        if (std::ranges::all_of(block, [&](Cell part) { return survey.playerReaches(part); }))
            for (const Cell part : block)
                inArea[part] = 1;
    });
    return maze.cellsWhere([&](Cell cell) { return inArea[cell] != 0; });
}

bool hasGhostWhere(const Survey& survey, const CellTest& test) {
    return std::ranges::any_of(survey.ghosts, [&](const GhostSpec& ghost) {
        return ghost.start && survey.maze.contains(ghost.start->cell()) && test(ghost.start->cell());
    });
}

/// The sides on which a tile touches the walker's floor, whichever way an arrow points.
Exits openSides(const Maze& maze, Cell cell, Walker walker) {
    Exits sides;
    for (const Direction way : allDirections)
        if (canWalk(walker, maze[maze.neighbor(cell, way)]))
            sides = sides.with(way);
    return sides;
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

void checkStartAndDots(const Survey& survey, Problems& problems) {
    if (survey.starts.empty())
        problems.push_back({ProblemCode::NoStart, {translatable("The maze has no player start (P)")}});
    else if (spotsOf(survey.maze, Tile::Start).size() > 1)
        problems.push_back(
            {ProblemCode::ManyStarts, {translatable("The maze has more than one player start")}, survey.starts});
    if (survey.goal.needsADot() && edibleCount(survey.maze) == 0)
        problems.push_back({ProblemCode::NoDots, {translatable("The maze has no dots to eat")}});
}

void checkReach(const Survey& survey, Problems& problems) {
    if (survey.starts.empty())
        return;
    const Maze& maze = survey.maze;
    const auto isPrize = [&](Cell cell) { return isEdible(maze[cell]) || maze[cell] == Tile::Fruit; };
    const auto isExit = [&](Cell cell) { return maze[cell] == Tile::Exit; };
    // A gate that stays shut is a wall, not lost floor.
    std::vector<Cell> lost = maze.cellsWhere([&](Cell cell) {
        return !survey.playerReaches(cell) && canWalk(Walker::Ghost, maze[cell]) && !gateOf(maze[cell]);
    });
    if (lost.empty())
        return;

    const std::optional<Obstacles> obstacles = survey.reach ? std::optional(Obstacles(survey)) : std::nullopt;
    const auto report = [&](ProblemCode code, const char* plainText, std::vector<Cell>& region) {
        const std::optional<Message> reason = obstacles ? obstacles->explain(region) : std::nullopt;
        problems.push_back({code, reason.value_or(Message{plainText}), std::move(region)});
    };

    for (std::vector<Cell>& region : regionsOf(maze, lost)) {
        std::erase_if(region, [&](Cell cell) { return !isPrize(cell); });
        if (region.empty())
            continue;
        const bool hasDots = std::ranges::any_of(region, [&](Cell cell) { return isEdible(maze[cell]); });
        const char* dots = region.size() == 1 ? translatable("The player cannot reach this dot")
                                              : translatable("The player cannot reach these dots");
        report(ProblemCode::UnreachableDot, hasDots ? dots : translatable("The player cannot reach the fruit spot"),
               region);
    }

    const DistanceField fromGhosts = ghostReach(survey);
    std::erase_if(lost, [&](Cell cell) { return fromGhosts[cell] != unreachable && !isExit(cell); });
    for (std::vector<Cell>& region : regionsOf(maze, lost)) {
        std::erase_if(region, isPrize);
        const char* text = std::ranges::any_of(region, isExit)
                               ? translatable("The player cannot reach this exit")
                               : translatable("Neither the player nor a ghost can reach this floor");
        if (!region.empty())
            report(ProblemCode::UnreachableTile, text, region);
    }
}

void checkHouses(const Survey& survey, Problems& problems) {
    const Maze& maze = survey.maze;
    const std::vector<Cell> house = cellsOf(maze, Tile::House);
    reportRegions(maze, house, ProblemCode::HouseSealed, translatable("This house has no door onto open floor"),
                  problems, [&](Cell cell) { return survey.outOfHouse[cell] == unreachable; });
    reportRegions(maze, house, ProblemCode::HouseOpen,
                  translatable("The house touches open floor here, with no door between"), problems,
                  [&](Cell cell) { return !openSides(maze, cell, Walker::Ghost).empty(); });

    const auto touchesHouse = [&](Cell door) { return touches(maze, door, Tile::House); };
    for (std::vector<Cell>& door : regionsOf(maze, cellsOf(maze, Tile::Door)))
        if (survey.outOfHouse[door.front()] == unreachable || std::ranges::none_of(door, touchesHouse))
            problems.push_back({ProblemCode::DoorUnused,
                                {translatable("This door does not join a house to open floor")},
                                std::move(door)});
}

void checkTunnels(const Survey& survey, Problems& problems) {
    const Maze& maze = survey.maze;
    std::vector<Cell> unpaired = cellsOf(maze, Tile::Tunnel);
    std::erase_if(unpaired, [&](Cell cell) {
        return std::ranges::all_of(partnersOf(maze, cell),
                                   [&](Cell partner) { return canWalk(Walker::Ghost, maze[partner]); });
    });
    reportRegions(maze, unpaired, ProblemCode::TunnelUnpaired,
                  translatable("This tunnel faces a closed tile on the opposite edge"), problems);
}

void checkCorridors(const Survey& survey, Problems& problems) {
    const Maze& maze = survey.maze;
    const std::vector<Cell> deadEnds = maze.cellsWhere([&](Cell cell) { return isDeadEnd(survey, cell); });
    reportRegions(maze, deadEnds, ProblemCode::DeadEnd, translatable("A dead end, where a ghost can trap the player"),
                  problems);
    reportRegions(maze, openAreaCells(survey), ProblemCode::OpenArea,
                  translatable("An open area, where ghosts may circle instead of chasing"), problems);
}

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
