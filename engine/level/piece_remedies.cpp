#include "engine/level/digging.h"
#include "engine/level/obstacles.h"
#include "engine/level/remedies.h"

#include <iterator>
#include <tuple>

namespace mw {
namespace {

/// With a twin for a lone portal, across the maze from it.
std::optional<Level> withTwinAdded(const Level& level, Cell portal) {
    const Cell across = Cell{level.maze.width() - 1, level.maze.height() - 1} - portal;
    const std::optional<Cell> twin = freeTileNear(Survey(level), across, portal);
    return twin ? std::optional(withTiles(level, {*twin}, level.maze[portal])) : std::nullopt;
}

std::optional<Tile> portalThatStands(const Maze& maze, int times) {
    for (int number = 1; number <= portalNumbers; ++number)
        if (countOf(maze, portalTile(number)) == times)
            return portalTile(number);
    return std::nullopt;
}

/// Makes pairs of the extra portals. One that is left over joins a lone portal, or else gets a new twin.
std::optional<Level> withPortalsRenumbered(Level level, const std::vector<Cell>& extras) {
    for (std::size_t index = 0; index < extras.size(); index += 2) {
        const bool isLeftOver = index + 1 == extras.size();
        if (const std::optional<Tile> lone = portalThatStands(level.maze, 1); lone && isLeftOver)
            return withTiles(std::move(level), {extras[index]}, *lone);
        const std::optional<Tile> unused = portalThatStands(level.maze, 0);
        if (!unused)
            return std::nullopt;
        level.maze[extras[index]] = *unused;
        if (isLeftOver)
            return withTwinAdded(level, extras[index]);
        level.maze[extras[index + 1]] = *unused;
    }
    return level;
}

/// A tile and all like it that join on: a wide gate, or a run of arrows.
std::vector<Cell> runOfTiles(const Maze& maze, Cell first) {
    return cellsReached(floodFrom(maze, {first}, [&](Cell cell) { return maze[cell] == maze[first]; }));
}

std::optional<Cell> arrowAtFault(const Survey& survey, const Problem& problem) {
    if (!survey.reach)
        return std::nullopt;
    const std::optional<Cell> piece = problem.code == ProblemCode::Trap ? arrowOfTrap(survey, problem.tiles)
                                                                        : Obstacles(survey).before(problem.tiles);
    return piece && arrowOf(survey.maze[*piece]) ? piece : std::nullopt;
}

/// Changes the arrows at fault, one run after another, since a one-way corridor may have several. Returns how many.
template <typename Change>
int changeArrows(Level& level, const Problem& problem, Change change) {
    // Beyond this it is no longer the obvious fix.
    constexpr int mostRuns = 8;
    const Maze original = level.maze;
    int changed = 0;
    for (int runs = 0; runs < mostRuns; ++runs) {
        const std::optional<Cell> arrow = arrowAtFault(Survey(level), problem);
        if (!arrow || level.maze[*arrow] != original[*arrow])
            break;
        const std::vector<Cell> run = runOfTiles(original, *arrow);
        setTiles(level.maze, run, change(*arrowOf(original[*arrow])));
        changed += static_cast<int>(run.size());
    }
    return changed;
}

Fixes arrowFixes(const Level& level, const Problem& problem) {
    Fixes fixes;
    Level turned = level;
    const int turns = changeArrows(turned, problem, [](Direction way) { return arrowTile(opposite(way)); });
    // Turning the arrow of a room's only way in or out would just trade a trap for a sealed room.
    const Survey survey(turned);
    if (std::ranges::all_of(problem.tiles, [&](Cell cell) { return survey.isSafe(cell); }))
        fixes.push_back({{turns == 1 ? translatable("Turn the arrow round") : translatable("Turn the arrows round")},
                         std::move(turned)});
    Level cleared = level;
    const int removals = changeArrows(cleared, problem, [](Direction) { return Tile::Floor; });
    fixes.push_back(
        {{removals == 1 ? translatable("Remove the arrow") : translatable("Remove the arrows")}, std::move(cleared)});
    return fixes;
}

/// With every key and switch of a signal made `source`, and no pulse.
Level withSourcesAs(Level level, Signal signal, Tile source) {
    level.rules.pulse.erase(signal);
    setTiles(level.maze, sourcesOf(level.maze, signal), source);
    return level;
}

/// The signal that a problem's message names first.
Signal signalNamedIn(const Problem& problem) {
    return static_cast<Signal>(std::ranges::find(signalKeys, problem.message.arguments.front()) - signalKeys.begin());
}

/// Gives these tiles of one gate a source that is of use, on `place`, or else takes them away.
Fixes gateFixes(const Survey& survey, const std::vector<Cell>& gates, std::optional<Cell> place) {
    const bool isLock = lockOf(survey.maze[gates.front()]).has_value();
    const Signal signal = *gateOf(survey.maze[gates.front()]);
    const std::vector<Cell> keys = cellsOf(survey.maze, keyTile(signal));
    Fixes fixes;
    const auto propose = [&](const char* label, Level level) {
        fixes.push_back({{label, {nameOf(signal)}}, std::move(level)});
    };
    // Of several keys, each may serve a lock of its own.
    if (const bool moves = keys.size() == 1; place && isLock && !survey.switched.has(signal))
        propose(moves ? translatable("Move key %1 within reach") : translatable("Place key %1 within reach"),
                withTiles(withTiles(survey.level, moves ? keys : std::vector<Cell>(), Tile::Floor), {*place},
                          keyTile(signal)));
    if (place && keys.empty())
        propose(translatable("Add switch %1"), withTiles(survey.level, {*place}, switchTile(signal)));
    if (!isLock && !keys.empty())
        propose(translatable("Turn key %1 into a switch"), withSourcesAs(survey.level, signal, switchTile(signal)));
    propose(isLock ? translatable("Remove lock %1") : translatable("Remove shutter %1"),
            withTiles(survey.level, gates, Tile::Floor));
    return fixes;
}

} // namespace

std::vector<Cell> freeTiles(const Survey& survey) {
    const Maze& maze = survey.maze;
    std::vector<Cell> free =
        maze.cellsWhere([&](Cell cell) { return isPlainCorridor(maze[cell]) && survey.isSafe(cell); });
    for (const GhostSpec& ghost : survey.ghosts)
        if (ghost.start)
            std::erase_if(free,
                          [&](Cell cell) { return cell == ghost.start->cell() || cell == ghost.start->lowerCell(); });
    return free;
}

std::optional<Cell> freeTileNear(const Survey& survey, Cell wanted, Cell avoided) {
    constexpr int leastDistance = 3;
    const std::vector<Cell> free = freeTiles(survey);
    if (free.empty())
        return std::nullopt;
    return std::ranges::min(free, {}, [&](Cell cell) {
        return std::tuple(distanceSquared(cell, avoided) < leastDistance * leastDistance,
                          distanceSquared(cell, wanted));
    });
}

Fixes fixObstacle(const Survey& survey, const Problem& problem, Cell obstacle) {
    if (gateOf(survey.maze[obstacle]))
        return gateFixes(survey, runOfTiles(survey.maze, obstacle), freeTileNear(survey, obstacle, obstacle));
    if (arrowOf(survey.maze[obstacle]))
        return arrowFixes(survey.level, problem);
    return {{{translatable("Remove the pair of portals")},
             withTiles(survey.level, cellsOf(survey.maze, survey.maze[obstacle]), Tile::Floor)}};
}

Fixes fixPortal(const Survey& survey, const Problem& problem) {
    const bool isAlone = problem.tiles.size() == 1;
    const std::vector<Cell> extras(problem.tiles.begin() + (isAlone ? 0 : 2), problem.tiles.end());
    Fixes fixes;
    if (!isAlone) {
        if (std::optional<Level> level = withPortalsRenumbered(survey.level, extras))
            fixes.push_back({{translatable("Renumber all but the first two")}, std::move(*level)});
    } else if (std::optional<Level> level = withTwinAdded(survey.level, extras.front())) {
        fixes.push_back({{translatable("Add its twin")}, std::move(*level)});
    }
    fixes.push_back({{isAlone ? translatable("Remove the portal") : translatable("Remove all but the first two")},
                     withTiles(survey.level, extras, Tile::Floor)});
    return fixes;
}

Fixes fixMissingKey(const Survey& survey, const Problem& problem) {
    return gateFixes(survey, problem.tiles, freeTileNear(survey, problem.tiles.front(), problem.tiles.front()));
}

Fixes fixMissingLock(const Survey& survey, const Problem& problem) {
    const Signal signal = signalNamedIn(problem);
    const char* label = problem.tiles.empty()         ? translatable("Remove the pulse of signal %1")
                        : survey.switched.has(signal) ? translatable("Remove switch %1")
                                                      : translatable("Remove key %1");
    return {{{label, {nameOf(signal)}}, withSourcesAs(survey.level, signal, Tile::Floor)}};
}

Fixes fixMixedSignal(const Level& level, const Problem& problem) {
    const Signal signal = signalNamedIn(problem);
    Fixes fixes;
    for (const auto& [source, label] : {std::pair{switchTile(signal), translatable("Use only switches for signal %1")},
                                        {keyTile(signal), translatable("Use only keys for signal %1")}})
        if (countOf(level.maze, source) > 0)
            fixes.push_back({{label, {nameOf(signal)}}, withSourcesAs(level, signal, source)});
    if (level.rules.pulse.contains(signal))
        fixes.push_back({{translatable("Use only the pulse for signal %1"), {nameOf(signal)}},
                         withTiles(level, problem.tiles, Tile::Floor)});
    return fixes;
}

Fixes fixTrap(const Survey& survey, const Problem& problem) {
    Fixes fixes = arrowFixes(survey.level, problem);
    if (const std::optional<Cell> gate = gateOfTrap(survey, problem.tiles)) {
        // The new switch goes inside the trap.
        const auto inside =
            std::ranges::find_if(problem.tiles, [&](Cell cell) { return isPlainCorridor(survey.maze[cell]); });
        std::ranges::move(gateFixes(survey, runOfTiles(survey.maze, *gate),
                                    inside == problem.tiles.end() ? std::nullopt : std::optional(*inside)),
                          std::back_inserter(fixes));
    }
    // Round the arrows and gates, to floor from which the player always gets back.
    std::vector<Cell> sources = problem.tiles;
    std::erase_if(sources, [&](Cell cell) { return arrowOf(survey.maze[cell]) || gateOf(survey.maze[cell]); });
    Level opened = survey.level;
    if (digCorridor(opened.maze, sources, [&](Cell cell) { return survey.isSafe(cell); }))
        fixes.push_back({{translatable("Open a way out")}, std::move(opened)});
    return fixes;
}

} // namespace mw
