#pragma once

#include "engine/level/maze.h"
#include "engine/run/camera.h"

#include <QRectF>

#include <cmath>

namespace mw {

constexpr QPointF toQt(Point point) {
    return {point.x, point.y};
}

constexpr Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

constexpr Point fromQt(QSizeF size) {
    return {size.width(), size.height()};
}

constexpr Rect fromQt(const QRectF& rect) {
    return {fromQt(rect.topLeft()), fromQt(rect.size())};
}

/// Where a maze lies on a paint device, in logical pixels.
struct Viewport {
    /// The top left corner of tile (0, 0).
    QPointF origin;
    /// Keep tileSize * pixelRatio whole, so that cached pictures land on device pixels.
    qreal tileSize = 16;
    qreal pixelRatio = 1;

    QRectF rectOf(Cell cell) const { return {origin + QPointF(cell.x, cell.y) * tileSize, QSizeF(tileSize, tileSize)}; }
    QPointF centerOf(Cell cell) const { return rectOf(cell).center(); }
    QPointF centerOf(Spot spot) const { return origin + QPointF(spot.halfX + 1, spot.halfY + 1) * tileSize / 2; }
    /// Of a place in tiles from the center of tile (0, 0).
    QPointF pointOf(Point place) const { return centerOf(Cell{}) + toQt(place) * tileSize; }
    Cell cellAt(QPointF point) const {
        const QPointF tiles = (point - origin) / tileSize;
        return {static_cast<int>(std::floor(tiles.x())), static_cast<int>(std::floor(tiles.y()))};
    }
    /// All of a maze with this many columns and rows.
    QRectF boundsOf(QSize tiles) const { return {origin, QSizeF(tiles) * tileSize}; }
    bool operator==(const Viewport&) const = default;
};

/// A camera's Framing for a painter. The maze is drawn with `viewport`, moved by `pan` and clipped to `window`.
struct Shot {
    Viewport viewport;
    QRect window;
    QPoint pan;
    /// Whether part of the maze is out of sight.
    bool follows = false;

    /// The window, in the viewport's coordinates.
    QRect inSight() const { return window.translated(-pan); }
    /// The part of the window that a maze of this size is sure to cover.
    QRect opaquePart(QSize tiles) const {
        return viewport.boundsOf(tiles).toRect().adjusted(1, 1, -1, -1).translated(pan) & window;
    }
    bool differsOnlyInPan(const Shot& other) const { return viewport == other.viewport && window == other.window; }
};

/// Camera::follow() and wholeFraming(), in Qt's types.
inline Shot followWith(Camera& camera, QSize tiles, const QRectF& area, qreal pixelRatio, const Rect& players,
                       qreal now) {
    const auto [origin, tileSize, window, pan, follows] =
        camera.follow(fromQt(tiles), fromQt(area), pixelRatio, players, now);
    return {{toQt(origin), tileSize, pixelRatio},
            QRectF(toQt(window.corner), toQt(window.corner + window.size)).toAlignedRect(),
            toQt(pan).toPoint(),
            follows};
}

inline Viewport fitViewport(QSize tiles, const QRectF& area, qreal pixelRatio) {
    const Framing whole = wholeFraming(fromQt(tiles), fromQt(area), pixelRatio);
    return {toQt(whole.origin), whole.tileSize, pixelRatio};
}

/// The columns and rows of a maze that `area` touches; empty if it touches none.
inline QRect tilesUnder(const QRectF& area, QSize tiles, const Viewport& viewport) {
    if (area.isEmpty())
        return {};
    const QRectF inTiles((area.topLeft() - viewport.origin) / viewport.tileSize, area.size() / viewport.tileSize);
    return inTiles.toAlignedRect() & QRect(QPoint(), tiles);
}

/// The nearest point that lies on a device pixel's corner.
inline QPointF snapped(QPointF point, qreal pixelRatio) {
    return toQt(snapped(fromQt(point), pixelRatio));
}

template <typename T>
QSize sizeOf(const Grid<T>& grid) {
    return {grid.width(), grid.height()};
}

/// One tile's step that way; none for Direction::None.
constexpr QPointF unitStep(Direction direction) {
    return QPoint(offset(direction).x, offset(direction).y);
}

} // namespace mw
