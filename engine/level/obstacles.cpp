#include "engine/level/checks.h"

#include "engine/level/move_graph.h"

namespace mw {
namespace {

/// The arrow that forbids a step, if one does.
std::optional<Cell> arrowAgainst(const Maze& maze, Cell from, Direction way) {
    for (const Cell cell : {from, maze.neighbor(from, way)})
        if (arrowOf(maze[cell]) == opposite(way))
            return cell;
    return std::nullopt;
}

} // namespace

Obstacles::Obstacles(const Survey& survey) : m_survey(survey), m_obstacle(survey.maze.width(), survey.maze.height()) {
    const Maze& maze = survey.maze;
    const MoveGraph graph(maze);
    for (const Signal letter : allSignals)
        m_sources[ordinal(letter)] = sourcesOf(maze, letter);

    std::vector<Cell> seen = maze.cellsWhere([&](Cell cell) { return survey.playerReaches(cell); });
    const auto blame = [&](Cell lost, Cell obstacle) {
        if (survey.playerReaches(lost) || m_obstacle[lost])
            return;
        m_obstacle[lost] = obstacle;
        seen.push_back(lost);
    };
    // First what signals alone would open: a move that leaves the player's reach can only be one into a gate.
    for (std::size_t next = 0; next < seen.size(); ++next)
        if (const Cell from = seen[next]; m_obstacle[from] || survey.reach->standsOn(from))
            graph.forEachMoveFrom(from, Walker::Player, OpenGates::all(),
                                  [&](Cell to) { blame(to, m_obstacle[from].value_or(to)); });
    // Then the rest of the floor that joins on: against an arrow, or past a portal.
    for (std::size_t next = 0; next < seen.size(); ++next) {
        const Cell from = seen[next];
        for (const Direction way : allDirections) {
            const Cell to = maze.neighbor(from, way);
            if (!canWalk(Walker::Player, maze[to]) || survey.playerReaches(to))
                continue;
            const Cell obstacle = m_obstacle[from].value_or(arrowAgainst(maze, from, way).value_or(from));
            blame(to, obstacle);
            blame(graph.landing(to), obstacle);
        }
    }
}

std::optional<Cell> Obstacles::before(const std::vector<Cell>& cells) const {
    const auto blocked = std::ranges::find_if(cells, [&](Cell cell) { return m_obstacle[cell].has_value(); });
    return blocked == cells.end() ? std::nullopt : m_obstacle[*blocked];
}

std::optional<Message> Obstacles::explain(const std::vector<Cell>& cells) const {
    const Maze& maze = m_survey.maze;
    const std::optional<Cell> obstacle = before(cells);
    if (!obstacle)
        return std::nullopt;
    const Tile tile = maze[*obstacle];
    if (!gateOf(tile))
        return Message{arrowOf(tile) ? mw::translatable("The arrow at %1, %2 keeps the player from here")
                                     : mw::translatable("The player never comes out of the portal at %1, %2"),
                       {std::to_string(obstacle->x), std::to_string(obstacle->y)}};

    const Signal signal = *gateOf(tile);
    const auto because = [&](const char* text) { return Message{text, {nameOf(signal)}}; };
    const std::vector<Cell>& sources = m_sources[ordinal(signal)];
    const bool comesOn = m_survey.signalsInReach().has(signal);
    if (shutterOf(tile))
        return because(mw::translatable("Shutter %1 bars the way here, and every walk to it turns its signal on"));
    if (sources.empty())
        return because(mw::translatable("Lock %1 bars the way here, and it has no key, switch or pulse"));
    if (m_survey.switched.has(signal))
        return because(comesOn ? mw::translatable("Lock %1 bars the way here, and no walk to it leaves its switch on")
                               : mw::translatable("Lock %1 bars the way here, and its switch is out of reach"));
    if (comesOn)
        return because(mw::translatable("Lock %1 bars the way here, and no walk leads to it from its key"));
    if (const std::optional<Cell> beforeKey = before(sources); beforeKey && lockOf(maze[*beforeKey]))
        return Message{mw::translatable("Lock %1 bars the way here, and its key is behind lock %2"),
                       {nameOf(signal), nameOf(*lockOf(maze[*beforeKey]))}};
    return because(mw::translatable("Lock %1 bars the way here, and its key is out of reach"));
}

std::optional<Cell> arrowOfTrap(const Survey& survey, const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
        for (const Direction way : allDirections)
            if (survey.reach->isTrap(cell) && survey.isSafe(survey.maze.neighbor(cell, way)))
                if (const std::optional<Cell> arrow = arrowAgainst(survey.maze, cell, way))
                    return arrow;
    return std::nullopt;
}

std::optional<Cell> gateOfTrap(const Survey& survey, const std::vector<Cell>& cells) {
    const Maze& maze = survey.maze;
    const SignalSet pulsed = pulsedSignals(survey.level.rules);
    for (const Cell cell : cells) {
        for (const Direction way : allDirections) {
            const Cell gate = maze.neighbor(cell, way);
            const std::optional<Signal> lock = lockOf(maze[gate]);
            if (!shutterOf(maze[gate]) && !(lock && survey.switched.has(*lock)))
                continue;
            for (unsigned bits = 0; bits < signalSetCount; ++bits)
                if (const SignalSet on = SignalSet::fromBits(bits);
                    survey.reach->isTrap(cell, on) && !OpenGates(on, pulsed).admit(maze[gate]))
                    return gate;
        }
    }
    return std::nullopt;
}

} // namespace mw
