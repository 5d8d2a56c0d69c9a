#include "editor/document/ghost_edits.h"

#include "editor/document/tile_edits.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"
#include "engine/level/reach.h"
#include "engine/level/transform.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <cmath>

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

std::optional<GhostIndex> cornerAt(const std::vector<GhostSpec>& placed, Cell cell) {
    for (GhostIndex ghost = placed.size(); ghost-- > 0;)
        if (placed[ghost].corner == cell)
            return ghost;
    return std::nullopt;
}

std::optional<Waypoint> waypointAt(const Document& document, Cell cell) {
    const std::vector<GhostSpec>& ghosts = document.placedGhosts();
    std::optional<Waypoint> found;
    for (GhostIndex ghost = 0; ghost < ghosts.size(); ++ghost) {
        for (std::size_t stop = 0; stop < ghosts[ghost].patrol.size(); ++stop)
            if (ghosts[ghost].patrol[stop] == cell)
                found = Waypoint{ghost, stop};
        if (found && found->ghost == document.choice().ghost())
            break;
    }
    return found;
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

namespace {

Cell clampedToMaze(const Maze& maze, Cell cell) {
    return {std::clamp(cell.x, 0, maze.width() - 1), std::clamp(cell.y, 0, maze.height() - 1)};
}

/// On the circle, to whichever side has the most room. A beam's grip lies ahead, so that side is left to it.
Cell gripOfCircle(const Maze& maze, Cell center, int tiles, Direction ahead) {
    const auto grip = [&](Direction side) { return clampedToMaze(maze, center + offset(side) * tiles); };
    return grip(std::ranges::max(allDirections, {}, [&](Direction side) {
        return std::pair(side != ahead, distanceSquared(center, grip(side)));
    }));
}

/// Each of the ghost's own rules that parses is replaced by what `rewrite` makes of it.
void rewriteRules(GhostSpec& ghost, const std::function<std::string(const AimRule&)>& rewrite) {
    for (std::optional<std::string>* text : {&ghost.chase, &ghost.scatter})
        if (const auto rule = AimRule::parse(text->value_or("")))
            *text = rewrite(*rule);
}

std::vector<AimRule::Range> rangesIn(const AimRule& rule, const GhostSpec& placed) {
    const Cell start = placed.start.value_or(Spot()).cell();
    return rule.ranges({.player = start, .self = start, .corner = placed.corner.value_or(start), .hunter = start});
}

std::string textWithReach(const AimRule& rule, const GhostSpec& placed, const GhostHandle& handle, int tiles) {
    std::string text = rule.text();
    std::vector<AimRule::Range> ranges = rangesIn(rule, placed);
    // From the end, so that no offset moves.
    std::ranges::sort(ranges, std::greater(), [](const AimRule::Range& range) { return range.number.begin; });
    for (const AimRule::Range& range : ranges)
        if (range.center == handle.center && range.tiles == handle.tiles)
            text.replace(range.number.begin, range.number.end - range.number.begin, std::to_string(tiles));
    return text.size() <= maxAimLength ? text : rule.text();
}

} // namespace

std::vector<GhostHandle> handlesOf(const Document& document, GhostIndex ghost) {
    using enum GhostHandle::Kind;
    const GhostSpec& placed = document.placedGhosts()[ghost];
    const Maze& maze = document.level().maze;
    if (!placed.start || !placed.hasOwnBehavior())
        return {};
    const Cell start = placed.start->cell();
    std::vector<GhostHandle> handles;
    const auto add = [&](const GhostHandle& handle) {
        if (std::ranges::count(handles, handle) == 0)
            handles.push_back(handle);
    };
    const auto addCircle = [&](GhostHandle::Kind kind, Cell center, int tiles) {
        tiles = std::clamp(tiles, 0, 2 * maxMazeSide);
        add({kind, ghost, center, tiles, gripOfCircle(maze, center, tiles, placed.facing)});
    };
    const GhostRules rules = rulesInForce(placed, document.level().rules);
    for (const AimRule* rule : {&rules.chase, &rules.scatter}) {
        // A personality's numbers belong to the level's rules.
        if (rule->text() != placed.chase && rule->text() != placed.scatter)
            continue;
        rule->movedText({}, [&](Spot post, bool /*isTile*/) {
            add({Post, ghost, post.cell(), 0, post.cell()});
            return Movement();
        });
        for (const AimRule::Range& range : rangesIn(*rule, placed))
            addCircle(Reach, range.center, range.tiles);
    }
    if (placed.wakesWithin)
        addCircle(WakeRadius, start, *placed.wakesWithin);
    if (const int sight = std::clamp(placed.sight.value_or(usualSight), 1, mostSight); rules.usesSight())
        add({Sight, ghost, start, sight, clampedToMaze(maze, start + offset(placed.facing) * sight)});
    return handles;
}

std::optional<GhostHandle> handleAt(const Document& document, Cell cell) {
    std::optional<GhostHandle> found;
    for (GhostIndex ghost = 0; ghost < document.placedGhosts().size(); ++ghost) {
        for (const GhostHandle& handle : handlesOf(document, ghost))
            if (handle.grip == cell)
                found = handle;
        if (found && found->ghost == document.choice().ghost())
            break;
    }
    return found;
}

void dragHandle(GhostSpec& ghost, const GhostSpec& placed, const GhostHandle& handle, Cell to) {
    if (to == handle.grip)
        return;
    const int tiles = std::max(1, qRound(std::sqrt(distanceSquared(handle.center, to))));
    const auto shiftOf = [&](Spot post, bool /*isTile*/) {
        return Movement::by(post.cell() == handle.center ? to - handle.center : Cell());
    };
    switch (handle.kind) {
    case GhostHandle::Kind::Post:
        rewriteRules(ghost, [&](const AimRule& rule) { return rule.movedText({}, shiftOf).value_or(rule.text()); });
        break;
    case GhostHandle::Kind::Reach:
        rewriteRules(ghost, [&](const AimRule& rule) { return textWithReach(rule, placed, handle, tiles); });
        break;
    case GhostHandle::Kind::WakeRadius:
        ghost.wakesWithin = std::min(tiles, mostWakeRadius);
        break;
    case GhostHandle::Kind::Sight:
        ghost.sight = std::min(tiles, mostSight);
        ghost.facing = std::ranges::min(
            allDirections, {}, [&](Direction way) { return distanceSquared(handle.center + offset(way), to); });
        break;
    }
}

} // namespace mw
