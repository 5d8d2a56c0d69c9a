#include "engine/render/viewport.h"

namespace mw {

Shot followWith(Camera& camera, QSize tiles, const QRectF& area, qreal pixelRatio, const Rect& players, qreal now) {
    const auto [origin, tileSize, window, pan, follows] =
        camera.follow(fromQt(tiles), fromQt(area), pixelRatio, players, now);
    return {{toQt(origin), tileSize, pixelRatio},
            QRectF(toQt(window.corner), toQt(window.corner + window.size)).toAlignedRect(),
            toQt(pan).toPoint(),
            follows};
}

Viewport fitViewport(QSize tiles, const QRectF& area, qreal pixelRatio) {
    const Framing whole = wholeFraming(fromQt(tiles), fromQt(area), pixelRatio);
    return {toQt(whole.origin), whole.tileSize, pixelRatio};
}

QRect tilesUnder(const QRectF& area, QSize tiles, const Viewport& viewport) {
    if (area.isEmpty())
        return {};
    const QRectF inTiles((area.topLeft() - viewport.origin) / viewport.tileSize, area.size() / viewport.tileSize);
    return inTiles.toAlignedRect() & QRect(QPoint(), tiles);
}

QPointF snapped(QPointF point, qreal pixelRatio) {
    return toQt(snapped(fromQt(point), pixelRatio));
}

} // namespace mw
