#pragma once

#include "editor/canvas/overlay.h"
#include "editor/tools/toolbox.h"

namespace mw {

/// Shows the mirror's axes, the selection, and each ghost's scatter corner.
class GuideOverlay : public Overlay {
public:
    explicit GuideOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    void paintAxes(QPainter& painter, const CanvasScene& scene) const;
    void paintSelection(QPainter& painter, const Viewport& viewport) const;
    void paintCorners(QPainter& painter, const CanvasScene& scene) const;

    const Toolbox& m_toolbox;
};

} // namespace mw
