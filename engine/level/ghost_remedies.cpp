#include "engine/level/digging.h"
#include "engine/level/ghost_list.h"
#include "engine/level/placement.h"
#include "engine/level/remedies.h"

#include <tuple>

namespace mw {
namespace {

/// The tile nearest to `wanted` from which a ghost can hunt: a free one, and not right by the player, if it can be.
std::optional<Spot> soundGhostStart(const Survey& survey, Cell wanted) {
    constexpr int headStart = 4;
    const Maze& maze = survey.maze;
    const std::vector<Cell> sound = maze.cellsWhere(
        [&](Cell cell) { return survey.playerReaches(cell) && maze[cell] != Tile::Start && !isPiece(maze[cell]); });
    if (sound.empty())
        return std::nullopt;
    return Spot::at(std::ranges::min(sound, {}, [&](Cell cell) {
        return std::tuple(survey.fromPlayer[cell] < headStart,
                          std::ranges::count(survey.ghosts, std::optional(Spot::at(cell)), &GhostSpec::start),
                          distanceSquared(cell, wanted));
    }));
}

Cell topMiddleOf(const Maze& maze) {
    return {maze.width() / 2, 0};
}

} // namespace

Fixes fixGhost(const Survey& survey, const Problem& problem) {
    const GhostIndex ghost = std::stoul(problem.message.arguments.front()) - 1;
    const Cell at = problem.tiles.empty() ? topMiddleOf(survey.maze) : problem.tiles.front();
    Fixes fixes;
    if (problem.code == ProblemCode::GhostSealed) {
        // The ghost's own part of the maze ends where a piece may stop it.
        const DistanceField range = floodFrom(survey.maze, {at}, [&](Cell cell) {
            return canWalk(Walker::Eyes, survey.maze[cell]) && !steersWalkers(survey.maze[cell]);
        });
        fixes.push_back({{translatable("Open the fewest walls")}, survey.level});
        digCorridor(fixes.back().result.maze, range.cellsWhere([&](Cell cell) {
            return range[cell] != unreachable && !isIndoors(survey.maze[cell]);
        }),
                    [&](Cell cell) { return survey.playerReaches(cell); });
    }
    if (const std::optional<Spot> start = soundGhostStart(survey, at)) {
        fixes.push_back({{translatable("Move the ghost")}, survey.level});
        ownGhosts(fixes.back().result)[ghost].start = start;
    }
    fixes.push_back({{translatable("Remove the ghost")}, survey.level});
    removeGhost(fixes.back().result, ghost);
    return fixes;
}

Fixes fixNoGhosts(const Survey& survey) {
    Level level = survey.level;
    if (countOf(survey.maze, Tile::House) > 0) {
        level.ghosts.reset();
        return {{{translatable("Add four ghosts")}, std::move(level)}};
    }
    level.ghosts = {{Personality::Hunter, soundGhostStart(survey, topMiddleOf(survey.maze))}};
    return {{{translatable("Add a ghost")}, std::move(level)}};
}

} // namespace mw
