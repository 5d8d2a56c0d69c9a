#include "engine/level/validate.h"

#include "engine/level/checks.h"
#include "engine/level/ornaments.h"
#include "engine/level/placement.h"

namespace mw {

Survey::Survey(const Level& surveyed)
    : level(surveyed), maze(surveyed.maze), goal(goalOf(surveyed.rules)), ghosts(placeGhosts(surveyed)),
      starts(cellsOf(maze, Tile::Start)), fromPlayer(distancesFrom(maze, starts, Walker::Player)),
      outOfHouse(distancesOutOfHouse(maze)), hasPieces(maze.size() > 0 && isPiece(std::ranges::max(maze.values()))),
      switched(hasPieces ? signalsIn(maze, switchOf) : SignalSet()), m_reached(maze.width(), maze.height()) {
    // In an escape, nobody needs to get back to the start.
    if (hasPieces && !starts.empty())
        reach.emplace(maze, pulsedSignals(level.rules), isEscape() ? Tile::Exit : Tile::Start);
    maze.forEachCell([&](Cell cell) {
        m_reached[cell] = reach            ? reach->reaches(cell)
                          : starts.empty() ? canWalk(Walker::Player, maze[cell])
                                           : fromPlayer[cell] != unreachable;
    });
}

std::vector<Problem> validate(const Level& level) {
    const Survey survey(level);
    Problems problems;
    for (const auto check :
         {checkStartAndDots, checkGoal, checkPieces, checkReach, checkTraps, checkHouses, checkTunnels, checkGhosts,
          checkAims, checkPatrols, checkRanges, checkElroy, checkOrnaments, checkCorridors, checkWinning})
        check(survey, problems);
    std::ranges::stable_partition(problems, isError, &Problem::code);
    return problems;
}

std::vector<Problem> validateInCampaign(const Level& level, const Level& first) {
    const int lives = optionValue(first.rules, Option::Lives);
    if (!level.rules.overrides.contains(Option::Lives) || optionValue(level.rules, Option::Lives) == lives)
        return {};
    const Message message{
        translatable("This level's own lives have no effect unless a game starts on it: the campaign's first level "
                     "gives %1, and they carry over"),
        {std::to_string(lives)}};
    return {{ProblemCode::LivesUnused, message, {}, keyOfRule(Option::Lives)}};
}

bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems, isError, &Problem::code);
}

bool preventsPlay(const std::vector<Problem>& problems) {
    return std::ranges::any_of(
        problems, [](ProblemCode code) { return isError(code) && code != ProblemCode::CannotWin; }, &Problem::code);
}

} // namespace mw
