#pragma once

#include "editor/canvas/overlay.h"
#include "editor/canvas/overlays/ghost_forecaster.h"

#include <QImage>

namespace mw {

/// Each ghost's route from its start into its scatter loop.
class RouteOverlay : public Overlay {
public:
    explicit RouteOverlay(const GhostForecaster& forecaster) : m_forecaster(forecaster) {}

    void setShown(bool isShown) { m_isShown = isShown; }
    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    struct Route {
        GhostPath path;
        QColor color;

        bool operator==(const Route&) const = default;
    };

    void redraw(const Maze& maze, const Viewport& viewport, QSize pixels);

    const GhostForecaster& m_forecaster;
    std::vector<Route> m_drawn;
    /// Smoothing the lines afresh for every stroke would cost more than the stroke.
    QImage m_picture;
    /// Where the first tile lay when the picture was drawn.
    QRectF m_pictureTile;
    bool m_isShown = true;
};

} // namespace mw
