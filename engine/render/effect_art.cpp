#include "engine/render/art.h"

#include <QLineF>
#include <QTransform>
#include <QtMath>

#include <algorithm>

namespace mw::art {
namespace {

QColor colorOfSpark(const SparkColor& color, const Theme& theme) {
    if (color.of == SparkColor::Of::Ghost)
        return theme.ghostColor(color.personality, color.own);
    return color.of == SparkColor::Of::Player ? theme.player : theme.flash;
}

/// With every other corner at `inner`, and a point straight up.
QPainterPath starOf(int points, qreal inner, qreal outer) {
    QPolygonF corners;
    for (int corner = 0; corner <= 2 * points; ++corner)
        corners << QLineF::fromPolar(corner % 2 == 0 ? outer : inner, 90 + 180.0 * corner / points).p2();
    return lines(corners);
}

} // namespace

/// An alarmed beam has the hunter's color, and heavy edges.
void draw(QPainter& painter, const BeamSprite& beam, const Theme& theme) {
    const QColor color = beam.isAlarmed ? theme.ghosts.front() : mixed(theme.dot, theme.player, 0.45);
    const auto fading = [&](qreal alpha) {
        QLinearGradient light(-1, 0, 1, 0);
        light.setStops({{0, withAlpha(color, 0)}, {0.5, withAlpha(color, alpha)}, {1, withAlpha(color, 0)}});
        return QBrush(light);
    };
    const auto edgeAt = [&](int along) {
        return QPointF(along, 0.3 + 0.13 * std::min(beam.width + along, BeamSprite::widest - 1));
    };
    painter.rotate(-90.0 * (static_cast<int>(beam.direction) + 1));
    const QPainterPath edge = lines({edgeAt(-1), edgeAt(0), edgeAt(1)});
    const QPainterPath otherEdge = QTransform::fromScale(1, -1).map(edge);
    QPainterPath shaft = edge;
    shaft.connectPath(otherEdge.toReversed());
    painter.fillPath(shaft, fading((beam.isAlarmed ? 0.5 : 0.36) - 0.05 * beam.width));
    for (const QPainterPath& side : {edge, otherEdge})
        stroke(painter, side, beam.isAlarmed ? 0.13 : 0.05, fading(beam.isAlarmed ? 0.95 : 0.6));
}

void draw(QPainter& painter, const AlarmSprite& alarm, const Theme& theme) {
    const QPainterPath badge = alarm.sees ? starOf(9, 0.52, 0.76) : circleOf(0.46);
    stroke(painter, badge, 0.22, theme.background);
    solid(painter, badge, alarm.sees ? theme.ghosts.front() : theme.flash);
    solid(painter, lettering(alarm.sees ? QStringLiteral("!") : QStringLiteral("?"), {1, alarm.sees ? 0.68 : 0.56}),
          alarm.sees ? theme.flash : theme.pupil);
}

/// The crown gains points, reach and light with each step.
void draw(QPainter& painter, const ComboSprite& combo, const Theme& theme) {
    const qreal heat = combo.multiplier / 5.0;
    const QColor color = mixed(theme.points, theme.player, heat * heat);
    if (combo.isCrown) {
        const QPainterPath crown = starOf(3 * combo.multiplier, 0.5, 0.55 + 0.4 * heat);
        halo(painter, {}, 0.6 + 0.4 * heat, withAlpha(color, 0.8 * heat));
        stroke(painter, crown, 0.045, withAlpha(color, 0.4 + 0.6 * heat));
        return;
    }
    const QPainterPath number = lettering(QStringLiteral("×%1").arg(combo.multiplier), {1.6, 0.62});
    stroke(painter, number, 0.2, theme.background);
    solid(painter, number, color);
}

void draw(QPainter& painter, const SparkSprite& spark, const Theme& theme) {
    const qreal size = qreal(spark.size) / SparkSprite::fullSize;
    const QColor color = colorOfSpark(spark.color, theme);
    painter.scale(size, size);
    halo(painter, {}, 1, withAlpha(color, 0.5));
    solid(painter, mirrored(curves({{0, -0.92}, {0.16, -0.16}, {0.92, 0}, {0.16, 0.16}, {0, 0.92}})), color);
    disc(painter, {}, 0.18, mixed(color, Qt::white, 0.8));
}

void draw(QPainter& painter, const WaveSprite& wave, const Theme& theme) {
    const qreal left = 1 - qreal(wave.frame) / WaveSprite::frames;
    const qreal radius = 0.95 - 0.7 * left * left;
    if (wave.isLit)
        halo(painter, {}, std::min(radius * 1.6, 1.0), withAlpha(theme.flash, 0.85 * left * left));
    stroke(painter, circleOf(radius), 0.22 * left, withAlpha(theme.points, 0.25 * left));
    stroke(painter, circleOf(radius), 0.015 + 0.07 * left, withAlpha(theme.points, std::min(1.5 * left, 1.0)));
}

/// A tube of light, whose haze runs into that of the next.
void draw(QPainter& painter, const GlowSprite& glow, const Theme& theme) {
    const std::array colors{mixed(theme.frightened, Qt::cyan, 0.55), QColor(255, 110, 215), theme.player};
    const QColor color = colors[ordinal(glow.hue)];
    const qreal strength = qreal(glow.strength) / GlowSprite::fullStrength;
    painter.rotate(glow.isUpright ? 90 : 0);
    painter.save();
    painter.scale(1, 0.8);
    halo(painter, {}, 1, withAlpha(color, 0.75 * strength));
    painter.restore();
    stroke(painter, lines({{-0.44, 0}, {0.44, 0}}), 0.3 * strength, withAlpha(color, strength));
    stroke(painter, lines({{-0.48, 0}, {0.48, 0}}), 0.13 * strength, withAlpha(theme.flash, strength * strength));
}

void draw(QPainter& painter, const BeaconSprite& beacon, const Theme& theme) {
    const qreal swell = qreal(beacon.swell) / BeaconSprite::fullSwell;
    halo(painter, {}, 0.6 + 0.4 * swell, withAlpha(theme.dot, 0.3 + 0.25 * swell));
    stroke(painter, circleOf(0.5 + 0.36 * swell), 0.08, withAlpha(theme.dot, 0.95 - 0.45 * swell));
    disc(painter, {}, 0.19 + 0.05 * swell, theme.dot);
}

void draw(QPainter& painter, const StartleSprite& startle, const Theme& theme) {
    const qreal age = qreal(startle.frame) / StartleSprite::frames;
    const qreal spread = 1 - qPow(1 - age, 3);
    painter.setOpacity(std::min(3 * (1 - age), 1.0));
    for (const qreal degrees : {15.0, 48.0, 132.0, 165.0}) {
        const QPointF root(0, 0.35);
        const QPointF way = QLineF::fromPolar(0.45 + 0.4 * spread, degrees).p2();
        const QPainterPath dash = lines({root + way * 0.62, root + way});
        stroke(painter, dash, 0.22, theme.background);
        stroke(painter, dash, 0.11, theme.points);
    }
    const QPainterPath mark = lettering(QStringLiteral("!"), {1, 0.75 + 0.3 * spread});
    stroke(painter, mark, 0.24, theme.background);
    solid(painter, mark, theme.flash);
}

/// Near the end the dial turns from the frightened ghosts' color to the hunter's, and its badge fills.
void draw(QPainter& painter, const DialSprite& dial, const Theme& theme) {
    constexpr qreal radius = 0.68;
    const QColor color = mixed(dial.isEnding ? theme.ghosts.front() : theme.frightened, Qt::white, 0.35);
    if (dial.left > 0) {
        stroke(painter, circleOf(radius), 0.17, withAlpha(theme.background, 0.75));
        stroke(painter, circleOf(radius), 0.04, withAlpha(color, 0.35));
        stroke(painter, arcOf(radius, 45, 20 + 340.0 * dial.left / DialSprite::steps), 0.1, color);
    }
    if (dial.seconds == 0)
        return;
    painter.translate(0.57, -0.57);
    disc(painter, {}, 0.36, color);
    if (!dial.isEnding)
        disc(painter, {}, 0.31, theme.background);
    painter.fillPath(lettering(QString::number(dial.seconds), {0.46, 0.38}), dial.isEnding ? theme.pupil : theme.flash);
}

void draw(QPainter& painter, const PointerSprite& pointer, const Theme& theme) {
    const GhostSprite& ghost = pointer.ghost;
    const QColor color = ghost.isFrightened() ? theme.frightened : theme.ghostColor(ghost.personality, ghost.color);
    const QPainterPath tip = QTransform()
                                 .rotate(-360.0 * pointer.heading / PointerSprite::headings)
                                 .map(lines({{0.45, -0.42}, {0.94, 0}, {0.45, 0.42}}));
    stroke(painter, tip, 0.12, theme.background);
    solid(painter, tip, color);
    disc(painter, {}, 0.7, theme.background);
    stroke(painter, circleOf(0.62), 0.08, color);
}

} // namespace mw::art
