#include "engine/render/art.h"

#include <QtMath>

// The player is a little lantern fish, drawn facing right.
namespace mw::art {
namespace {

constexpr qreal fishRadius = 0.6;
constexpr QPointF fishCenter(0.06, 0);
constexpr QPointF fishHinge(-0.02, 0.1);
constexpr qreal widestJawDegrees = 36;

void turnToFace(QPainter& painter, Direction facing) {
    if (facing == Direction::Left)
        painter.scale(-1, 1);
    else if (facing == Direction::Up)
        painter.rotate(-90);
    else if (facing == Direction::Down)
        painter.rotate(90);
}

/// Drawn shut, then swung about the hinge. `side` is -1 for the upper jaw and 1 for the lower.
QTransform jawSwing(qreal side, qreal degrees) {
    return QTransform().translate(fishHinge.x(), fishHinge.y()).rotate(side * degrees);
}

/// Where a jaw meets the body's outline, as an angle about the body's center. Both angles count counterclockwise.
qreal lipAngle(qreal jawDegrees) {
    const QPointF hinge = fishHinge - fishCenter;
    const qreal jaw = qDegreesToRadians(jawDegrees);
    const qreal offCenter = hinge.x() * std::sin(jaw) + hinge.y() * std::cos(jaw);
    return jawDegrees - qRadiansToDegrees(std::asin(offCenter / fishRadius));
}

/// The clownfish's bands, the koi's patches, or plain. A theme that is chosen for legibility keeps its color.
QBrush scalesOf(Outfit outfit, const Theme& theme) {
    const QColor orange = theme.takesLevelColors ? QColor(255, 140, 30) : theme.player;
    const QColor red = theme.takesLevelColors ? QColor(245, 75, 40) : theme.player;
    if (outfit == Outfit::Clownfish) {
        QRadialGradient bands(QPointF(0.9, 0), 0.56);
        bands.setSpread(QGradient::RepeatSpread);
        bands.setStops({{0, theme.eye},
                        {0.16, theme.eye},
                        {0.22, theme.pupil},
                        {0.3, orange},
                        {0.76, orange},
                        {0.84, theme.pupil},
                        {0.9, theme.eye}});
        return bands;
    }
    if (outfit != Outfit::Koi)
        return shaded(theme.player);
    QRadialGradient patches(QPointF(0, -0.6), 1.2);
    patches.setStops({{0.42, red}, {0.46, theme.eye}, {0.8, theme.eye}, {0.84, red}});
    return patches;
}

/// The hat is tipped back, clear of the eye and the lantern.
void drawHat(QPainter& painter, Outfit outfit, const Theme& theme) {
    const auto wear = [&](const QPainterPath& half, const QColor& color, const QColor& edge) {
        stroke(painter, mirrored(half), 0.12, edge);
        solid(painter, mirrored(half), color);
    };
    const QColor red(235, 55, 80);
    painter.save();
    painter.rotate(-33);
    if (outfit == Outfit::PartyHat) {
        wear(lines({{0, -1.02}, {0.3, -0.46}, {0, -0.42}}), QColor(60, 200, 255), theme.pupil);
        stroke(painter, lines({{-0.19, -0.58}, {0.11, -0.74}}), 0.1, red);
        disc(painter, {0, -1.02}, 0.11, theme.eye);
    } else if (outfit == Outfit::Pirate) {
        wear(curves({{0, -0.98}, {0.28, -0.98}, {0.36, -0.7}, {0.5, -0.7}, {0.56, -0.52}, {0.3, -0.42}, {0, -0.44}}),
             red, theme.pupil);
        for (const qreal slant : {-0.11, 0.11})
            stroke(painter, lines({{-0.13, -0.7 - slant}, {0.13, -0.7 + slant}}), 0.08, theme.eye);
    } else if (outfit == Outfit::TopHat) {
        wear(lines({{0, -0.96}, {0.25, -0.96}, {0.21, -0.54}, {0.42, -0.54}, {0.42, -0.48}, {0, -0.48}}),
             QColor(70, 50, 130), theme.eye);
        stroke(painter, lines({{-0.18, -0.63}, {0.18, -0.63}}), 0.11, red);
    } else if (outfit == Outfit::Crown) {
        wear(lines({{0, -1.04}, {0.15, -0.74}, {0.38, -0.9}, {0.3, -0.46}, {0, -0.46}}), QColor(255, 240, 150),
             QColor(150, 70, 0));
        disc(painter, {0, -0.63}, 0.11, red);
    }
    painter.restore();
}

void drawFishBody(QPainter& painter, qreal jawDegrees, const QBrush& scales, const Theme& theme) {
    const QPointF radii(fishRadius, fishRadius);
    QPainterPath body(fishHinge);
    body.arcTo({fishCenter - radii, fishCenter + radii}, lipAngle(jawDegrees),
               360 + lipAngle(-jawDegrees) - lipAngle(jawDegrees));
    for (const qreal side : {-1.0, 1.0}) {
        const qreal tip = -side * 0.16;
        const QPainterPath teeth =
            lines({{0.22, 0}, {0.32, tip * 0.8}, {0.41, 0}, {0.51, tip}, {0.59, 0}, {0.4, side * 0.06}});
        painter.fillPath(jawSwing(side, jawDegrees).map(teeth), theme.eye);
    }
    solid(painter, body, scales);
    if (jawDegrees < 4)
        stroke(painter, curves({{0.1, 0.12}, {0.36, 0.26}, {0.64, 0.12}}), 0.05, theme.pupil);
}

/// Stripes, a cross, a zigzag or a ring, so that color is not all that tells the seats apart.
QPainterPath markingOf(int seat) {
    std::array markings{lines({{-0.18, -0.45}, {-0.18, 0.45}}), lines({{-0.44, 0.1}, {-0.06, 0.1}}),
                        lines({{-0.2, -0.38}, {-0.42, -0.16}, {-0.16, 0}, {-0.42, 0.16}, {-0.2, 0.38}}),
                        QPainterPath()};
    markings[0].addPath(lines({{-0.4, -0.26}, {-0.4, 0.26}}));
    markings[1].addPath(lines({{-0.25, -0.12}, {-0.25, 0.32}}));
    markings[3].addEllipse(QPointF(-0.26, 0.1), 0.17, 0.17);
    return markings[seat];
}

void drawFish(QPainter& painter, const PlayerSprite& player, const Theme& theme) {
    const qreal gape = qreal(player.mouth) / PlayerSprite::widestMouth;
    const QColor fin = player.seat ? theme.player.darker(125) : mixed(theme.player, QColor(240, 90, 30), 0.5);
    const qreal wag = (gape - 0.5) * 0.2;
    halo(painter, {}, 1, withAlpha(theme.player, 0.4));
    solid(painter,
          curves({{-0.42, 0},
                  {-0.62, -0.3},
                  {-0.88, wag - 0.32},
                  {-0.74, wag},
                  {-0.88, wag + 0.32},
                  {-0.62, 0.3},
                  {-0.42, 0}}),
          fin);
    stroke(painter, curves({{0, -0.55}, {0.14, -0.95}, {0.54, -0.72}}), 0.07, fin);
    halo(painter, {0.58, -0.7}, 0.29, withAlpha(theme.player, 0.8));
    disc(painter, {0.58, -0.7}, 0.11, mixed(theme.player, Qt::white, 0.8));
    const Outfit outfit = player.seat || player.isRival ? Outfit::Plain : theme.outfit;
    drawFishBody(painter, std::max(gape * widestJawDegrees, 0.1), scalesOf(outfit, theme), theme);
    drawHat(painter, outfit, theme);
    if (player.seat)
        stroke(painter, markingOf(*player.seat), 0.11, theme.pupil);
    else
        solid(painter, curves({{-0.16, 0.17}, {-0.3, 0.06}, {-0.4, 0.16}, {-0.36, 0.36}, {-0.16, 0.17}}), fin);
    const QPointF eye(0.1 - 0.08 * gape, -0.27);
    if (player.death > 0) {
        for (const qreal slant : {-0.11, 0.11})
            stroke(painter, lines({eye + QPointF(-0.11, slant), eye + QPointF(0.11, -slant)}), 0.08, theme.pupil);
        return;
    }
    disc(painter, eye, 0.19, theme.eye);
    disc(painter, eye + QPointF(0.05, 0), 0.115, theme.pupil);
    disc(painter, eye + QPointF(0.09, -0.045), 0.035, theme.eye);
}

void drawSparks(QPainter& painter, qreal spread, const Theme& theme) {
    constexpr int sparks = 10;
    const qreal fade = 1 - spread * spread;
    halo(painter, {}, 0.4 + 0.6 * spread, withAlpha(theme.player, 0.6 * (1 - spread)));
    for (int spark = 0; spark < sparks; ++spark) {
        const bool isLong = spark % 2 == 0;
        const qreal reach = (0.25 + 0.65 * std::sqrt(spread)) * (isLong ? 1 : 0.7);
        const QPointF way = QTransform().rotate(360.0 * spark / sparks).map(QPointF(0, -reach));
        stroke(painter, lines({way * (0.5 + 0.48 * spread), way}), 0.11,
               withAlpha(isLong ? theme.player : theme.eye, fade));
    }
}

} // namespace

void draw(QPainter& painter, const PlayerSprite& player, const Theme& theme) {
    if (player.spin() >= 1) {
        const qreal dying = qreal(player.death) / PlayerSprite::deathFrames;
        drawSparks(painter, (dying - PlayerSprite::spinShare) / (1 - PlayerSprite::spinShare), theme);
        return;
    }
    turnToFace(painter, player.facing);
    painter.rotate(-360 * player.spinTurns());
    painter.scale(player.spinScale(), player.spinScale());
    drawFish(painter, player, theme);
}

/// A bubble is round, and a shield has six sides.
void draw(QPainter& painter, BubbleSprite bubble, const Theme& theme) {
    QPainterPath outline;
    if (bubble == BubbleSprite::Bubble) {
        outline.addEllipse(QPointF(), 0.88, 0.88);
        painter.fillPath(outline, withAlpha(theme.eye, 0.2));
        outline.addPath(curves({{-0.66, -0.2}, {-0.56, -0.56}, {-0.2, -0.66}}));
    } else {
        outline = mirrored(lines({{0, -0.9}, {0.78, -0.45}, {0.78, 0.45}, {0, 0.9}}));
    }
    stroke(painter, outline, 0.14, withAlpha(theme.pupil, 0.6));
    stroke(painter, outline, 0.07, theme.eye);
}

} // namespace mw::art
