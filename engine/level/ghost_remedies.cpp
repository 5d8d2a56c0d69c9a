#include "engine/level/aim_rule.h"
#include "engine/level/digging.h"
#include "engine/level/ghost_list.h"
#include "engine/level/placement.h"
#include "engine/level/remedies.h"

#include <tuple>

namespace mw {
namespace {

/// The tile nearest to `wanted` from which a ghost can hunt: a free one, and not right by the player, if it can be.
std::optional<Spot> validGhostStart(const Survey& survey, Cell wanted) {
    constexpr int headStart = 4;
    const Maze& maze = survey.maze;
    const std::vector<Cell> valid = maze.cellsWhere(
        [&](Cell cell) { return survey.playerReaches(cell) && maze[cell] != Tile::Start && !isPiece(maze[cell]); });
    if (valid.empty())
        return std::nullopt;
    return Spot::at(std::ranges::min(valid, {}, [&](Cell cell) {
        return std::tuple(survey.fromPlayer[cell] < headStart,
                          std::ranges::count(survey.ghosts, std::optional(Spot::at(cell)), &GhostSpec::start),
                          distanceSquared(cell, wanted));
    }));
}

/// The tile of the ghost's loop that is nearest to a stop, and is no stop yet.
std::optional<Cell> nearestValidStop(const Survey& survey, const GhostSpec& ghost, Cell stop) {
    const std::vector<Heading> starts = firstHeadings(survey, ghost);
    if (starts.empty())
        return std::nullopt;
    const Grid<PatrolGround> ground = PatrolWays(survey.level).groundFor(starts, ghost.patrol);
    const std::vector<Cell> valid = ground.cellsWhere(
        [&](Cell cell) { return ground[cell] == PatrolGround::OnLoop && std::ranges::count(ghost.patrol, cell) == 0; });
    if (valid.empty())
        return std::nullopt;
    return std::ranges::min(valid, {}, [&](Cell cell) { return distanceSquared(cell, stop); });
}

/// Takes one suggestion after another, for as long as there are any.
std::string withSuggestionsTaken(std::string text) {
    for (std::size_t left = text.size(); left > 0; --left) {
        const auto rule = AimRule::parse(text);
        if (rule || rule.error().suggestion.empty())
            break;
        const TextSpan span = rule.error().span;
        text.replace(span.begin, span.end - span.begin, rule.error().suggestion);
    }
    return text;
}

Cell topMiddleOf(const Maze& maze) {
    return {maze.width() / 2, 0};
}

} // namespace

Fixes fixGhost(const Survey& survey, const Problem& problem) {
    const GhostIndex ghost = problem.ghost;
    const Cell at = problem.tiles.empty() ? topMiddleOf(survey.maze) : problem.tiles.front();
    Fixes fixes;
    if (problem.code != ProblemCode::GhostStart) {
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
    if (const std::optional<Spot> start = validGhostStart(survey, at)) {
        fixes.push_back({{translatable("Move the ghost")}, survey.level});
        ownGhosts(fixes.back().result)[ghost].start = start;
    }
    fixes.push_back({{translatable("Remove the ghost")}, survey.level});
    removeGhost(fixes.back().result, ghost);
    return fixes;
}

Fixes fixAim(const Level& level, const KeyPath& key) {
    const auto ruleIn = [&](Level& changed) -> std::optional<std::string>& {
        GhostSpec& ghost = ownGhosts(changed)[std::stoul(key[1])];
        return key[2] == "chase" ? ghost.chase : ghost.scatter;
    };
    Level mended = level;
    std::optional<std::string>& rule = ruleIn(mended);
    rule = withSuggestionsTaken(rule.value_or(""));
    const Message label{translatable("Write “%1”"), {*rule}};
    Level without = level;
    ruleIn(without).reset();
    return {{label, std::move(mended)}, {{translatable("Remove the rule")}, std::move(without)}};
}

Fixes fixPatrol(const Survey& survey, const KeyPath& key) {
    const GhostIndex index = std::stoul(key[1]);
    const GhostSpec& ghost = survey.ghosts[index];
    Fixes fixes;
    const auto propose = [&](Message label) -> std::vector<Cell>& {
        fixes.push_back({std::move(label), survey.level});
        return ownGhosts(fixes.back().result)[index].patrol;
    };
    if (std::ssize(ghost.patrol) > mostPatrolStops) {
        propose({translatable("Keep the first %1 stops"), {std::to_string(mostPatrolStops)}}).resize(mostPatrolStops);
    } else if (isPatrolLengthAllowed(ghost)) {
        const int place = std::stoi(key[3]);
        if (const std::optional<Cell> stop = nearestValidStop(survey, ghost, ghost.patrol[place]))
            propose({translatable("Move the stop")})[place] = *stop;
        if (std::ssize(ghost.patrol) > leastPatrolStops) {
            std::vector<Cell>& patrol = propose({translatable("Remove the stop")});
            patrol.erase(patrol.begin() + place);
        }
    }
    propose({translatable("Remove the patrol")}).clear();
    return fixes;
}

Fixes fixNoGhosts(const Survey& survey) {
    Level level = survey.level;
    if (countOf(survey.maze, Tile::House) > 0) {
        level.ghosts.reset();
        return {{{translatable("Add four ghosts")}, std::move(level)}};
    }
    level.ghosts = {{Personality::Hunter, validGhostStart(survey, topMiddleOf(survey.maze))}};
    return {{{translatable("Add a ghost")}, std::move(level)}};
}

} // namespace mw
