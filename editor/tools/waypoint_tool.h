#pragma once

#include "editor/document/ghost_edits.h"
#include "editor/tools/tool.h"

namespace mw {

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
