#include "editor/document/ghost_handles.h"

#include "engine/level/aim_rule.h"
#include "engine/level/transform.h"

#include <algorithm>
#include <cmath>

namespace mw {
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
