#include "editor/document/ghost_edits.h"

#include "editor/document/piece_edits.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"
#include "engine/level/placement.h"
#include "engine/level/reach.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>

namespace mw {
namespace {

std::optional<Spot> parseHalfTiles(const QString& text) {
    static const QRegularExpression pair(R"(^[\s\[(]*(-?\d{1,4}(?:\.[05])?)[\s,;]+(-?\d{1,4}(?:\.[05])?)[\s\])]*$)");
    const QRegularExpressionMatch match = pair.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Spot{qRound(match.captured(1).toDouble() * 2), qRound(match.captured(2).toDouble() * 2)};
}

/// Plain tiles that the player can reach come first.
std::vector<Cell> waypointCellsNear(const Maze& maze, Cell near) {
    std::vector<Cell> cells = maze.cellsWhere([&](Cell cell) { return canHoldWaypoint(maze, cell); });
    const Reach reach(maze);
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        return std::pair(!reach.reaches(cell) || isPiece(maze[cell]), distanceSquared(cell, near));
    });
    return cells;
}

std::vector<int> firstNumbers(Behavior behavior, const Level& level, const GhostSpec& placed) {
    const Maze& maze = level.maze;
    const int dots = static_cast<int>(edibleCount(maze));
    switch (behavior) {
    case Behavior::Shadow:
        return {4};
    case Behavior::Sentry:
        return {3};
    case Behavior::Alarm:
    case Behavior::Guard: {
        const std::vector<Cell> posts = waypointCellsNear(maze, placed.start.value_or(Spot()).cell());
        const Cell post = posts.empty() ? Cell() : posts.front();
        // An alarm listens to the first signal that can come on, or else to A.
        const int signal = std::countr_zero(signalsWithSource(level).bits() | signalSetCount) % std::ssize(allSignals);
        return {post.x, post.y, behavior == Behavior::Guard ? 6 : signal};
    }
    case Behavior::Mirror:
        return {maze.width() / 2, maze.height() / 2};
    case Behavior::Coward:
        return {dots / 3, 8};
    case Behavior::Gambler:
        return {dots * 3 / 4};
    default:
        return {};
    }
}

} // namespace

std::optional<GhostIndex> addGhost(Level& level, Personality personality, std::optional<Spot> start) {
    if (std::ssize(ghostSpecs(level)) >= maxGhosts)
        return std::nullopt;
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.push_back({.personality = personality, .start = start});
    return ghosts.size() - 1;
}

std::optional<GhostIndex> ghostAt(const std::vector<GhostSpec>& placed, Cell cell) {
    for (GhostIndex ghost = placed.size(); ghost-- > 0;)
        if (const auto& start = placed[ghost].start; start && (start->cell() == cell || start->lowerCell() == cell))
            return ghost;
    return std::nullopt;
}

std::optional<GhostIndex> ghostWith(const Problem& problem) {
    if (problem.key.size() < 2 || problem.key.front() != "ghosts")
        return std::nullopt;
    return QString::fromStdString(problem.key[1]).toUInt();
}

void draftGhost(Document& document, GhostIndex ghost, const QString& label,
                const std::function<void(GhostSpec&)>& edit) {
    Level level = document.committedLevel();
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    if (ghost >= ghosts.size())
        return;
    edit(ghosts[ghost]);
    // Choosing what is there already must not write the default ghosts out.
    if (ghosts == ghostSpecs(document.committedLevel()))
        document.dropDraft();
    else
        document.draft(std::move(level), label);
}

bool canHoldWaypoint(const Maze& maze, Cell cell) {
    return canHoldGhost(maze, Spot::at(cell)) && maze[cell] != Tile::House && maze[cell] != Tile::Door;
}

QString placeText(Spot spot) {
    return QString("%1, %2").arg(spot.halfX / 2.0).arg(spot.halfY / 2.0);
}

QString placeText(Cell cell) {
    return QString("%1, %2").arg(cell.x).arg(cell.y);
}

Result<Spot, QString> parseGhostStart(const Maze& maze, const QString& text) {
    const std::optional<Spot> spot = parseHalfTiles(text);
    if (!spot)
        return tr("Start takes x and y, such as 13.5, 11, not “%1”.").arg(text);
    if (!canHoldGhost(maze, *spot))
        return tr("A ghost cannot start at %1. It needs an open tile, or the edge between two.").arg(placeText(*spot));
    return *spot;
}

Result<Cell, QString> parseGhostCorner(const Maze& maze, const QString& text) {
    const std::optional<Spot> spot = parseHalfTiles(text);
    if (spot && spot->cell() == spot->lowerCell() && spot->cell() == nearestAllowedCorner(maze, spot->cell()))
        return spot->cell();
    return tr("Corner takes a whole x and y, at most %1 tiles outside the maze, not “%2”.")
        .arg(maxCornerReach)
        .arg(text);
}

std::vector<Cell> firstPatrol(const Maze& maze, const GhostSpec& placed) {
    const std::vector<Cell> starts = waypointCellsNear(maze, placed.start.value_or(Spot()).cell());
    if (std::ssize(starts) < leastPatrolStops)
        return {};
    std::vector<Cell> ends = waypointCellsNear(maze, placed.corner.value_or(Cell()));
    std::erase(ends, starts.front());
    return {starts.front(), ends.front()};
}

void setBehavior(GhostSpec& ghost, Behavior behavior, const Level& level, const GhostSpec& placed) {
    constexpr int firstWakeRadius = 5;
    if (behaviorOf(ghost, level.rules).behavior == behavior)
        return;
    ghost.wakesWithin = behavior == Behavior::Sleeper ? std::optional(firstWakeRadius) : std::nullopt;
    // A rule that goes back to the patrol is kept only to be rewritten.
    if (chaseNamesPatrol(ghost) && behavior != Behavior::OwnRule) {
        ghost.chase.reset();
        ghost.sight.reset();
    }
    if (behavior != Behavior::Patrol && behavior != Behavior::Sentry && !chaseNamesPatrol(ghost))
        ghost.patrol.clear();
    else if (ghost.patrol.empty())
        ghost.patrol = firstPatrol(level.maze, placed);

    const BehaviorInfo& info = infoOf(behavior);
    if (info.chase.isEmpty())
        return;
    const std::vector<int> numbers = firstNumbers(behavior, level, placed);
    // The four personalities take their numbers from the level's rules.
    const QString chase =
        ordinal(behavior) < personalityKeys.size()
            ? QString::fromStdString(chaseRuleOf({.personality = static_cast<Personality>(behavior)}, level.rules))
            : filledRule(info.chase, info, numbers);
    setChaseRule(ghost, chase, level.rules);
    setScatterRule(ghost, filledRule(info.scatter, info, numbers));
}

} // namespace mw
