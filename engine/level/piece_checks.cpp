#include "engine/level/aim_rule.h"
#include "engine/level/checks.h"
#include "engine/level/furnish.h"
#include "engine/level/move_graph.h"

#include <iterator>
#include <tuple>

namespace mw {
namespace {

Message trapMessage(const Survey& survey, const std::vector<Cell>& trap, bool keysWouldHelp) {
    if (const std::optional<Cell> gate = keysWouldHelp ? gateOfTrap(survey, trap) : std::nullopt)
        return {lockOf(survey.maze[*gate])
                    ? translatable("Lock %1 at %2, %3 can shut the player in here, with no way to open it")
                    : translatable("Shutter %1 at %2, %3 can shut the player in here, with no way to open it"),
                {nameOf(*gateOf(survey.maze[*gate])), std::to_string(gate->x), std::to_string(gate->y)}};
    if (survey.isEscape())
        return {translatable("A player who comes here may be cut off from every exit")};
    const std::optional<Cell> arrow = arrowOfTrap(survey, trap);
    if (!arrow)
        return {keysWouldHelp
                    ? translatable("A player who comes here without the right key cannot get back to the start")
                    : translatable("A player who comes here can never get back to the start")};
    return {keysWouldHelp
                ? translatable("Past the arrow at %1, %2, a player without the right key cannot get back to the start")
                : translatable("Past the arrow at %1, %2, the player can never get back to the start"),
            {std::to_string(arrow->x), std::to_string(arrow->y)}};
}

bool isReadByAGhost(const Survey& survey, Signal signal) {
    return std::ranges::any_of(survey.ghosts, [&](const GhostSpec& ghost) {
        return rulesInForce(ghost, survey.level.rules).signalsRead().has(signal);
    });
}

/// Each of its problems has the signal's letter as its first argument.
void checkSignal(const Survey& survey, Signal signal, const std::vector<Cell>& pieces, Problems& problems) {
    std::vector<Cell> sources;
    std::vector<Cell> gates;
    for (const Cell piece : pieces)
        if (signalOf(survey.maze[piece]) == signal)
            (gateOf(survey.maze[piece]) ? gates : sources).push_back(piece);
    const auto has = [&](Tile tile) {
        return std::ranges::any_of(pieces, [&](Cell piece) { return survey.maze[piece] == tile; });
    };
    const bool hasKey = has(keyTile(signal));
    const bool hasPulse = survey.level.rules.pulse.contains(signal);
    const int kinds = int{hasKey} + int{survey.switched.has(signal)} + int{hasPulse};
    const auto report = [&](ProblemCode code, const char* text, const std::vector<Cell>& tiles) {
        problems.push_back({code, {text, {nameOf(signal)}}, tiles, hasPulse ? keyOfPulse(signal) : KeyPath()});
    };

    if (kinds > 1)
        report(ProblemCode::SignalMixed,
               translatable("Signal %1 can have keys, switches or a pulse, but not two of these"), sources);
    else if (kinds == 0 && !gates.empty())
        report(ProblemCode::KeyMissing,
               has(lockTile(signal)) ? translatable("Lock %1 has no key, switch or pulse, so it never opens")
                                     : translatable("Shutter %1 has no key, switch or pulse, so it never shuts"),
               gates);
    else if (kinds == 1 && gates.empty() && !isReadByAGhost(survey, signal))
        report(ProblemCode::LockMissing,
               hasKey     ? translatable("Key %1 has no lock to open")
               : hasPulse ? translatable("The pulse of signal %1 has no lock or shutter to work")
                          : translatable("Switch %1 has no lock or shutter to work"),
               sources);
}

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

void checkPieces(const Survey& survey, Problems& problems) {
    if (!survey.hasPieces && survey.level.rules.pulse.empty())
        return;
    const std::vector<Cell> pieces = survey.maze.cellsWhere([&](Cell cell) { return isPiece(survey.maze[cell]); });
    for (int number = 1; number <= portalNumbers; ++number) {
        std::vector<Cell> ends = pieces;
        std::erase_if(ends, [&](Cell piece) { return survey.maze[piece] != portalTile(number); });
        if (ends.size() == 1)
            problems.push_back(
                {ProblemCode::PortalUnpaired, {translatable("Portal %1 has no twin"), {std::to_string(number)}}, ends});
        else if (ends.size() > 2)
            problems.push_back({ProblemCode::PortalUnpaired,
                                {translatable("Portal %1 stands %2 times, but portals come in pairs"),
                                 {std::to_string(number), std::to_string(ends.size())}},
                                ends});
    }
    for (const Signal signal : allSignals)
        checkSignal(survey, signal, pieces, problems);
}

void checkTraps(const Survey& survey, Problems& problems) {
    if (!survey.reach)
        return;
    const Maze& maze = survey.maze;
    const std::vector<Cell> traps = maze.cellsWhere([&](Cell cell) { return survey.reach->isTrap(cell); });
    if (traps.empty())
        return;
    const DistanceField homeward =
        MoveGraph(maze).distancesTo(survey.isEscape() ? cellsOf(maze, Tile::Exit) : survey.starts, Walker::Player);
    for (const std::vector<Cell>& region : regionsOf(maze, traps)) {
        const bool keysWouldHelp =
            std::ranges::all_of(region, [&](Cell cell) { return homeward[cell] != unreachable; });
        problems.push_back({ProblemCode::Trap, trapMessage(survey, region, keysWouldHelp), region});
    }
}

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
    return cheapestOf(freeTiles(survey), [&](Cell cell) {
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
