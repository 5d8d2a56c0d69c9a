#include "editor/tools/tool.h"

#include "editor/document/document.h"
#include "editor/document/ghost_edits.h"
#include "editor/ui/look.h"
#include "editor/ui/marked_rule.h"
#include "engine/formats/translate.h"
#include "engine/level/placement.h"
#include "engine/level/transform.h"
#include "engine/text_edit/level_text.h"
#include "engine/words/ghost_gallery.h"

#include <algorithm>

namespace mw {

/// Chooses and drags a ghost, its scatter corner or one of its handles, and adds a ghost where there is none of these.
/// The right button removes a ghost, and sends a corner back to its default.
class GhostTool : public Tool {
public:
    GhostTool(Document& document, const Personality& personality) : m_document(document), m_personality(personality) {}

    void press(const Pointer& pointer) override {
        m_heldHandle = handleUnder(pointer);
        if (m_heldHandle) {
            m_pressed = m_document.level();
            m_document.choice().setGhost(m_heldHandle->ghost);
            return;
        }
        m_heldCorner = cornerUnder(pointer);
        if (m_heldCorner) {
            m_document.choice().setGhost(*m_heldCorner);
            // A plain click must not write out a default corner.
            if (pointer.erases)
                dragCorner(*m_heldCorner, pointer);
            return;
        }
        Level level = m_document.level();
        const std::optional<GhostIndex> under = ghostAt(m_document.placedGhosts(), pointer.cell);
        m_held = pointer.erases ? std::nullopt : under;
        m_label = mw::tr("Move Ghost");
        if (under && pointer.erases) {
            m_document.rewrite([ghost = *under](const LevelText& text) { return withGhostRemoved(text, ghost); },
                               mw::tr("Remove Ghost"));
            return;
        }
        if (!under && !pointer.erases && canHoldGhost(level.maze, pointer.spot)) {
            m_held = addGhost(level, m_personality, pointer.spot);
            m_label = mw::tr("Add Ghost");
        }
        m_pressed = level;
        if (m_document.draft(std::move(level), m_label) && m_held)
            m_document.choice().setGhost(*m_held);
    }

    void drag(const Pointer& pointer) override {
        if (m_heldHandle) {
            const GhostHandle& handle = *m_heldHandle;
            if (!pointer.erases && m_pressed.maze.contains(pointer.cell))
                draftGhost(m_document, handle.ghost, mw::tr("Change Behavior"), [&](GhostSpec& ghost) {
                    dragHandle(ghost, placeGhosts(m_pressed)[handle.ghost], handle, pointer.cell);
                });
            return;
        }
        if (m_heldCorner) {
            dragCorner(*m_heldCorner, pointer);
            return;
        }
        if (m_held && canHoldGhost(m_pressed.maze, pointer.spot))
            m_document.draft(withGhostMoved(m_pressed, *m_held, pointer.spot), m_label);
    }

    QString hint(const Pointer& pointer) const override {
        const std::vector<GhostSpec>& ghosts = m_document.placedGhosts();
        if (const auto handle = handleUnder(pointer))
            return (handle->kind == GhostHandle::Kind::Post ? mw::tr("Drag: move the post of %1")
                                                            : mw::tr("Drag: change how far %1 notices the player"))
                .arg(shownGhostName(ghosts[handle->ghost]));
        if (const auto owner = cornerUnder(pointer))
            return mw::tr("Drag: move the corner that %1 scatters to  ·  Right button: reset it")
                .arg(shownGhostName(ghosts[*owner]));
        if (const auto under = ghostAt(ghosts, pointer.cell))
            return mw::
                tr("Click: choose %1  ·  Drag: move it  ·  Ctrl+drag: between two tiles  ·  Right button: remove it")
                    .arg(shownGhostName(ghosts[*under]));
        if (std::ssize(ghosts) >= maxGhosts)
            return mw::tr("A level has at most %1 ghosts  ·  Drag one to move it").arg(maxGhosts);
        return mw::tr("Click an open tile: add %1  ·  Drag a ghost or its scatter corner to move it")
            .arg(personalityName(m_personality));
    }

    std::vector<Cell> footprint(const Pointer& pointer) const override {
        return {pointer.spot.lowerCell(), pointer.spot.cell()};
    }

private:
    /// A ghost hides a corner on the same tile, unless Shift is held. Of a shared corner, the chosen ghost's is taken.
    std::optional<GhostIndex> cornerUnder(const Pointer& pointer) const {
        const std::vector<GhostSpec>& ghosts = m_document.placedGhosts();
        if (isOnGhost(pointer))
            return std::nullopt;
        const GhostIndex chosen = m_document.choice().ghost();
        return chosen < ghosts.size() && ghosts[chosen].corner == pointer.cell ? chosen
                                                                               : cornerAt(ghosts, pointer.cell);
    }

    /// A ghost hides a handle as it does a corner.
    std::optional<GhostHandle> handleUnder(const Pointer& pointer) const {
        return isOnGhost(pointer) ? std::nullopt : handleAt(m_document, pointer.cell);
    }

    bool isOnGhost(const Pointer& pointer) const {
        return ghostAt(m_document.placedGhosts(), pointer.cell) && !pointer.modifiers.testFlag(Qt::ShiftModifier);
    }

    void dragCorner(GhostIndex ghost, const Pointer& pointer) {
        Level level = m_document.committedLevel();
        if (!pointer.erases)
            ownGhosts(level)[ghost].corner = nearestAllowedCorner(level.maze, pointer.cell);
        else if (level.ghosts)
            (*level.ghosts)[ghost].corner.reset();
        m_document.draft(std::move(level), pointer.erases ? mw::tr("Reset Corner") : mw::tr("Move Corner"));
    }

    Document& m_document;
    const Personality& m_personality;
    std::optional<GhostIndex> m_held;
    std::optional<GhostIndex> m_heldCorner;
    std::optional<GhostHandle> m_heldHandle;
    /// As the press left it. Each move starts from here, so that a post is not worn away by the walls on the way.
    Level m_pressed;
    QString m_label;
};

/// Drags a waypoint, and adds one to the chosen ghost's patrol where there is none. The right button removes one.
class WaypointTool : public Tool {
public:
    explicit WaypointTool(Document& document) : m_document(document) {}

    void press(const Pointer& pointer) override {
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

    void drag(const Pointer& pointer) override {
        Level level = m_document.level();
        if (!m_held || !canHoldWaypoint(level.maze, pointer.cell))
            return;
        std::vector<Cell>& patrol = ownGhosts(level)[m_held->ghost].patrol;
        if (std::ranges::count(patrol, pointer.cell) > 0)
            return;
        patrol[m_held->stop] = pointer.cell;
        m_document.draft(std::move(level), m_label);
    }

    QString hint(const Pointer& pointer) const override {
        const std::vector<GhostSpec>& ghosts = m_document.placedGhosts();
        if (const auto under = waypointAt(m_document, pointer.cell)) {
            const GhostSpec& owner = ghosts[under->ghost];
            return (std::ssize(owner.patrol) > leastPatrolStops
                        ? mw::tr("Drag: move waypoint %1 of %2  ·  Right button: remove it")
                        : mw::tr("Drag: move waypoint %1 of %2  ·  Right button: end the patrol"))
                .arg(QString::number(under->stop + 1), shownGhostName(owner));
        }
        if (m_document.choice().ghost() >= ghosts.size())
            return mw::tr("Choose a ghost, and then click the tiles that it is to patrol");
        const GhostSpec& chosen = ghosts[m_document.choice().ghost()];
        if (chosen.patrol.empty())
            return mw::tr("Click an open tile: %1 patrols to it  ·  Click a ghost: choose it")
                .arg(shownGhostName(chosen));
        if (std::ssize(chosen.patrol) >= mostPatrolStops)
            return mw::tr("A patrol has at most %1 waypoints  ·  Drag one: move it  ·  Right button: remove it")
                .arg(mostPatrolStops);
        return mw::tr("Click an open tile: add waypoint %1 of %2  ·  Drag one: move it  ·  Right button: remove it")
            .arg(QString::number(chosen.patrol.size() + 1), shownGhostName(chosen));
    }

private:
    void add(Cell cell) {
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

    void remove(Waypoint waypoint) {
        draftGhost(m_document, waypoint.ghost, mw::tr("Remove Waypoint"), [&](GhostSpec& ghost) {
            ghost.patrol.erase(ghost.patrol.begin() + static_cast<std::ptrdiff_t>(waypoint.stop));
            if (std::ssize(ghost.patrol) < leastPatrolStops)
                ghost.patrol.clear();
        });
    }

    Document& m_document;
    std::optional<Waypoint> m_held;
    QString m_label;
};

std::unique_ptr<Tool> makeGhostTool(Document& document, const Personality& personality) {
    return std::make_unique<GhostTool>(document, personality);
}

std::unique_ptr<Tool> makeWaypointTool(Document& document) {
    return std::make_unique<WaypointTool>(document);
}

} // namespace mw
