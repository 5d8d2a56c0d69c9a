#include "engine/render/art.h"
#include "engine/render/viewport.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Every piece has a dark edge, which keeps it clear on whatever background a level sets.
namespace mw::art {
namespace {

constexpr qreal pieceEdge = 0.1;

/// The outline that all pieces of a signal share: triangle, square, circle or diamond, about as large as a unit circle.
QPainterPath emblemOf(Signal letter) {
    QPainterPath emblem;
    switch (letter) {
    case Signal::A:
        emblem = lines({{0, -1.3}, {1.2, 0.82}, {-1.2, 0.82}});
        break;
    case Signal::B:
        emblem.addRoundedRect(QRectF(-0.88, -0.88, 1.76, 1.76), 0.1, 0.1);
        break;
    case Signal::C:
        emblem.addEllipse({0, 0}, 1, 1);
        break;
    case Signal::D:
        emblem = lines({{0, -1.22}, {1.22, 0}, {0, 1.22}, {-1.22, 0}});
        break;
    }
    emblem.closeSubpath();
    return emblem;
}

QPainterPath placed(const QPainterPath& path, QPointF center, qreal scale) {
    return QTransform::fromScale(scale, scale).map(path).translated(center);
}

void edgedStroke(QPainter& painter, const QPainterPath& path, qreal width, const QBrush& brush, const Theme& theme) {
    stroke(painter, path, width + pieceEdge, theme.pupil);
    stroke(painter, path, width, brush);
}

void drawEmblem(QPainter& painter, Signal letter, QPointF center, qreal radius, const Theme& theme) {
    const QPainterPath emblem = placed(emblemOf(letter), center, radius);
    stroke(painter, emblem, 0.06 + pieceEdge, theme.pupil);
    solid(painter, emblem, shaded(theme.keyColor(letter), center.y() - radius, center.y() + radius));
    const QPainterPath capital = lettering(QChar(glyphOf(lockTile(letter))), {1.15, 1.1});
    painter.fillPath(placed(capital, center, radius), theme.pupil);
}

/// Rays from `inner` out to `outer`.
void drawRays(QPainter& painter, qreal inner, qreal outer, const QColor& color) {
    constexpr int rays = 8;
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF way = QTransform().rotate(360.0 * (ray + 0.5) / rays).map(QPointF(0, 1));
        stroke(painter, lines({way * inner, way * outer}), 0.08, color);
    }
}

/// The bolts run from the padlock to the walls, and draw back into them until only their sockets show.
void drawBolts(QPainter& painter, const GateSprite& lock, qreal drawnBack, const Theme& theme) {
    constexpr qreal wall = 0.72;
    const QColor color = theme.keyColor(lock.letter);
    for (const Direction side : allDirections) {
        if (!lock.bolts.has(side))
            continue;
        const QPointF way = unitStep(side);
        const QPointF across(way.y(), way.x());
        for (const qreal lane : {-0.27, 0.0, 0.27})
            edgedStroke(painter, lines({way * wall * drawnBack, way * wall}).translated(across * lane), 0.13,
                        mixed(color, theme.pupil, 0.4), theme);
        edgedStroke(painter, lines({across * -0.4, across * 0.4}).translated(way * wall), 0.12, color, theme);
    }
}

void drawLock(QPainter& painter, const GateSprite& lock, const Theme& theme) {
    // First the shackle springs, then the padlock shrinks away as the bolts draw back.
    const qreal opened = qreal(lock.opening) / GateSprite::openingFrames;
    const qreal sprung = std::min(opened / 0.3, 1.0);
    const qreal gone = std::max(opened - 0.4, 0.0) / 0.6;
    const QColor color = theme.keyColor(lock.letter);
    drawBolts(painter, lock, gone, theme);
    if (lock.opening == GateSprite::openingFrames)
        return;
    halo(painter, {}, 1, withAlpha(color, 0.25 + 0.5 * std::sin(std::numbers::pi * opened)));
    painter.scale(1 - gone * gone, 1 - gone * gone);
    const QPainterPath shackle = curves({{-0.23, 0.1},
                                         {-0.23, -0.2},
                                         {-0.23, -0.36},
                                         {-0.23, -0.6},
                                         {0, -0.6},
                                         {0.23, -0.6},
                                         {0.23, -0.36},
                                         {0.23, -0.3},
                                         {0.23, 0.1 - 0.36 * sprung}});
    edgedStroke(painter, shackle.translated(0, -0.25 * sprung), 0.12, mixed(color, Qt::white, 0.75), theme);
    drawEmblem(painter, lock.letter, {0, 0.15}, 0.42, theme);
}

/// Toothed leaves slide out of the walls to meet under the emblem. Open, only their teeth show.
void drawShutter(QPainter& painter, const GateSprite& shutter, const Theme& theme) {
    constexpr qreal wall = 0.76;
    const qreal opened = qreal(shutter.opening) / GateSprite::openingFrames;
    const qreal edge = 0.66 * opened;
    const QColor color = theme.keyColor(shutter.letter);
    for (const Direction side : allDirections) {
        if (!shutter.bolts.has(side))
            continue;
        const QPointF way = unitStep(side);
        const QTransform toSide(way.x(), way.y(), way.y(), way.x(), 0, 0);
        QPainterPath leaf = lines({{wall, 0.48}, {wall, -0.48}});
        for (int tooth = 0; tooth <= 6; ++tooth)
            leaf.lineTo(edge - 0.17 * (tooth % 2), -0.48 + 0.16 * tooth);
        leaf.closeSubpath();
        edgedStroke(painter, toSide.map(leaf), 0.08, color, theme);
        painter.fillPath(toSide.map(leaf), mixed(color, theme.pupil, 0.55 - 0.35 * opened));
        if (const qreal rib = edge + 0.56; rib < wall)
            stroke(painter, toSide.map(lines({{rib, -0.32}, {rib, 0.32}})), 0.07, color);
    }
    if (opened < 1)
        drawEmblem(painter, shutter.letter, {}, 0.34 * (1 - opened * opened), theme);
}

} // namespace

void draw(QPainter& painter, const ArrowSprite& arrow, const Theme& theme) {
    const QPointF way = unitStep(arrow.direction);
    const QPointF across(way.y(), way.x());
    // Each chevron fades in at the back, and out at the front as the next takes its place.
    const qreal flow = qreal(arrow.frame) / ArrowSprite::frames;
    for (int chevron = -1; chevron <= 1; ++chevron) {
        const qreal at = 0.8 * (chevron - 0.5 + flow);
        const qreal strength = std::clamp((0.75 - std::abs(at)) / 0.35, 0.0, 1.0);
        painter.setOpacity(strength);
        const QPainterPath mark =
            lines({across * -0.62 - way * 0.26, way * 0.26, across * 0.62 - way * 0.26}).translated(way * at);
        stroke(painter, mark, 0.42, theme.pupil);
        stroke(painter, mark, 0.25, theme.arrow);
    }
}

void draw(QPainter& painter, const PortalSprite& portal, const Theme& theme) {
    constexpr int arms = 4;
    const QColor color = theme.portalColor(portal.number);
    halo(painter, {}, 0.98, withAlpha(color, 0.6));
    QRadialGradient well(QPointF(), 0.74);
    well.setStops({{0.45, theme.pupil}, {0.85, mixed(theme.pupil, color, 0.35)}, {1, mixed(theme.pupil, color, 0.2)}});
    disc(painter, {}, 0.74, well);
    painter.fillPath(lettering(QString::number(portal.number), {0.6, 0.6}), mixed(color, Qt::white, 0.75));
    painter.rotate(-360.0 / arms * portal.frame / PortalSprite::frames);
    const QPainterPath arm =
        curves({{-0.3, -0.33}, {0.02, -0.78}, {0.52, -0.52}, {0.62, -0.44}, {0.67, -0.3}, {0.2, -0.66}, {-0.3, -0.33}});
    for (int turn = 0; turn < arms; ++turn) {
        QLinearGradient light(-0.3, 0, 0.67, 0);
        light.setStops({{0, mixed(color, Qt::white, 0.55)}, {0.5, color}, {1, color}});
        solid(painter, arm, light);
        painter.rotate(360.0 / arms);
    }
}

void draw(QPainter& painter, const FlareSprite& flare, const Theme& theme) {
    const qreal strength = qreal(flare.strength) / FlareSprite::fullStrength;
    const QColor color = mixed(theme.portalColor(flare.portal), theme.flash, 0.55 * strength);
    const qreal radius = 0.92 - 0.2 * strength;
    painter.setOpacity(std::min(1.7 * strength, 1.0));
    halo(painter, {}, 1, withAlpha(color, 0.5 * strength));
    stroke(painter, circleOf(radius), 0.1, color);
    drawRays(painter, radius, 0.95, color);
}

void draw(QPainter& painter, const KeySprite& key, const Theme& theme) {
    const qreal gone = qreal(key.vanish) / KeySprite::vanishFrames;
    const QColor color = theme.keyColor(key.letter);
    if (key.vanish > 0)
        drawRays(painter, 0.45 + 0.48 * gone, 0.7 + 0.25 * gone, withAlpha(color, 1 - gone * gone));
    painter.scale(1 - gone * gone, 1 - gone * gone);
    halo(painter, {}, 0.95, withAlpha(color, 0.4));
    QPainterPath blade = lines({{-0.2, 0}, {0.64, 0}, {0.64, 0.27}});
    blade.addPath(lines({{0.39, 0}, {0.39, 0.21}}));
    edgedStroke(painter, blade, 0.15, shaded(color, -0.1, 0.4), theme);
    drawEmblem(painter, key.letter, {-0.28, 0}, 0.35, theme);
}

void draw(QPainter& painter, const GateSprite& gate, const Theme& theme) {
    stroke(painter, placed(emblemOf(gate.letter), {}, 0.24), 0.06, withAlpha(theme.keyColor(gate.letter), 0.45));
    if (gate.isShutter)
        drawShutter(painter, gate, theme);
    else
        drawLock(painter, gate, theme);
}

/// The lever leans left over a dark base while off, and right over a lit one while on.
void draw(QPainter& painter, const SwitchSprite& lever, const Theme& theme) {
    const qreal on = qreal(lever.swing) / SwitchSprite::swingFrames;
    const QColor color = theme.keyColor(lever.letter);
    halo(painter, {}, 1, withAlpha(color, 0.2 + 0.4 * on));
    const QPointF pivot(0, 0.55);
    const QPointF knob = pivot + QTransform().rotate(60 * on - 30).map(QPointF(0, -0.98));
    edgedStroke(painter, lines({pivot, knob}), 0.13, mixed(color, Qt::white, 0.75), theme);
    const QPainterPath base = mirrored(curves({{0, 0.36}, {0.32, 0.36}, {0.38, 0.6}, {0.2, 0.6}, {0, 0.6}}));
    edgedStroke(painter, base, 0.14, color, theme);
    painter.fillPath(base, mixed(theme.pupil, mixed(color, Qt::white, 0.6), on));
    edgedStroke(painter, lines({{-0.6, 0.62}, {0.6, 0.62}}), 0.11, color, theme);
    drawEmblem(painter, lever.letter, knob, 0.31, theme);
}

/// An arch: barred and dark while closed, and once open full of light, with an arrow that leads up and out.
void draw(QPainter& painter, const ExitSprite& exit, const Theme& theme) {
    const qreal swell = qreal(exit.swell) / ExitSprite::fullSwell;
    const QPainterPath arch =
        mirrored(curves({{0, -0.68}, {0.54, -0.66}, {0.54, -0.1}, {0.54, 0.3}, {0.54, 0.62}, {0.3, 0.62}, {0, 0.62}}));
    const QColor frame = exit.isOpen ? theme.gate : mixed(theme.arrow, theme.pupil, 0.25);
    if (exit.isOpen) {
        halo(painter, {}, 1, withAlpha(theme.gate, 0.6 + 0.4 * swell));
        painter.fillPath(arch, shaded(mixed(theme.gate, Qt::white, 0.75), -0.7, 2));
        QPainterPath arrow = lines({{-0.24, -0.02}, {0, -0.28}, {0.24, -0.02}});
        arrow.addPath(lines({{0, -0.26}, {0, 0.3}}));
        stroke(painter, arrow.translated(0, 0.1 - 0.14 * swell), 0.14, theme.pupil);
    } else {
        painter.fillPath(arch, theme.pupil);
        for (const qreal x : {-0.2, 0.2})
            stroke(painter, lines({{x, -0.6}, {x, 0.6}}), 0.08, frame);
        for (const qreal y : {-0.16, 0.24})
            stroke(painter, lines({{-0.5, y}, {0.5, y}}), 0.08, frame);
    }
    edgedStroke(painter, arch, 0.13, frame, theme);
    edgedStroke(painter, lines({{-0.68, 0.64}, {0.68, 0.64}}), 0.13, frame, theme);
}

} // namespace mw::art
