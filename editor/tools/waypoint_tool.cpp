#include "editor/tools/waypoint_tool.h"

#include "editor/document/ghost_gallery.h"
#include "editor/ui/marked_rule.h"
#include "engine/formats/translate.h"

#include <algorithm>

namespace mw {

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

void WaypointTool::press(const Pointer& pointer) {
    const std::optional<Waypoint> under = waypointAt(m_document, pointer.cell);
    m_held = pointer.erases ? std::nullopt : under;
    m_label = mw::tr("Move Waypoint");
    if (under)
        m_document.choice().setGhost(under->ghost);
    if (under && pointer.erases)
        remove(*under);
    else if (!under && !pointer.erases && canHoldWaypoint(m_document.level().maze, pointer.cell))
        add(pointer.cell);
}

void WaypointTool::drag(const Pointer& pointer) {
    Level level = m_document.level();
    if (!m_held || !canHoldWaypoint(level.maze, pointer.cell))
        return;
    std::vector<Cell>& patrol = ownGhosts(level)[m_held->ghost].patrol;
    if (std::ranges::count(patrol, pointer.cell) > 0)
        return;
    patrol[m_held->stop] = pointer.cell;
    m_document.draft(std::move(level), m_label);
}

void WaypointTool::add(Cell cell) {
    const GhostIndex chosen = m_document.choice().ghost();
    m_label = mw::tr("Add Waypoint");
    draftGhost(m_document, chosen, m_label, [&](GhostSpec& ghost) {
        if (ghost.patrol.empty()) {
            // One waypoint is no patrol, so it begins with one beside its start.
            ghost.patrol = firstPatrol(m_document.level().maze, m_document.placedGhosts()[chosen]);
            std::erase(ghost.patrol, cell);
            if (ghost.patrol.empty())
                return;
            ghost.patrol.resize(1);
        }
        if (std::ssize(ghost.patrol) >= mostPatrolStops)
            return;
        m_held = Waypoint{chosen, ghost.patrol.size()};
        ghost.patrol.push_back(cell);
    });
}

void WaypointTool::remove(Waypoint waypoint) {
    draftGhost(m_document, waypoint.ghost, mw::tr("Remove Waypoint"), [&](GhostSpec& ghost) {
        ghost.patrol.erase(ghost.patrol.begin() + static_cast<std::ptrdiff_t>(waypoint.stop));
        if (std::ssize(ghost.patrol) < leastPatrolStops)
            ghost.patrol.clear();
    });
}

QString WaypointTool::hint(const Pointer& pointer) const {
    const std::vector<GhostSpec>& ghosts = m_document.placedGhosts();
    if (const auto under = waypointAt(m_document, pointer.cell)) {
        const GhostSpec& owner = ghosts[under->ghost];
        return (std::ssize(owner.patrol) > leastPatrolStops
                    ? mw::tr("Drag: move waypoint %1 of %2  ·  Right button: remove it")
                    : mw::tr("Drag: move waypoint %1 of %2  ·  Right button: end the patrol"))
            .arg(QString::number(under->stop + 1), shownGhostName(owner.name, owner.personality));
    }
    if (m_document.choice().ghost() >= ghosts.size())
        return mw::tr("Choose a ghost, and then click the tiles that it is to patrol");
    const GhostSpec& chosen = ghosts[m_document.choice().ghost()];
    if (chosen.patrol.empty())
        return mw::tr("Click an open tile: %1 patrols to it  ·  Click a ghost: choose it")
            .arg(shownGhostName(chosen.name, chosen.personality));
    if (std::ssize(chosen.patrol) >= mostPatrolStops)
        return mw::tr("A patrol has at most %1 waypoints  ·  Drag one: move it  ·  Right button: remove it")
            .arg(mostPatrolStops);
    return mw::tr("Click an open tile: add waypoint %1 of %2  ·  Drag one: move it  ·  Right button: remove it")
        .arg(QString::number(chosen.patrol.size() + 1), shownGhostName(chosen.name, chosen.personality));
}

} // namespace mw
