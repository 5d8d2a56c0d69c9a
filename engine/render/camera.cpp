#include "engine/render/camera.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr qreal glideTicks = 15;
constexpr qreal tilesAcrossWindow = 32;
constexpr qreal leastFollowedTile = 16;
/// Shares of the window, from its center: how far the player may stray, and how far the camera then looks ahead.
constexpr qreal deadZoneShare = 0.25;
constexpr qreal lookAheadShare = 0.07;
/// Logical pixels that make whole device pixels at every quarter step of scaling, so that tiles stay sharp.
constexpr int panStep = 4;

Shot framingOf(QSize tiles, const QRect& area, qreal pixelRatio) {
    const Viewport whole = fitViewport(tiles, area, pixelRatio);
    if (whole.tileSize >= Camera::leastReadableTile || area.isEmpty())
        return {whole, whole.boundsOf(tiles).toAlignedRect()};
    const qreal wanted = std::max(std::min(area.width(), area.height()) / tilesAcrossWindow, leastFollowedTile);
    const qreal tileSize = std::ceil(wanted * pixelRatio) / pixelRatio;
    QRect window(QPoint(), (QSizeF(tiles) * tileSize).toSize().boundedTo(area.size()));
    window.moveCenter(area.center());
    return {{snapped(window.topLeft(), pixelRatio), tileSize, pixelRatio}, window, {}, true};
}

QPoint inPanSteps(QPointF pan) {
    return (pan / panStep).toPoint() * panStep;
}

/// The pan nearest to `wanted` that keeps the window on the maze.
QPoint panWithin(const Shot& shot, QSize tiles, QPointF wanted) {
    const QSizeF hidden = (shot.viewport.boundsOf(tiles).size() - shot.window.size()).expandedTo({0, 0});
    return inPanSteps({std::clamp(wanted.x(), -hidden.width(), 0.0), std::clamp(wanted.y(), -hidden.height(), 0.0)});
}

/// How far past the player to look along one axis; 0 while the player is in the dead zone.
qreal lookAhead(qreal offCenter, int side) {
    return std::abs(offCenter) > deadZoneShare * side ? std::copysign(lookAheadShare * side, offCenter) : 0;
}

} // namespace

Shot Camera::follow(QSize tiles, const QRect& area, qreal pixelRatio, QPointF player, qreal now) {
    m_progress = std::min(m_progress + std::abs(now - std::exchange(m_lastTime, now)) / glideTicks, 1.0);
    const Shot framing = framingOf(tiles, area, pixelRatio);
    const QRectF window = framing.window;
    const QPointF centering = window.center() - framing.pointOf(player);
    const QPoint centered = panWithin(framing, tiles, centering);
    const bool lost = !window.contains(framing.pointOf(player) + glidingPan());
    if (!framing.differsOnlyInPan(m_shot) || lost || m_to != panWithin(framing, tiles, m_to)) {
        cutTo(centered);
    } else if (m_progress == 1) {
        const QPointF offCenter = m_to - centering;
        const QPointF ahead(lookAhead(offCenter.x(), framing.window.width()),
                            lookAhead(offCenter.y(), framing.window.height()));
        const QPoint goal = panWithin(framing, tiles, centering - ahead);
        // At the maze's edge the player leaves the dead zone, but there is nothing more to show.
        if ((ahead.x() != 0 && goal.x() != m_to.x()) || (ahead.y() != 0 && goal.y() != m_to.y())) {
            m_from = std::exchange(m_to, goal);
            m_progress = m_glides ? 0 : 1;
        }
    }
    m_shot = framing;
    m_shot.pan = glidingPan();
    return m_shot;
}

void Camera::cutTo(QPoint pan) {
    m_from = m_to = pan;
    m_progress = 1;
}

QPoint Camera::glidingPan() const {
    const qreal eased = m_progress * m_progress * (3 - 2 * m_progress);
    return inPanSteps(m_from + QPointF(m_to - m_from) * eased);
}

} // namespace mw
