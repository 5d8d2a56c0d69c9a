#pragma once

#include "engine/render/theme.h"

#include <QImage>

#include <map>
#include <optional>
#include <utility>

class QPainter;

namespace mw {

/// Draws with curves into a square box. OpenGL does not antialias those: there, draw a spriteImage().
void drawSprite(QPainter& painter, const QRectF& box, const Sprite& sprite, const Theme& theme);

/// A transparent picture, `side` logical pixels square.
QImage spriteImage(const Sprite& sprite, const Theme& theme, qreal side, qreal pixelRatio = 1);

/// Sprites as ready pictures. It keeps those of one theme and size, and starts afresh when either changes.
class SpriteCache {
public:
    /// `side` is in logical pixels, at a scale of 1. Call it before drawing; it costs nothing when nothing changed.
    void prepare(const Theme& theme, qreal side, qreal pixelRatio);
    /// Lands on whole device pixels, so the picture stays sharp. With `bounds`, only the part inside them.
    void draw(QPainter& painter, QPointF center, const Sprite& sprite, const std::optional<QRectF>& bounds = {},
              qreal scale = 1);
    /// Made now, if it is new.
    const QImage& pictureOf(const Sprite& sprite, qreal scale = 1);
    /// What draw() covers.
    QRectF boxAt(QPointF center, qreal scale = 1) const;

private:
    int pixelsAt(qreal scale) const { return std::max(qRound(m_side * scale * m_pixelRatio), 1); }

    Theme m_theme;
    qreal m_side = 0;
    qreal m_pixelRatio = 1;
    /// By side in device pixels, and sprite.
    std::map<std::pair<int, Sprite>, QImage> m_pictures;
};

} // namespace mw
