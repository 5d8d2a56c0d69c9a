#include "engine/render/art.h"
#include "engine/render/viewport.h"

#include <cmath>
#include <numbers>

// The hunter is a horned imp, the ambusher a bat, the flanker a one-eyed jellyfish and the wanderer a drowsy wisp.
namespace mw::art {
namespace {

struct GhostPose {
    QColor color;
    /// Where the eyes look: a unit step, or none.
    QPointF gaze;
    /// The place in its sway, in radians.
    qreal phase = 0;
    bool isAsleep = false;

    qreal sway(qreal lag = 0) const { return std::sin(phase + lag); }
    QPointF face() const { return {gaze.x() * 0.09, gaze.y() * 0.07}; }
};

void drawGhostEye(QPainter& painter, QPointF at, qreal radius, const GhostPose& pose, const Theme& theme) {
    if (pose.isAsleep) {
        stroke(painter, curves({{-radius * 0.85, 0}, {0, radius * 1.1}, {radius * 0.85, 0}}).translated(at), 0.09,
               theme.pupil);
        return;
    }
    const QPointF pupil = at + pose.face() + pose.gaze * radius * 0.46;
    disc(painter, at + pose.face(), radius, radius * 1.1, theme.eye);
    disc(painter, pupil, radius * 0.56, theme.pupil);
    disc(painter, pupil + QPointF(0.18, -0.22) * radius, radius * 0.16, theme.eye);
}

void drawGhostEyes(QPainter& painter, Personality personality, const GhostPose& pose, const Theme& theme) {
    if (personality == Personality::Flanker) {
        drawGhostEye(painter, {0, -0.2}, 0.29, pose, theme);
        return;
    }
    const qreal height = personality == Personality::Wanderer ? 0.1 : -0.06;
    for (const qreal side : {-1.0, 1.0})
        drawGhostEye(painter, {side * 0.23, height}, 0.19, pose, theme);
}

void drawImp(QPainter& painter, const GhostPose& pose, const Theme& theme) {
    const qreal flick = 0.07 * pose.sway();
    const QPainterPath half = curves({{0, -0.54},
                                      {0.16, -0.54},
                                      {0.27, -0.49},
                                      {0.46, -0.58},
                                      {0.5, -0.82},
                                      {0.74, -0.54},
                                      {0.55, -0.26},
                                      {0.72, 0.12},
                                      {0.5, 0.58 + flick},
                                      {0.36, 0.52},
                                      {0.25, 0.4},
                                      {0.16, 0.6},
                                      {0, 0.7 - flick}});
    solid(painter, mirrored(half), shaded(pose.color));
    drawGhostEyes(painter, Personality::Hunter, pose, theme);
    if (pose.isAsleep)
        return;
    for (const qreal side : {-1.0, 1.0})
        stroke(painter, lines({{side * 0.07, -0.2}, {side * 0.41, -0.33}}).translated(pose.face()), 0.09, theme.pupil);
}

void drawBat(QPainter& painter, const GhostPose& pose, const Theme& theme) {
    const qreal flap = 0.2 * pose.sway();
    const QPainterPath wing = curves({{0, -0.1},
                                      {0.6, -0.1},
                                      {0.84, flap - 0.36},
                                      {0.96, flap},
                                      {0.84, 0.32 + flap / 2},
                                      {0.7, 0.16},
                                      {0.6, 0.42},
                                      {0.45, 0.25},
                                      {0, 0.4}});
    solid(painter, mirrored(wing), mixed(pose.color, theme.pupil, 0.28));
    const QPainterPath half = curves({{0, -0.46},
                                      {0.06, -0.46},
                                      {0.11, -0.45},
                                      {0.16, -0.7},
                                      {0.36, -0.8},
                                      {0.5, -0.55},
                                      {0.45, -0.28},
                                      {0.62, 0.1},
                                      {0.38, 0.4},
                                      {0.2, 0.58},
                                      {0, 0.66}});
    solid(painter, mirrored(half), shaded(pose.color));
    drawGhostEyes(painter, Personality::Ambusher, pose, theme);
    for (const qreal side : {-1.0, 1.0})
        painter.fillPath(lines({{side * 0.05, 0.28}, {side * 0.11, 0.43}, {side * 0.17, 0.25}}).translated(pose.face()),
                         theme.eye);
    stroke(painter, curves({{-0.19, 0.24}, {0, 0.33}, {0.19, 0.24}}).translated(pose.face()), 0.05, theme.pupil);
}

void drawJellyfish(QPainter& painter, const GhostPose& pose, const Theme& theme) {
    for (const qreal x : {-0.42, -0.14, 0.14, 0.42}) {
        const qreal drift = 0.1 * pose.sway(x * 5);
        const qreal end = 0.72 - std::abs(x) * 0.2;
        stroke(painter, curves({{x, 0.15}, {x + drift, 0.32}, {x, 0.45}, {x - drift, 0.56}, {x - drift / 2, end}}),
               0.14, mixed(pose.color, theme.pupil, 0.2));
    }
    const QPainterPath half =
        curves({{0, -0.68}, {0.6, -0.66}, {0.66, 0.02}, {0.68, 0.24}, {0.44, 0.22}, {0.22, 0.3}, {0, 0.27}});
    solid(painter, mirrored(half), shaded(pose.color));
    drawGhostEyes(painter, Personality::Flanker, pose, theme);
}

void drawWisp(QPainter& painter, const GhostPose& pose, const Theme& theme) {
    const qreal lean = 0.12 * pose.sway();
    const QBrush body = shaded(pose.color);
    solid(painter,
          curves({{0.14 + lean, -0.86},
                  {0.08, -0.56},
                  {0.36, -0.36},
                  {0.62, -0.16},
                  {0.61, 0.14},
                  {0.57, 0.65},
                  {0, 0.66},
                  {-0.57, 0.65},
                  {-0.61, 0.14},
                  {-0.62, -0.14},
                  {-0.48 - lean / 2, -0.5},
                  {-0.4, -0.36},
                  {-0.3, -0.34},
                  {-0.28, -0.7},
                  {0.14 + lean, -0.86}}),
          body);
    drawGhostEyes(painter, Personality::Wanderer, pose, theme);
    if (pose.isAsleep)
        return;
    // Heavy lids, which lift when it looks up.
    painter.setBrush(mixed(pose.color, theme.pupil, 0.35));
    const int lift = pose.gaze.y() < 0 ? 50 : 20;
    for (const qreal side : {-1.0, 1.0})
        painter.drawChord(QRectF(side * 0.23 - 0.2, -0.12, 0.4, 0.44).translated(pose.face()), lift * 16,
                          (180 - 2 * lift) * 16);
    disc(painter, QPointF(0, 0.44) + pose.face(), 0.07, 0.06, theme.pupil);
}

void drawPersonality(QPainter& painter, Personality personality, const GhostPose& pose, const Theme& theme) {
    constexpr std::array drawings{drawImp, drawBat, drawJellyfish, drawWisp};
    halo(painter, {}, 1, withAlpha(pose.color, 0.4));
    drawings[ordinal(personality)](painter, pose, theme);
}

/// Every personality frays into the same trembling burr, so fright shows without color.
void drawFrightened(QPainter& painter, const GhostPose& pose, const QColor& features) {
    constexpr int points = 24;
    QPolygonF burr;
    for (int point = 0; point < points; ++point)
        burr << QTransform()
                    .rotate(360.0 * point / points + 5 * pose.sway())
                    .map(QPointF(0, point % 2 == 0 ? -0.68 : -0.52));
    halo(painter, {}, 1, withAlpha(pose.color, 0.4));
    solid(painter, lines(burr), shaded(pose.color));
    for (const qreal side : {-1.0, 1.0})
        stroke(painter, lines({{side * 0.33, -0.25}, {side * 0.12, -0.12}, {side * 0.33, -0.01}}), 0.09, features);
    disc(painter, {0, 0.24}, 0.13, 0.12 + 0.03 * pose.sway(), features);
}

/// The body swells back around the eyes while a ring counts the time.
void drawReforming(QPainter& painter, const GhostSprite& ghost, GhostPose pose, const Theme& theme) {
    const qreal done = (ghost.frame + 1.0) / GhostSprite::reformFrames;
    stroke(painter, arcOf(0.78, 90, -360 * done), 0.07, pose.color);
    painter.scale(0.6 + 0.25 * done, 0.6 + 0.25 * done);
    pose.color = mixed(theme.background, pose.color, 0.15 + 0.45 * done);
    drawPersonality(painter, ghost.personality, pose, theme);
}

/// A sleeper sinks down with its eyes shut, and snores.
void drawSleeper(QPainter& painter, Personality personality, const GhostPose& awake, const Theme& theme) {
    painter.save();
    painter.translate(0, 0.12);
    painter.scale(0.94, 0.84 + 0.03 * awake.sway());
    drawPersonality(painter, personality, {.color = awake.color, .isAsleep = true}, theme);
    painter.restore();
    for (const auto& [center, size] : {std::pair(QPointF(0.2, -0.56), 0.11), std::pair(QPointF(0.66, -0.66), 0.18)}) {
        const QPainterPath letter = lines({{-size, -size}, {size, -size}, {-size, size}, {size, size}})
                                        .translated(center + QPointF(0, 0.04 * awake.sway(size * 20)));
        stroke(painter, letter, 0.22, theme.background);
        stroke(painter, letter, 0.09, theme.eye);
    }
}

void drawOwnBehaviorStar(QPainter& painter, const Theme& theme) {
    constexpr qreal reach = 0.35;
    constexpr qreal waist = 0.05;
    const QPainterPath star =
        mirrored(curves({{0, -reach}, {waist, -waist}, {reach, 0}, {waist, waist}, {0, reach}})).translated(0.54, 0.54);
    stroke(painter, star, 0.2, theme.pupil);
    solid(painter, star, theme.eye);
}

} // namespace

void draw(QPainter& painter, const GhostSprite& ghost, const Theme& theme) {
    GhostPose pose{theme.ghostColor(ghost.personality, ghost.color), unitStep(ghost.facing),
                   2 * std::numbers::pi * ghost.frame / GhostSprite::swayFrames};
    switch (ghost.look) {
    case GhostLook::Normal:
        drawPersonality(painter, ghost.personality, pose, theme);
        break;
    case GhostLook::Frightened:
        pose.color = theme.frightened;
        drawFrightened(painter, pose, theme.eye);
        break;
    case GhostLook::Flashing:
        pose.color = theme.flash;
        drawFrightened(painter, pose, theme.pupil);
        break;
    case GhostLook::Eyes:
        halo(painter, {}, 0.75, withAlpha(pose.color, 0.35));
        drawGhostEyes(painter, ghost.personality, pose, theme);
        break;
    case GhostLook::Reforming:
        drawReforming(painter, ghost, pose, theme);
        break;
    case GhostLook::Asleep:
        drawSleeper(painter, ghost.personality, pose, theme);
        break;
    }
    if (ghost.hasOwnBehavior)
        drawOwnBehaviorStar(painter, theme);
}

} // namespace mw::art
