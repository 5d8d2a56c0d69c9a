#include "engine/level/aim_rule.h"
#include "engine/level/move_graph.h"
#include "engine/level/obstacles.h"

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

} // namespace mw
