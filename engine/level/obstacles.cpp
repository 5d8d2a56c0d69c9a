#include "engine/level/obstacles.h"

#include "engine/level/move_graph.h"

namespace mw {
namespace {

/// One reason, said of each thing that can be out of reach. Whole sentences, so that they can be translated.
struct LostWording {
    const char* dot;
    const char* dots;
    const char* place;

    const char* of(const Maze& maze, const std::vector<Cell>& cells) const {
        if (std::ranges::none_of(cells, [&](Cell cell) { return isEdible(maze[cell]); }))
            return place;
        return cells.size() == 1 ? dot : dots;
    }
};

constexpr LostWording lostToArrow{translatable("The arrow at %1, %2 keeps the player from this dot"),
                                  translatable("The arrow at %1, %2 keeps the player from these dots"),
                                  translatable("The arrow at %1, %2 keeps the player from this place")};
constexpr LostWording lostToPortal{
    translatable("This dot is past the portal at %1, %2, where the player never comes out"),
    translatable("These dots are past the portal at %1, %2, where the player never comes out"),
    translatable("This place is past the portal at %1, %2, where the player never comes out")};
constexpr LostWording lostToMissingKey{translatable("This dot is behind lock %1, whose key is missing"),
                                       translatable("These dots are behind lock %1, whose key is missing"),
                                       translatable("This place is behind lock %1, whose key is missing")};
constexpr LostWording lostToLockedKey{translatable("This dot is behind lock %1, whose key is behind lock %2"),
                                      translatable("These dots are behind lock %1, whose key is behind lock %2"),
                                      translatable("This place is behind lock %1, whose key is behind lock %2")};
constexpr LostWording lostToSealedKey{translatable("This dot is behind lock %1, whose key is out of reach"),
                                      translatable("These dots are behind lock %1, whose key is out of reach"),
                                      translatable("This place is behind lock %1, whose key is out of reach")};
constexpr LostWording lostToStrandedKey{
    translatable("This dot is behind lock %1, and no way leads from its key to the lock"),
    translatable("These dots are behind lock %1, and no way leads from its key to the lock"),
    translatable("This place is behind lock %1, and no way leads from its key to the lock")};
constexpr LostWording lostToSealedSwitch{translatable("This dot is behind lock %1, whose switch is out of reach"),
                                         translatable("These dots are behind lock %1, whose switch is out of reach"),
                                         translatable("This place is behind lock %1, whose switch is out of reach")};
constexpr LostWording lostToSwitchedLock{
    translatable("This dot is behind lock %1, which is always switched shut when the player gets there"),
    translatable("These dots are behind lock %1, which is always switched shut when the player gets there"),
    translatable("This place is behind lock %1, which is always switched shut when the player gets there")};
constexpr LostWording lostToShutter{
    translatable("This dot is behind shutter %1, and every way to the shutter turns its signal on"),
    translatable("These dots are behind shutter %1, and every way to the shutter turns its signal on"),
    translatable("This place is behind shutter %1, and every way to the shutter turns its signal on")};

/// The arrow that forbids a step, if one does.
std::optional<Cell> arrowAgainst(const Maze& maze, Cell from, Direction way) {
    for (const Cell cell : {from, maze.neighbor(from, way)})
        if (arrowOf(maze[cell]) == opposite(way))
            return cell;
    return std::nullopt;
}

/// Not so on a portal that is only passed through.
bool playerStandsOn(const Reach& reach, Cell cell) {
    for (unsigned bits = 0; bits < signalSetCount; ++bits)
        if (reach.reaches(cell, SignalSet::fromBits(bits)))
            return true;
    return false;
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
        if (const Cell from = seen[next]; m_obstacle[from] || playerStandsOn(*survey.reach, from))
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
    if (const std::optional<Signal> shutter = shutterOf(maze[*obstacle]))
        return Message{lostToShutter.of(maze, cells), {nameOf(*shutter)}};
    const std::optional<Signal> lock = lockOf(maze[*obstacle]);
    if (!lock)
        return Message{(arrowOf(maze[*obstacle]) ? lostToArrow : lostToPortal).of(maze, cells),
                       {std::to_string(obstacle->x), std::to_string(obstacle->y)}};

    const std::vector<Cell>& keys = m_sources[ordinal(*lock)];
    if (keys.empty())
        return Message{lostToMissingKey.of(maze, cells), {nameOf(*lock)}};
    const bool comesOn = m_survey.signalsInReach().has(*lock);
    if (switchOf(maze[keys.front()]))
        return Message{(comesOn ? lostToSwitchedLock : lostToSealedSwitch).of(maze, cells), {nameOf(*lock)}};
    if (comesOn)
        return Message{lostToStrandedKey.of(maze, cells), {nameOf(*lock)}};
    if (const std::optional<Cell> beforeKey = before(keys); beforeKey && lockOf(maze[*beforeKey]))
        return Message{lostToLockedKey.of(maze, cells), {nameOf(*lock), nameOf(*lockOf(maze[*beforeKey]))}};
    return Message{lostToSealedKey.of(maze, cells), {nameOf(*lock)}};
}

std::optional<Cell> arrowOfTrap(const Survey& survey, const std::vector<Cell>& cells) {
    const Reach& reach = *survey.reach;
    for (const Cell cell : cells) {
        for (const Direction way : allDirections) {
            const Cell next = survey.maze.neighbor(cell, way);
            if (!reach.isTrap(cell) || !reach.reaches(next) || reach.isTrap(next))
                continue;
            if (const std::optional<Cell> arrow = arrowAgainst(survey.maze, cell, way))
                return arrow;
        }
    }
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
