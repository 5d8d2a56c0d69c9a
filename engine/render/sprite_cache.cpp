#include "engine/render/sprite_cache.h"

#include "engine/render/viewport.h"

#include <QPainter>

namespace mw {

void SpriteCache::prepare(const Theme& theme, qreal side, qreal pixelRatio) {
    const int pixels = std::max(qRound(side * pixelRatio), 1);
    if (pixels != m_pixels || theme != m_theme)
        m_pictures.clear();
    m_theme = theme;
    m_pixels = pixels;
    m_pixelRatio = pixelRatio;
}

void SpriteCache::draw(QPainter& painter, QPointF center, const Sprite& sprite, const std::optional<QRectF>& bounds) {
    const QRectF box = boxAt(center);
    const QRectF shown = box & bounds.value_or(box);
    if (shown.isEmpty())
        return;
    const QRect source(((shown.topLeft() - box.topLeft()) * m_pixelRatio).toPoint(),
                       (shown.size() * m_pixelRatio).toSize());
    painter.drawImage(shown, pictureOf(sprite), source);
}

const QImage& SpriteCache::pictureOf(const Sprite& sprite) {
    const auto [entry, isNew] = m_pictures.try_emplace(sprite);
    if (isNew)
        entry->second = spriteImage(sprite, m_theme, m_pixels);
    return entry->second;
}

QRectF SpriteCache::boxAt(QPointF center) const {
    const qreal side = m_pixels / m_pixelRatio;
    return {snapped(center - QPointF(side, side) / 2, m_pixelRatio), QSizeF(side, side)};
}

} // namespace mw
