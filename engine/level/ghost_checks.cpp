#include "engine/level/aim_rule.h"
#include "engine/level/checks.h"
#include "engine/level/furnish.h"
#include "engine/level/move_graph.h"
#include "engine/level/patrol_ways.h"
#include "engine/level/placement.h"

#include <tuple>

namespace mw {
namespace {

/// Null if the start is valid.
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
        return translatable("Ghost %1 starts half on an arrow, a portal or a shutter");
    if (!canHoldGhost(maze, *ghost.start))
        return translatable("Ghost %1 starts between tiles that it cannot walk between");
    if (maze[cell] == Tile::Start)
        return translatable("Ghost %1 starts on the player");
    if (maze[cell] == Tile::Door && survey.outOfHouse[cell] == unreachable)
        return translatable("Ghost %1 starts in a door that leads nowhere");
    return nullptr;
}

/// Where a ghost first roams: its start, or outside the nearest door. None in a sealed house.
std::optional<Heading> firstRoams(const Survey& survey, const GhostSpec& ghost) {
    Heading at{ghost.start->cell(), ghost.facing};
    const auto stepsOut = [&](Direction way) { return survey.outOfHouse[survey.maze.neighbor(at.cell, way)]; };
    while (isIndoors(survey.maze[at.cell])) {
        if (survey.outOfHouse[at.cell] == unreachable)
            return std::nullopt;
        at.facing = std::ranges::min(allDirections, {}, stepsOut);
        at.cell = survey.maze.neighbor(at.cell, at.facing);
    }
    return at;
}

std::vector<Cell> startTileOf(const Maze& maze, const GhostSpec& ghost) {
    if (!ghost.start || !maze.contains(ghost.start->cell()))
        return {};
    return {ghost.start->cell()};
}

const char* stopFault(Tile tile, PatrolGround ground) {
    if (isSolid(tile))
        return translatable("Stop %2 of ghost %1 is in a wall");
    if (isIndoors(tile))
        return translatable("Stop %2 of ghost %1 is in the house or its door");
    if (ground == PatrolGround::OutOfReach)
        return translatable("Ghost %1 cannot get to its stop %2");
    return translatable("Ghost %1 can get to its stop %2, but not round to it again by way of the others");
}

/// The tile nearest to `wanted` from which a ghost can hunt: a free one, and not right by the player, if it can be.
std::optional<Spot> validGhostStart(const Survey& survey, Cell wanted) {
    constexpr int headStart = 4;
    const Maze& maze = survey.maze;
    const std::vector<Cell> valid = maze.cellsWhere(
        [&](Cell cell) { return survey.playerReaches(cell) && maze[cell] != Tile::Start && !isPiece(maze[cell]); });
    const std::optional<Cell> best = cheapestOf(valid, [&](Cell cell) {
        return std::tuple(survey.fromPlayer[cell] < headStart,
                          std::ranges::count(survey.ghosts, std::optional(Spot::at(cell)), &GhostSpec::start),
                          distanceSquared(cell, wanted));
    });
    return best ? std::optional(Spot::at(*best)) : std::nullopt;
}

/// How a ghost may first roam. Empty if its start is at fault, or its house is sealed.
std::vector<Heading> firstHeadings(const Survey& survey, const GhostSpec& ghost) {
    const std::optional<Heading> first =
        startFault(survey, ghost) == nullptr ? firstRoams(survey, ghost) : std::nullopt;
    if (!first)
        return {};
    const Cell lower = ghost.start->lowerCell();
    if (first->cell != ghost.start->cell() || first->cell == lower)
        return {*first};
    // Between two tiles, it walks on to the one that it faces.
    const Direction onward = lower.y == first->cell.y ? Direction::Right : Direction::Down;
    std::vector<Heading> headings{{first->cell, onward}, {lower, opposite(onward)}};
    std::erase_if(headings, [&](Heading heading) { return heading.facing == opposite(ghost.facing); });
    return headings;
}

/// The tile of the ghost's loop that is nearest to a stop, and is no stop yet.
std::optional<Cell> nearestValidStop(const Survey& survey, const GhostSpec& ghost, Cell stop) {
    const std::vector<Heading> starts = firstHeadings(survey, ghost);
    if (starts.empty())
        return std::nullopt;
    const Grid<PatrolGround> ground = PatrolWays(survey.level).groundFor(starts, ghost.patrol);
    const std::vector<Cell> valid = ground.cellsWhere(
        [&](Cell cell) { return ground[cell] == PatrolGround::OnLoop && std::ranges::count(ghost.patrol, cell) == 0; });
    return cheapestOf(valid, [&](Cell cell) { return distanceSquared(cell, stop); });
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

void checkAims(const Survey& survey, Problems& problems) {
    for (std::size_t index = 0; index < survey.ghosts.size(); ++index) {
        const GhostSpec& ghost = survey.ghosts[index];
        for (const auto& [key, text] : {std::pair{"chase", ghost.chase}, {"scatter", ghost.scatter}}) {
            const auto rule = AimRule::parse(text.value_or("player"));
            if (rule && (!rule->namesPatrol() || !ghost.patrol.empty()))
                continue;
            const Message noPatrol{translatable("The rule says “patrol”, but the ghost has no patrol")};
            const KeyPath path{"ghosts", std::to_string(index), key};
            problems.push_back({ProblemCode::BadAim, rule ? noPatrol : rule.error().message,
                                startTileOf(survey.maze, ghost), path,
                                rule ? text->find("patrol") : rule.error().span.begin});
        }
    }
}

void checkPatrols(const Survey& survey, Problems& problems) {
    std::optional<PatrolWays> ways;
    for (std::size_t index = 0; index < survey.ghosts.size(); ++index) {
        const GhostSpec& ghost = survey.ghosts[index];
        if (!isPatrolLengthAllowed(ghost))
            continue;
        const std::vector<Heading> starts = firstHeadings(survey, ghost);
        if (starts.empty())
            continue;
        if (!ways)
            ways.emplace(survey.level);
        const Grid<PatrolGround> ground = ways->groundFor(starts, ghost.patrol);
        for (std::size_t place = 0; place < ghost.patrol.size(); ++place) {
            const Cell stop = ghost.patrol[place];
            if (survey.maze.contains(stop) && ground[stop] != PatrolGround::OnLoop)
                problems.push_back({ProblemCode::PatrolUnreachable,
                                    {stopFault(survey.maze[stop], ground[stop]),
                                     {std::to_string(index + 1), std::to_string(place + 1)}},
                                    {stop},
                                    {"ghosts", std::to_string(index), "patrol", std::to_string(place)}});
        }
    }
}

void checkGhosts(const Survey& survey, Problems& problems) {
    if (survey.ghosts.empty() && !survey.goal.needsGhosts())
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
            throughGates = MoveGraph(survey.maze).distancesTo(goals, Walker::Ghost, survey.gatesInReach());
        }
        return (*throughGates)[from] != unreachable;
    };

    for (std::size_t index = 0; index < survey.ghosts.size(); ++index) {
        const GhostSpec& ghost = survey.ghosts[index];
        const auto report = [&](ProblemCode code, const char* text) {
            Problem problem{code, {text, {std::to_string(index + 1)}}, startTileOf(survey.maze, ghost)};
            problem.ghost = index;
            if (survey.level.ghosts)
                problem.key = {"ghosts", std::to_string(index)};
            problems.push_back(std::move(problem));
        };
        if (const char* fault = startFault(survey, ghost))
            report(ProblemCode::GhostStart, fault);
        else if (const auto outside = firstRoams(survey, ghost); outside && !reachesPlayer(outside->cell))
            report(ProblemCode::GhostSealed, translatable("Ghost %1 can never reach the player"));
    }
}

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
