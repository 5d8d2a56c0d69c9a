#pragma once

#include "editor/canvas/overlay.h"
#include "editor/tools/toolbox.h"

namespace mw {

/// Shows each patrol's waypoints and each sleeper's circle, and marks the chosen ghost while ghosts are worked on
/// or Select is the tool.
class GhostOverlay : public Overlay {
public:
    explicit GhostOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    const Toolbox& m_toolbox;
    std::optional<GhostIndex> m_marked;
};

} // namespace mw
