#pragma once

#include "engine/level/flood.h"
#include "engine/level/goal.h"
#include "engine/level/level.h"
#include "engine/level/patrol_ways.h"
#include "engine/level/problem.h"
#include "engine/level/reach.h"

#include <set>

// The parts of validate().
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

/// The sides on which a tile touches the walker's floor, whichever way an arrow points.
Exits openSides(const Maze& maze, Cell cell, Walker walker);

/// How a ghost may first roam. Empty if its start is at fault, or its house is sealed.
std::vector<Heading> firstHeadings(const Survey& survey, const GhostSpec& ghost);

inline KeyPath keyOfRule(Option option) {
    return {"rules", std::string(fieldOf(option).key)};
}

inline KeyPath keyOfPulse(Signal signal) {
    return {"rules", std::string(pulseField.key), std::string(signalKeys[ordinal(signal)])};
}

/// `first`, and the later rounds in which a value may change.
std::set<TableRound> roundsFrom(TableRound first, const Table& table);
inline std::set<TableRound> roundsInPlay(const Level& level) {
    return roundsFrom(level.firstRound.value_or(1), level.table);
}
/// For a column of single values that do not depend on the number of dots.
int figureIn(const Level& level, TableRound round, Column column);
std::optional<TableRound> firstUntimedRound(const Level& level);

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
/// Goes last: it reads the other problems, and judges only a level with no error.
void checkWinning(const Survey& survey, Problems& problems);

/// What a round gives the ghosts and Elroy to run at.
struct ElroyPace {
    TableRound round = 1;
    int ghostSpeed = 0;
    Values elroySpeed;
    /// The least speed of the stages that occur, if it is below the ghosts'.
    std::optional<int> tooSlow;
};

/// For each round in which a speed may change, in order.
std::vector<ElroyPace> elroyPaces(const Level& level);

} // namespace mw
