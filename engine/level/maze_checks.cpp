#include "engine/level/checks.h"
#include "engine/level/digging.h"
#include "engine/level/move_graph.h"
#include "engine/level/obstacles.h"
#include "engine/level/placement.h"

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

} // namespace

Exits openSides(const Maze& maze, Cell cell, Walker walker) {
    Exits sides;
    for (const Direction way : allDirections)
        if (canWalk(walker, maze[maze.neighbor(cell, way)]))
            sides = sides.with(way);
    return sides;
}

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

} // namespace mw
