#include "engine/level/validate.h"

#include "engine/level/checks.h"
#include "engine/level/furnish.h"
#include "engine/level/placement.h"

namespace mw {
namespace {

/// Only a fix that says so may take a piece away.
Fixes sparingPieces(const Maze& maze, Fixes fixes) {
    const std::vector<Cell> pieces = maze.cellsWhere([&](Cell cell) { return isPiece(maze[cell]); });
    std::erase_if(fixes, [&](const Fix& fix) {
        return std::ranges::any_of(pieces, [&](Cell cell) { return fix.result.maze[cell] != maze[cell]; });
    });
    return fixes;
}

Fixes proposedFixes(const Level& level, const Problem& problem) {
    const Survey survey(level);
    switch (problem.code) {
    case ProblemCode::UnreachableDot:
    case ProblemCode::UnreachableTile:
        return fixSealedRegion(survey, problem);
    case ProblemCode::NoStart:
        return sparingPieces(level.maze, fixNoStart(survey));
    case ProblemCode::ManyStarts:
        return fixManyStarts(survey);
    case ProblemCode::NoDots:
        return {{{translatable("Fill the corridors with dots")}, withDotsFilled(level)}};
    case ProblemCode::HouseSealed:
        return fixSealedHouse(survey, problem);
    case ProblemCode::HouseOpen:
        return sparingPieces(level.maze, fixOpenHouse(survey, problem));
    case ProblemCode::GhostStart:
    case ProblemCode::GhostSealed:
        return fixGhost(survey, problem);
    case ProblemCode::TunnelUnpaired:
        return fixTunnel(survey, problem);
    case ProblemCode::OutOfRange:
        return problem.key.size() > 2 && problem.key[2] == "patrol" ? fixPatrol(survey, problem.key)
                                                                    : fixRange(level, problem.key);
    case ProblemCode::BadAim:
        return fixAim(level, problem.key);
    case ProblemCode::PatrolUnreachable:
        return fixPatrol(survey, problem.key);
    case ProblemCode::NoGhosts:
        return fixNoGhosts(survey);
    case ProblemCode::DeadEnd:
        return fixDeadEnd(survey, problem);
    case ProblemCode::DoorUnused:
        return {{{translatable("Remove the door")}, withTiles(level, problem.tiles, Tile::Wall)},
                {{translatable("Remove the door")}, withTiles(level, problem.tiles, Tile::Floor)}};
    case ProblemCode::OpenArea:
        return fixOpenArea(survey, problem);
    case ProblemCode::ReleaseNever:
        return fixRelease(level, problem.key);
    case ProblemCode::PortalUnpaired:
        return fixPortal(survey, problem);
    case ProblemCode::KeyMissing:
        return fixMissingKey(survey, problem);
    case ProblemCode::LockMissing:
        return fixMissingLock(survey, problem);
    case ProblemCode::SignalMixed:
        return fixMixedSignal(level, problem);
    case ProblemCode::GoalUnmet:
        return fixGoal(survey, problem);
    case ProblemCode::ExitUnused:
        return fixUnusedExit(level, problem);
    case ProblemCode::Trap:
        return fixTrap(survey, problem);
    case ProblemCode::CannotWin:
        return fixCannotWin(survey, problem);
    case ProblemCode::ElroySlower:
        return fixElroy(level);
    case ProblemCode::PropOnFloor:
        return {fixOrnament(level, problem.key)};
    case ProblemCode::UnknownLook:
    case ProblemCode::Unreadable:
    case ProblemCode::UnknownKey:
    case ProblemCode::TextCut:
    case ProblemCode::LivesUnused:
        break;
    }
    return {};
}

bool isGone(const Problem& problem, const Problems& before, const Problems& after) {
    // Ghosts share tiles and are renumbered, so their problems can only be counted.
    constexpr std::array ghostCodes{ProblemCode::GhostStart, ProblemCode::GhostSealed, ProblemCode::BadAim,
                                    ProblemCode::PatrolUnreachable};
    if (problem.tiles.empty() || std::ranges::count(ghostCodes, problem.code) > 0)
        return std::ranges::count(after, problem.code, &Problem::code) <
               std::ranges::count(before, problem.code, &Problem::code);
    const auto wasAtFault = [&](Cell cell) {
        return std::binary_search(problem.tiles.begin(), problem.tiles.end(), cell);
    };
    return std::ranges::none_of(after, [&](const Problem& other) {
        return other.code == problem.code && std::ranges::any_of(other.tiles, wasAtFault);
    });
}

/// Errors, then all problems.
using ProblemCounts = std::pair<std::ptrdiff_t, std::size_t>;

ProblemCounts countsOf(const Problems& problems) {
    return {std::ranges::count_if(problems, isError, &Problem::code), problems.size()};
}

/// The floor out of reach that holds a piece or joins on to one. It is shut off by design, or by a slip that has a
/// better fix than to erase it.
DistanceField lostAmongPieces(const Level& level) {
    const Survey survey(level);
    const Maze& maze = level.maze;
    return floodFrom(maze, maze.cellsWhere([&](Cell cell) { return isPiece(maze[cell]); }),
                     [&](Cell cell) { return canWalk(Walker::Ghost, maze[cell]) && !survey.playerReaches(cell); });
}

} // namespace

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

Level withTiles(Level level, const std::vector<Cell>& cells, Tile tile) {
    setTiles(level.maze, cells, tile);
    return level;
}

std::vector<Fix> fixesFor(const Level& level, const Problem& problem) {
    const Problems before = validate(level);
    Fixes kept;
    ProblemCounts lastKept;
    for (Fix& fix : proposedFixes(level, problem)) {
        const Problems after = validate(fix.result);
        const ProblemCounts left = countsOf(after);
        if (!isGone(problem, before, after) || (!isError(problem.code) && left.first > countsOf(before).first))
            continue;
        if (!kept.empty() && std::string_view(kept.back().label.pattern) == fix.label.pattern) {
            if (lastKept <= left)
                continue;
            kept.pop_back();
        }
        kept.push_back(std::move(fix));
        lastKept = left;
    }
    return kept;
}

Level withSafeFixes(Level level) {
    const DistanceField spared = lostAmongPieces(level);
    const auto isSpared = [&](Cell cell) { return spared[cell] != unreachable; };
    // Removing dots leaves sealed floor, which the next pass turns to void.
    for (bool changed = true; changed;) {
        changed = false;
        for (const Problem& problem : validate(level)) {
            const bool isDots = problem.code == ProblemCode::UnreachableDot;
            if ((isDots || problem.code == ProblemCode::UnreachableTile) &&
                std::ranges::none_of(problem.tiles, isSpared)) {
                level = withTiles(std::move(level), problem.tiles, isDots ? Tile::Floor : Tile::Void);
                changed = true;
            }
        }
    }
    return level;
}

} // namespace mw
