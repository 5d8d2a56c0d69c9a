#pragma once

#include "editor/document/document.h"
#include "editor/document/ghost_edits.h"
#include "editor/document/ghost_handles.h"
#include "editor/tools/tool.h"

namespace mw {

/// The last of the placed ghosts whose scatter corner is this cell.
std::optional<GhostIndex> cornerAt(const std::vector<GhostSpec>& placed, Cell cell);

/// Chooses and drags a ghost, its scatter corner or one of its handles, and adds a ghost where there is none of these.
/// The right button removes a ghost, and sends a corner back to its default.
class GhostTool : public Tool {
public:
    /// It follows `personality` as that changes.
    GhostTool(Document& document, const Personality& personality) : m_document(document), m_personality(personality) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    /// A ghost hides a corner on the same tile, unless Shift is held. Of a shared corner, the chosen ghost's is taken.
    std::optional<GhostIndex> cornerUnder(const Pointer& pointer) const;
    /// A ghost hides a handle as it does a corner.
    std::optional<GhostHandle> handleUnder(const Pointer& pointer) const;
    bool isOnGhost(const Pointer& pointer) const;
    void dragCorner(GhostIndex ghost, const Pointer& pointer);

    Document& m_document;
    const Personality& m_personality;
    std::optional<GhostIndex> m_held;
    std::optional<GhostIndex> m_heldCorner;
    std::optional<GhostHandle> m_heldHandle;
    /// As the press left it. Each move starts from here, so that a post is not worn away by the walls on the way.
    Level m_pressed;
    QString m_label;
};

struct Waypoint {
    GhostIndex ghost = 0;
    std::size_t stop = 0;
};

/// Where several share a tile, the chosen ghost's, which is drawn on top.
std::optional<Waypoint> waypointAt(const Document& document, Cell cell);

/// Drags a waypoint, and adds one to the chosen ghost's patrol where there is none. The right button removes one.
class WaypointTool : public Tool {
public:
    explicit WaypointTool(Document& document) : m_document(document) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;

private:
    void add(Cell cell);
    void remove(Waypoint waypoint);

    Document& m_document;
    std::optional<Waypoint> m_held;
    QString m_label;
};

} // namespace mw
