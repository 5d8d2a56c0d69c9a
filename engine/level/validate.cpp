#include "engine/level/validate.h"

#include "engine/level/checks.h"
#include "engine/level/placement.h"

namespace mw {

Survey::Survey(const Level& surveyed)
    : level(surveyed), maze(surveyed.maze), ghosts(placeGhosts(surveyed)), starts(cellsOf(maze, Tile::Start)),
      fromPlayer(distancesFrom(maze, starts, Walker::Player)), outOfHouse(distancesOutOfHouse(maze)) {}

std::vector<Problem> validate(const Level& level) {
    const Survey survey(level);
    Problems problems;
    for (const auto check :
         {checkStartAndDots, checkReach, checkHouses, checkTunnels, checkGhosts, checkRanges, checkCorridors})
        check(survey, problems);
    std::ranges::stable_partition(problems, isError, &Problem::code);
    return problems;
}

bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems, isError, &Problem::code);
}

} // namespace mw
