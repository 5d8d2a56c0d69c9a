#pragma once

#include "engine/level/checks.h"

// Which piece is to blame, for the messages and the fixes alike. All of it needs a survey that has a Reach.
namespace mw {

/// For each tile out of the player's reach, the first gate, arrow or portal in the way. None where only walls are.
class Obstacles {
public:
    explicit Obstacles(const Survey& survey);

    /// The obstacle before the first of these tiles that has one.
    std::optional<Cell> before(const std::vector<Cell>& cells) const;
    /// Why the player cannot reach these tiles, if a piece is the reason.
    std::optional<Message> explain(const std::vector<Cell>& cells) const;

private:
    const Survey& m_survey;
    Grid<std::optional<Cell>> m_obstacle;
    std::array<std::vector<Cell>, allSignals.size()> m_sources;
};

/// An arrow that bars a step from one of these tiles, where it is a trap, to one that is not.
std::optional<Cell> arrowOfTrap(const Survey& survey, const std::vector<Cell>& cells);

/// A shutter, or a switch's lock, that is shut beside one of these tiles while the player is trapped there.
std::optional<Cell> gateOfTrap(const Survey& survey, const std::vector<Cell>& cells);

/// A signal's keys and switches.
inline std::vector<Cell> sourcesOf(const Maze& maze, Signal signal) {
    return maze.cellsWhere([&](Cell cell) { return sourceOf(maze[cell]) == signal; });
}

/// A signal's letter, as messages spell it: "B".
inline std::string nameOf(Signal letter) {
    return {glyphOf(lockTile(letter))};
}

} // namespace mw
