#include "editor/canvas/canvas_camera.h"

#include <QMarginsF>

#include <algorithm>

namespace mw {
namespace {

constexpr qreal fitMargin = 10;
/// Room for the default scatter corners, and the most that is given to any others.
constexpr QMargins leastSurround(0, 3, 0, 1);
constexpr QMargins mostSurround(12, 12, 12, 12);
constexpr qreal zoomFactor = 1.25;
constexpr qreal largestTile = 128;

} // namespace

void CanvasCamera::frame(QSize tiles, QSizeF area, qreal pixelRatio) {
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

void CanvasCamera::fit() {
    const QRect maze({}, m_tiles);
    const QRect shown = (maze + leastSurround) | (m_extent & (maze + mostSurround));
    m_viewport = fitViewport(shown.size(), m_area - (QMarginsF() + fitMargin), m_viewport.pixelRatio);
    m_viewport.origin -= QPointF(shown.topLeft()) * m_viewport.tileSize;
    m_isFitted = true;
}

void CanvasCamera::zoom(int steps, QPointF anchor) {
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

void CanvasCamera::pan(QPointF by) {
    // Each edge of the extent may come as far as the middle of the view.
    const QSizeF size = m_viewport.boundsOf(m_extent.size()).size();
    const QPointF middle = m_area.center() - QPointF(m_extent.topLeft()) * m_viewport.tileSize;
    const QPointF wanted = m_viewport.origin + by;
    const QPointF origin(std::clamp(wanted.x(), middle.x() - size.width(), middle.x()),
                         std::clamp(wanted.y(), middle.y() - size.height(), middle.y()));
    m_viewport.origin = QPointF((origin * m_viewport.pixelRatio).toPoint()) / m_viewport.pixelRatio;
    m_isFitted = false;
}

void CanvasCamera::reveal(Cell cell) {
    if (m_area.contains(m_viewport.rectOf(cell)))
        return;
    m_extent |= QRect(cell.x, cell.y, 1, 1);
    pan(m_area.center() - m_viewport.centerOf(cell));
}

} // namespace mw
