#pragma once

#include "engine/render/sprite_painter.h"

#include <QPainter>
#include <QPainterPath>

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
QBrush shaded(const QColor& color, qreal top = -0.7, qreal bottom = 0.7);
void disc(QPainter& painter, QPointF center, qreal radiusX, qreal radiusY, const QBrush& brush);
void disc(QPainter& painter, QPointF center, qreal radius, const QBrush& brush);
/// Light that fades from `color` at the center to nothing at `radius`.
void halo(QPainter& painter, QPointF center, qreal radius, const QColor& color);
void stroke(QPainter& painter, const QPainterPath& path, qreal width, const QBrush& brush);
/// Fills a path, with its corners slightly rounded.
void solid(QPainter& painter, const QPainterPath& path, const QBrush& brush);

/// Bold, about the origin, and as large as fits `room`.
QPainterPath lettering(const QString& text, QSizeF room);
/// About the origin. Angles count counterclockwise from the right.
QPainterPath circleOf(qreal radius);
QPainterPath arcOf(qreal radius, qreal startDegrees, qreal degrees);
QPainterPath lines(const QList<QPointF>& points);
/// Quadratic curves: a start, then a control point and an end for each.
QPainterPath curves(const QList<QPointF>& points);
/// The right half of a figure, drawn from the axis to the axis, closed by its mirror image.
QPainterPath mirrored(const QPainterPath& half);

} // namespace mw::art
