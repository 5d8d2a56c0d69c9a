#include "editor/canvas/overlays/route_overlay.h"

#include <QPainter>

#include <utility>

namespace mw {

void RouteOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (m_drawn.empty())
        return;
    const QSize pixels = painter.window().size() * scene.viewport.pixelRatio;
    if (m_picture.size() != pixels || m_pictureTile != scene.viewport.rectOf({0, 0}))
        redraw(scene.document.level().maze, scene.viewport, pixels);
    // Faint enough to leave the dots in sight.
    painter.setOpacity(0.6);
    painter.drawImage(QPoint(), m_picture);
}

void RouteOverlay::redraw(const Maze& maze, const Viewport& viewport, QSize pixels) {
    m_pictureTile = viewport.rectOf({0, 0});
    m_picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    m_picture.setDevicePixelRatio(viewport.pixelRatio);
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    const int lanes = static_cast<int>(m_drawn.size());
    for (int lane = 0; lane < lanes; ++lane)
        paintPath(painter, viewport, m_drawn[lane].path, {m_drawn[lane].color, lane, lanes}, maze);
}

QRegion RouteOverlay::damage(const CanvasScene& scene) {
    std::vector<Route> routes;
    if (m_isShown)
        for (const LensInk& ink : inksOf(m_forecaster.preview(), scene.theme))
            routes.push_back({m_forecaster.preview().routes[ink.lane], ink.color});
    std::swap(routes, m_drawn);
    if (routes != m_drawn)
        m_picture = {};
    if (routes.size() != m_drawn.size())
        return scene.exposed.toAlignedRect();
    QRegion region;
    for (std::size_t lane = 0; lane < routes.size(); ++lane)
        if (routes[lane] != m_drawn[lane])
            region += regionAround(routes[lane].path.cells, scene.viewport) +
                      regionAround(m_drawn[lane].path.cells, scene.viewport);
    return region.boundingRect();
}

} // namespace mw
