#pragma once

#include "engine/render/sprite_painter.h"

#include <QFont>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

// The drawings behind drawSprite(). Each fills the square from -1 to 1, on a painter that antialiases and has no pen.
namespace mw::art {

void draw(QPainter& painter, const PlayerSprite& player, const Theme& theme);
void draw(QPainter& painter, BubbleSprite bubble, const Theme& theme);
void draw(QPainter& painter, const GhostSprite& ghost, const Theme& theme);
void draw(QPainter& painter, const FruitSprite& fruit, const Theme& theme);
void draw(QPainter& painter, const ArrowSprite& arrow, const Theme& theme);
void draw(QPainter& painter, const PortalSprite& portal, const Theme& theme);
void draw(QPainter& painter, const FlareSprite& flare, const Theme& theme);
void draw(QPainter& painter, const KeySprite& key, const Theme& theme);
void draw(QPainter& painter, const GateSprite& gate, const Theme& theme);
void draw(QPainter& painter, const SwitchSprite& lever, const Theme& theme);
void draw(QPainter& painter, const ExitSprite& exit, const Theme& theme);
void draw(QPainter& painter, const BeamSprite& beam, const Theme& theme);
void draw(QPainter& painter, const AlarmSprite& alarm, const Theme& theme);
void draw(QPainter& painter, const ComboSprite& combo, const Theme& theme);
void draw(QPainter& painter, const SparkSprite& spark, const Theme& theme);
void draw(QPainter& painter, const WaveSprite& wave, const Theme& theme);
void draw(QPainter& painter, const GlowSprite& glow, const Theme& theme);
void draw(QPainter& painter, const BeaconSprite& beacon, const Theme& theme);
void draw(QPainter& painter, const StartleSprite& startle, const Theme& theme);
void draw(QPainter& painter, const DialSprite& dial, const Theme& theme);
void draw(QPainter& painter, const PointerSprite& pointer, const Theme& theme);

/// A color lit from above, over the height from `top` to `bottom`.
inline QBrush shaded(const QColor& color, qreal top = -0.7, qreal bottom = 0.7) {
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, mixed(color, Qt::white, 0.35)}, {0.45, color}, {1, mixed(color, QColor(150, 30, 70), 0.2)}});
    return gradient;
}

inline void disc(QPainter& painter, QPointF center, qreal radiusX, qreal radiusY, const QBrush& brush) {
    painter.setBrush(brush);
    painter.drawEllipse(center, radiusX, radiusY);
}

inline void disc(QPainter& painter, QPointF center, qreal radius, const QBrush& brush) {
    disc(painter, center, radius, radius, brush);
}

/// Light that fades from `color` at the center to nothing at `radius`.
inline void halo(QPainter& painter, QPointF center, qreal radius, const QColor& color) {
    QRadialGradient gradient(center, radius);
    gradient.setStops({{0.3, color}, {0.7, withAlpha(color, color.alphaF() * 0.3)}, {1, withAlpha(color, 0)}});
    disc(painter, center, radius, gradient);
}

inline void stroke(QPainter& painter, const QPainterPath& path, qreal width, const QBrush& brush) {
    painter.strokePath(path, QPen(brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// Fills a path, with its corners slightly rounded.
inline void solid(QPainter& painter, const QPainterPath& path, const QBrush& brush) {
    QPainterPath closed = path;
    closed.closeSubpath();
    painter.fillPath(closed, brush);
    stroke(painter, closed, 0.06, brush);
}

/// Bold, about the origin, and as large as fits `room`.
inline QPainterPath lettering(const QString& text, QSizeF room) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(64);
    QPainterPath letters;
    letters.addText(QPointF(), font, text);
    const QRectF bounds = letters.boundingRect();
    if (bounds.isEmpty())
        return {};
    const qreal scale = std::min(room.width() / bounds.width(), room.height() / bounds.height());
    return QTransform::fromScale(scale, scale).map(letters.translated(-bounds.center()));
}

/// About the origin. Angles count counterclockwise from the right.
inline QPainterPath circleOf(qreal radius) {
    QPainterPath circle;
    circle.addEllipse(QPointF(), radius, radius);
    return circle;
}

inline QPainterPath arcOf(qreal radius, qreal startDegrees, qreal degrees) {
    const QRectF circle(-radius, -radius, 2 * radius, 2 * radius);
    QPainterPath arc;
    arc.arcMoveTo(circle, startDegrees);
    arc.arcTo(circle, startDegrees, degrees);
    return arc;
}

inline QPainterPath lines(const QList<QPointF>& points) {
    QPainterPath path;
    path.addPolygon(QPolygonF(points));
    return path;
}

/// Quadratic curves: a start, then a control point and an end for each.
inline QPainterPath curves(const QList<QPointF>& points) {
    QPainterPath path(points.front());
    for (qsizetype end = 2; end < points.size(); end += 2)
        path.quadTo(points[end - 1], points[end]);
    return path;
}

/// The right half of a figure, drawn from the axis to the axis, closed by its mirror image.
inline QPainterPath mirrored(const QPainterPath& half) {
    QPainterPath whole = half;
    whole.connectPath(QTransform::fromScale(-1, 1).map(half).toReversed());
    return whole;
}

} // namespace mw::art
