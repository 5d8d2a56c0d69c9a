#pragma once

#include "engine/level/level.h"
#include "engine/level/move_graph.h"
#include "engine/level/reach.h"
#include "engine/level/rules.h"
#include "engine/level/validate.h"

// The parts of validate() and fixesFor(). The checks of one subject share a file with their fixes.

namespace mw {

/// What several checks need to know about a level, worked out once.
struct Survey {
    explicit Survey(const Level& surveyed);

    const Level& level;
    const Maze& maze;
    Goal goal;
    std::vector<GhostSpec> ghosts;
    std::vector<Cell> starts;
    /// With every gate open.
    DistanceField fromPlayer;
    DistanceField outOfHouse;
    /// Only for a maze with pieces and a start. In any other, `fromPlayer` says all that there is to say.
    std::optional<Reach> reach;
    bool hasPieces = false;
    /// The signals that have a switch.
    SignalSet switched;

    /// Whether an exit is all that the goal asks for.
    bool isEscape() const { return goal.needsExit() && !goal.needsEveryDot(); }
    /// Without a start nothing is reachable, and saying so of every tile would only bury that one problem.
    bool playerReaches(Cell cell) const { return m_reached[cell] != 0; }
    /// In reach, and no trap.
    bool isSafe(Cell cell) const { return playerReaches(cell) && !(reach && reach->isTrap(cell)); }
    /// Those that come on sooner or later.
    SignalSet signalsInReach() const { return reach ? reach->signalsInReach() : SignalSet::all(); }
    /// The gates that are ever open.
    OpenGates gatesInReach() const { return {{}, signalsInReach()}; }

private:
    Grid<char> m_reached;
};

using Problems = std::vector<Problem>;

inline KeyPath keyOfRule(Option option) {
    return {"rules", std::string(fieldOf(option).key)};
}

inline KeyPath keyOfPulse(Signal signal) {
    return {"rules", std::string(pulseField.key), std::string(signalKeys[ordinal(signal)])};
}

void checkGoal(const Survey& survey, Problems& problems);
void checkStartAndDots(const Survey& survey, Problems& problems);
void checkReach(const Survey& survey, Problems& problems);
void checkHouses(const Survey& survey, Problems& problems);
void checkTunnels(const Survey& survey, Problems& problems);
void checkCorridors(const Survey& survey, Problems& problems);
void checkPieces(const Survey& survey, Problems& problems);
void checkTraps(const Survey& survey, Problems& problems);
void checkGhosts(const Survey& survey, Problems& problems);
void checkAims(const Survey& survey, Problems& problems);
void checkPatrols(const Survey& survey, Problems& problems);
void checkRanges(const Survey& survey, Problems& problems);
void checkElroy(const Survey& survey, Problems& problems);
void checkOrnaments(const Survey& survey, Problems& problems);
/// Goes last: it reads the other problems, and judges only a level with no error.
void checkWinning(const Survey& survey, Problems& problems);

// Which piece is to blame, for the messages and the fixes alike. All of it needs a survey that has a Reach.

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

// The parts of fixesFor(). Each proposes; fixesFor() keeps what works, and the soundest of those with one label.

using Fixes = std::vector<Fix>;

Level withTiles(Level level, const std::vector<Cell>& cells, Tile tile);

inline bool isPlainCorridor(Tile tile) {
    return tile == Tile::Floor || tile == Tile::Dot;
}

inline std::vector<Cell> cellsReached(const DistanceField& field) {
    return field.cellsWhere([&](Cell cell) { return field[cell] != unreachable; });
}

/// Where a new piece does least harm: plain corridor that the player can reach and leave, and that no ghost starts on.
std::vector<Cell> freeTiles(const Survey& survey);
/// The free tile nearest to `wanted` that is not right by `avoided`.
std::optional<Cell> freeTileNear(const Survey& survey, Cell wanted, Cell avoided);

Fixes fixGoal(const Survey& survey, const Problem& problem);
Fixes fixUnusedExit(const Level& level, const Problem& problem);
Fixes fixSealedRegion(const Survey& survey, const Problem& problem);
Fixes fixNoStart(const Survey& survey);
Fixes fixManyStarts(const Survey& survey);
Fixes fixSealedHouse(const Survey& survey, const Problem& problem);
Fixes fixOpenHouse(const Survey& survey, const Problem& problem);
Fixes fixTunnel(const Survey& survey, const Problem& problem);
Fixes fixDeadEnd(const Survey& survey, const Problem& problem);
Fixes fixOpenArea(const Survey& survey, const Problem& problem);
Fixes fixGhost(const Survey& survey, const Problem& problem);
Fixes fixAim(const Level& level, const KeyPath& key);
/// `key` is that of a whole patrol, or of one stop.
Fixes fixPatrol(const Survey& survey, const KeyPath& key);
Fixes fixNoGhosts(const Survey& survey);
Fixes fixRange(const Level& level, const KeyPath& key);
Fixes fixRelease(const Level& level, const KeyPath& key);
Fixes fixElroy(const Level& level);
Fixes fixCannotWin(const Survey& survey, const Problem& problem);
Fix fixOrnament(Level level, const KeyPath& key);

/// For tiles out of reach, the changes to the gate or arrow that is in the way.
Fixes fixObstacle(const Survey& survey, const Problem& problem, Cell obstacle);
Fixes fixPortal(const Survey& survey, const Problem& problem);
Fixes fixMissingKey(const Survey& survey, const Problem& problem);
Fixes fixMissingLock(const Survey& survey, const Problem& problem);
Fixes fixMixedSignal(const Level& level, const Problem& problem);
Fixes fixTrap(const Survey& survey, const Problem& problem);

} // namespace mw
