#pragma once

#include "editor/canvas/overlay.h"
#include "engine/bots/people.h"

namespace mw {

/// A line where players went, stronger where more did, and a cross where they lost a life.
class TrailOverlay : public Overlay {
public:
    explicit TrailOverlay(QColor color) : m_color(color) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;
    /// Those whose mark shows at this point of the canvas.
    std::vector<Death> deathsAt(QPointF point, const Viewport& viewport) const;

    Trail trail;

private:
    QColor m_color;
};

} // namespace mw
