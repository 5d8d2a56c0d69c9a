#pragma once

#include "engine/level/flood.h"
#include "engine/level/level.h"
#include "engine/level/problem.h"

// The parts of validate().
namespace mw {

/// What several checks need to know about a level, worked out once.
struct Survey {
    explicit Survey(const Level& surveyed);

    const Level& level;
    const Maze& maze;
    std::vector<GhostSpec> ghosts;
    std::vector<Cell> starts;
    DistanceField fromPlayer;
    DistanceField outOfHouse;

    /// Without a start nothing is reachable, and saying so of every tile would only bury that one problem.
    bool playerReaches(Cell cell) const {
        return starts.empty() ? canWalk(Walker::Player, maze[cell]) : fromPlayer[cell] != unreachable;
    }
};

using Problems = std::vector<Problem>;

void checkStartAndDots(const Survey& survey, Problems& problems);
void checkReach(const Survey& survey, Problems& problems);
void checkHouses(const Survey& survey, Problems& problems);
void checkTunnels(const Survey& survey, Problems& problems);
void checkCorridors(const Survey& survey, Problems& problems);
void checkGhosts(const Survey& survey, Problems& problems);
void checkRanges(const Survey& survey, Problems& problems);

} // namespace mw
