#pragma once

#include "editor/canvas/overlay.h"
#include "editor/tools/toolbox.h"

namespace mw {

/// Shows each ghost's waypoints, posts, reaches and beam. While ghosts are worked on or Select is the tool, it marks
/// the chosen ghost.
class GhostOverlay : public Overlay {
public:
    explicit GhostOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    const Toolbox& m_toolbox;
    std::optional<GhostIndex> m_marked;
    /// The beams' lengths. One new wall can change a whole beam.
    std::vector<int> m_beams;
};

} // namespace mw
