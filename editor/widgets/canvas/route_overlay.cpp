#include "editor/widgets/canvas/route_overlay.h"

#include <QPainter>

#include <algorithm>

namespace mw {

void RouteOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    const qreal reach = scene.viewport.tileSize + 2;
    const QRectF area = scene.exposed.adjusted(-reach, -reach, reach, reach);
    const auto isInArea = [&](Cell cell) { return area.contains(scene.viewport.centerOf(cell)); };
    const int lanes = static_cast<int>(m_drawn.size());
    // Faint enough to leave the dots in sight.
    painter.setOpacity(0.6);
    for (int lane = 0; lane < lanes; ++lane)
        if (const Route& route = m_drawn[lane]; std::ranges::any_of(route.path.cells, isInArea))
            paintPath(painter, scene.viewport, route.path, {route.color, lane, lanes});
}

QRegion RouteOverlay::damage(const CanvasScene& scene) {
    std::vector<Route> routes;
    if (m_isShown)
        for (const LensInk& ink : inksOf(m_forecaster.preview(), scene.theme))
            routes.push_back({m_forecaster.preview().routes[ink.lane], ink.color});
    std::swap(routes, m_drawn);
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
