#include "engine/render/sprite_painter.h"

#include "engine/render/art.h"
#include "engine/render/scenery.h"
#include "engine/render/viewport.h"

#include <algorithm>

namespace mw {
namespace art {
namespace {

void drawLabel(QPainter& painter, const QString& text, const QColor& color, const Theme& theme) {
    const QPainterPath letters = lettering(text, {1.8, 0.62});
    stroke(painter, letters, 0.18, theme.background);
    painter.fillPath(letters, color);
}

} // namespace

void draw(QPainter& painter, const EnergizerSprite& energizer, const Theme& theme) {
    const qreal swell = qreal(energizer.swell) / EnergizerSprite::fullSwell;
    const qreal radius = 0.5 + 0.18 * swell;
    halo(painter, {}, 1, withAlpha(theme.dot, 0.35 + 0.55 * swell));
    if (const QByteArray svg = theme.scenery != nullptr ? theme.scenery->svgOf("energizer", theme.dot) : "";
        !svg.isEmpty()) {
        const qreal reach = radius + 0.26;
        drawSvg(painter, svg, {-reach, -reach, 2 * reach, 2 * reach});
        return;
    }
    QRadialGradient pearl(QPointF(-0.15, -0.2), radius * 1.3);
    pearl.setStops(
        {{0.1, mixed(theme.dot, Qt::white, 0.9)}, {0.6, theme.dot}, {1, mixed(theme.dot, theme.player, 0.6)}});
    disc(painter, {}, radius, pearl);
}

void draw(QPainter& painter, const PointsSprite& score, const Theme& theme) {
    drawLabel(painter, QString::number(score.points), theme.points, theme);
}

void draw(QPainter& painter, const ExtraLifeSprite& /*life*/, const Theme& theme) {
    painter.translate(-0.42, 0);
    painter.scale(0.85, 0.85);
    drawLabel(painter, QStringLiteral("+1"), theme.player, theme);
    painter.translate(1.1, 0);
    painter.scale(0.56, 0.56);
    disc(painter, {}, 0.9, theme.background);
    draw(painter, PlayerSprite{}, theme);
}

void draw(QPainter& painter, const RingSprite& ring, const Theme& theme) {
    const QPainterPath arc = arcOf(0.86, 90, 360.0 * ring.left / RingSprite::steps);
    stroke(painter, arc, 0.24, theme.background);
    stroke(painter, arc, 0.13, theme.flash);
}

void draw(QPainter& painter, const SeatSprite& marker, const Theme& theme) {
    const QColor color = seatColor(marker.seat);
    if (marker.part == SeatSprite::Part::Ring) {
        painter.fillPath(circleOf(0.92), withAlpha(color, 0.2));
        stroke(painter, circleOf(0.92), 0.12, color);
        return;
    }
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addRoundedRect(QRectF(-0.48, -0.48, 0.96, 0.96), 0.24, 0.24);
    if (marker.part != SeatSprite::Part::Tag) {
        const qreal way = marker.part == SeatSprite::Part::TagAbove ? 1 : -1;
        shape |= lines({{-0.3, 0.4 * way}, {0, 0.78 * way}, {0.3, 0.4 * way}, {-0.3, 0.4 * way}});
    }
    stroke(painter, shape, 0.16, theme.background);
    painter.fillPath(shape, color);
    painter.fillPath(lettering(QString::number(marker.seat + 1), {0.7, 0.66}), theme.pupil);
}

void draw(QPainter& painter, const NoUpSprite& /*mark*/, const Theme& theme) {
    stroke(painter, lines({{-0.34, -0.48}, {0.34, -0.48}}), 0.1, theme.mark);
    stroke(painter, lines({{-0.2, -0.12}, {0, -0.32}, {0.2, -0.12}}), 0.09, theme.mark);
}

} // namespace art

namespace {

/// A rival must not pass for the player, and must show on a level's own light background too.
Theme themeForSprite(const Sprite& sprite, Theme theme) {
    const auto* player = std::get_if<PlayerSprite>(&sprite);
    if (player != nullptr && player->seat)
        theme.player = seatColor(*player->seat);
    if (player != nullptr && player->isRival)
        theme.player = qGray(theme.background.rgb()) > 128 ? QColor(50, 60, 80) : QColor(225, 235, 250);
    return theme;
}

} // namespace

void drawSprite(QPainter& painter, const QRectF& box, const Sprite& sprite, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(box.center());
    painter.scale(box.width() / 2, box.height() / 2);
    std::visit([&](const auto& kind) { art::draw(painter, kind, themeForSprite(sprite, theme)); }, sprite);
    painter.restore();
}

QImage spriteImage(const Sprite& sprite, const Theme& theme, qreal side, qreal pixelRatio) {
    const int pixels = std::max(qRound(side * pixelRatio), 1);
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawSprite(painter, image.rect(), sprite, theme);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    // An image keeps the engine that painted it, whose buffers are several times its own size. A copy has none.
    return image.copy();
}

void SpriteCache::prepare(const Theme& theme, qreal side, qreal pixelRatio) {
    if (side != m_side || pixelRatio != m_pixelRatio || theme != m_theme)
        m_pictures.clear();
    m_theme = theme;
    m_side = side;
    m_pixelRatio = pixelRatio;
}

void SpriteCache::draw(QPainter& painter, QPointF center, const Sprite& sprite, const std::optional<QRectF>& bounds,
                       qreal scale) {
    const QRectF box = boxAt(center, scale);
    const QRectF shown = box & bounds.value_or(box);
    if (shown.isEmpty())
        return;
    const QRect source(((shown.topLeft() - box.topLeft()) * m_pixelRatio).toPoint(),
                       (shown.size() * m_pixelRatio).toSize());
    painter.drawImage(shown, pictureOf(sprite, scale), source);
}

const QImage& SpriteCache::pictureOf(const Sprite& sprite, qreal scale) {
    const auto [entry, isNew] = m_pictures.try_emplace({pixelsAt(scale), sprite});
    if (isNew)
        entry->second = spriteImage(sprite, m_theme, pixelsAt(scale));
    return entry->second;
}

QRectF SpriteCache::boxAt(QPointF center, qreal scale) const {
    const qreal side = pixelsAt(scale) / m_pixelRatio;
    return {snapped(center - QPointF(side, side) / 2, m_pixelRatio), QSizeF(side, side)};
}

} // namespace mw
