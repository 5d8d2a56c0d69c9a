#pragma once

#include "engine/render/sprite_painter.h"

#include <map>
#include <optional>

namespace mw {

/// Sprites as ready pictures. It keeps those of one theme and size, and starts afresh when either changes.
class SpriteCache {
public:
    /// `side` is in logical pixels. Call it before drawing; it costs nothing when nothing changed.
    void prepare(const Theme& theme, qreal side, qreal pixelRatio);
    /// Lands on whole device pixels, so the picture stays sharp. With `bounds`, only the part inside them.
    void draw(QPainter& painter, QPointF center, const Sprite& sprite, const std::optional<QRectF>& bounds = {});
    /// Made now, if it is new.
    const QImage& pictureOf(const Sprite& sprite);
    /// What draw() covers.
    QRectF boxAt(QPointF center) const;

private:
    Theme m_theme;
    int m_pixels = 0;
    qreal m_pixelRatio = 1;
    std::map<Sprite, QImage> m_pictures;
};

} // namespace mw
