#include "editor/widgets/canvas/camera.h"

#include <QMarginsF>

#include <algorithm>

namespace mw {
namespace {

constexpr qreal fitMargin = 10;
constexpr qreal zoomFactor = 1.25;
constexpr qreal largestTile = 128;

} // namespace

void Camera::frame(QSize tiles, QSizeF area, qreal pixelRatio) {
    if (tiles == m_tiles && area == m_area.size() && pixelRatio == m_viewport.pixelRatio)
        return;
    m_tiles = tiles;
    m_area.setSize(area);
    m_viewport.pixelRatio = pixelRatio;
    if (m_isFitted)
        fit();
    else
        zoom(0, m_area.center());
}

void Camera::fit() {
    m_viewport = fitViewport(m_tiles, m_area - (QMarginsF() + fitMargin), m_viewport.pixelRatio);
    m_isFitted = true;
}

void Camera::zoom(int steps, QPointF anchor) {
    const qreal ratio = m_viewport.pixelRatio;
    const qreal oldPixels = std::round(m_viewport.tileSize * ratio);
    qreal pixels = std::round(oldPixels * std::pow(zoomFactor, steps));
    // At the smallest sizes a step rounds to nothing.
    if (pixels == oldPixels)
        pixels += steps;
    const qreal tileSize = std::clamp(pixels, 1.0, std::round(largestTile * ratio)) / ratio;
    const QPointF origin = anchor - (anchor - m_viewport.origin) * tileSize / m_viewport.tileSize;
    m_viewport.tileSize = tileSize;
    pan(origin - m_viewport.origin);
}

void Camera::pan(QPointF by) {
    // Each edge of the maze may come as far as the middle of the view.
    const QSizeF size = m_viewport.boundsOf(m_tiles).size();
    const QPointF middle = m_area.center();
    const QPointF wanted = m_viewport.origin + by;
    const QPointF origin(std::clamp(wanted.x(), middle.x() - size.width(), middle.x()),
                         std::clamp(wanted.y(), middle.y() - size.height(), middle.y()));
    m_viewport.origin = QPointF((origin * m_viewport.pixelRatio).toPoint()) / m_viewport.pixelRatio;
    m_isFitted = false;
}

void Camera::reveal(Cell cell) {
    if (!m_area.contains(m_viewport.rectOf(cell)))
        pan(m_area.center() - m_viewport.centerOf(cell));
}

} // namespace mw
