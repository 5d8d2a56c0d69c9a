#include "engine/level/checks.h"
#include "engine/level/move_graph.h"
#include "engine/level/placement.h"

namespace mw {
namespace {

/// Null if the start is sound.
const char* startFault(const Survey& survey, const GhostSpec& ghost) {
    const Maze& maze = survey.maze;
    if (!ghost.start)
        return translatable("Ghost %1 has nowhere to start: give it a start, or build a house");
    const Cell cell = ghost.start->cell();
    const Cell lower = ghost.start->lowerCell();
    if (!maze.contains(cell) || !maze.contains(lower))
        return translatable("Ghost %1 starts outside the maze");
    if (isSolid(maze[cell]) || isSolid(maze[lower]))
        return translatable("Ghost %1 starts in a wall");
    if (lockOf(maze[cell]) || lockOf(maze[lower]))
        return translatable("Ghost %1 starts in a lock");
    if (cell != lower && (steersWalkers(maze[cell]) || steersWalkers(maze[lower])))
        return translatable("Ghost %1 starts half on an arrow or a portal");
    if (!canHoldGhost(maze, *ghost.start))
        return translatable("Ghost %1 starts between tiles that it cannot walk between");
    if (maze[cell] == Tile::Start)
        return translatable("Ghost %1 starts on the player");
    if (maze[cell] == Tile::Door && survey.outOfHouse[cell] == unreachable)
        return translatable("Ghost %1 starts in a door that leads nowhere");
    return nullptr;
}

/// Where a ghost first roams: its start, or outside the nearest door. None in a sealed house.
std::optional<Cell> firstRoams(const Survey& survey, Cell cell) {
    const auto stepsOut = [&](Direction way) { return survey.outOfHouse[survey.maze.neighbor(cell, way)]; };
    while (isIndoors(survey.maze[cell])) {
        if (survey.outOfHouse[cell] == unreachable)
            return std::nullopt;
        cell = survey.maze.neighbor(cell, std::ranges::min(allDirections, {}, stepsOut));
    }
    return cell;
}

} // namespace

void checkGhosts(const Survey& survey, Problems& problems) {
    if (survey.ghosts.empty())
        problems.push_back({ProblemCode::NoGhosts, {translatable("The maze has no ghosts")}});

    // Only a ghost outside the player's own corridors needs this second flood.
    std::optional<DistanceField> throughGates;
    const auto reachesPlayer = [&](Cell from) {
        if (survey.starts.empty() || survey.playerReaches(from))
            return true;
        if (!throughGates) {
            // Among pieces, a ghost may meet the player somewhere and yet never get to the start.
            const std::vector<Cell> goals =
                survey.reach ? survey.maze.cellsWhere([&](Cell cell) { return survey.playerReaches(cell); })
                             : survey.starts;
            throughGates = MoveGraph(survey.maze).distancesTo(goals, Walker::Ghost, survey.keysInReach());
        }
        return (*throughGates)[from] != unreachable;
    };

    for (std::size_t index = 0; index < survey.ghosts.size(); ++index) {
        const GhostSpec& ghost = survey.ghosts[index];
        const auto report = [&](ProblemCode code, const char* text) {
            Problem problem{code, {text, {std::to_string(index + 1)}}};
            if (ghost.start && survey.maze.contains(ghost.start->cell()))
                problem.tiles = {ghost.start->cell()};
            if (survey.level.ghosts)
                problem.key = {"ghosts", std::to_string(index)};
            problems.push_back(std::move(problem));
        };
        if (const char* fault = startFault(survey, ghost))
            report(ProblemCode::GhostStart, fault);
        else if (const auto outside = firstRoams(survey, ghost.start->cell()); outside && !reachesPlayer(*outside))
            report(ProblemCode::GhostSealed, translatable("Ghost %1 can never reach the player"));
    }
}

} // namespace mw
