#pragma once

#include "engine/render/viewport.h"

namespace mw {

/// Zoom and pan. It keeps the whole maze fitted until the user moves it, and never loses the maze from sight.
class CanvasCamera {
public:
    const Viewport& viewport() const { return m_viewport; }

    /// Call it when the maze's size or the widget's changes.
    void frame(QSize tiles, QSizeF area, qreal pixelRatio);
    /// The tiles that the maze and its scatter corners span. Panning reaches them all; fitting shows those nearby.
    void setExtent(const QRect& tiles) { m_extent = tiles; }
    void fit();
    /// Positive steps zoom in. The point of the maze under `anchor` stays there.
    void zoom(int steps, QPointF anchor);
    void pan(QPointF by);
    /// Pans only if the cell is out of sight.
    void reveal(Cell cell);

private:
    QSize m_tiles{1, 1};
    QRect m_extent;
    QRectF m_area;
    Viewport m_viewport;
    bool m_isFitted = true;
};

} // namespace mw
