#include "engine/render/viewport.h"

#include <algorithm>

namespace mw {

Viewport fitViewport(QSize tiles, const QRectF& area, qreal pixelRatio) {
    const qreal fitting =
        std::min(area.width() / std::max(tiles.width(), 1), area.height() / std::max(tiles.height(), 1));
    const qreal tileSize = std::max(std::floor(fitting * pixelRatio), 1.0) / pixelRatio;
    const QPointF corner = area.center() - QPointF(tiles.width(), tiles.height()) * tileSize / 2;
    return {snapped(corner, pixelRatio), tileSize, pixelRatio};
}

QRect tilesUnder(const QRectF& area, QSize tiles, const Viewport& viewport) {
    if (area.isEmpty())
        return {};
    const QRectF inTiles((area.topLeft() - viewport.origin) / viewport.tileSize, area.size() / viewport.tileSize);
    return inTiles.toAlignedRect() & QRect(QPoint(), tiles);
}

QPointF snapped(QPointF point, qreal pixelRatio) {
    return QPointF(std::floor(point.x() * pixelRatio + 0.5), std::floor(point.y() * pixelRatio + 0.5)) / pixelRatio;
}

} // namespace mw
