#include "engine/run/camera.h"

#include <utility>

namespace mw {
namespace {

constexpr double glideTicks = 15;
constexpr double tilesAcrossWindow = 32;
constexpr double leastFollowedTile = 16;
/// Shares of the window, from its center: how far the player may stray, and how far the camera then looks ahead.
constexpr double deadZoneShare = 0.25;
constexpr double lookAheadShare = 0.07;
/// Logical pixels that make whole device pixels at every quarter step of scaling, so that tiles stay sharp.
constexpr double panStep = 4;

Framing closeFraming(Point tiles, const Rect& area, double pixelRatio) {
    const double wanted = std::max(std::min(area.size.x, area.size.y) / tilesAcrossWindow, leastFollowedTile);
    const double tileSize = std::ceil(wanted * pixelRatio) / pixelRatio;
    const Point size = Rect{{}, area.size}.nearestTo(snapped(tiles * tileSize, 1));
    const Rect window{snapped(area.center() - size / 2, 1), size};
    return {snapped(window.corner, pixelRatio), tileSize, window, {}, true};
}

Point inPanSteps(Point pan) {
    return snapped(pan, 1 / panStep);
}

/// The pan nearest to `wanted` that keeps the window on the maze.
Point panWithin(const Framing& framing, Point tiles, Point wanted) {
    const Point hidden = tiles * framing.tileSize - framing.window.size;
    return inPanSteps(Rect{hidden * -1, hidden}.nearestTo(wanted));
}

/// How far past the player to look along one axis; 0 while the player is in the dead zone.
double lookAhead(double offCenter, double side) {
    return std::abs(offCenter) > deadZoneShare * side ? std::copysign(lookAheadShare * side, offCenter) : 0;
}

} // namespace

Framing wholeFraming(Point tiles, const Rect& area, double pixelRatio) {
    const double fitting = std::min(area.size.x / std::max(tiles.x, 1.0), area.size.y / std::max(tiles.y, 1.0));
    const double tileSize = std::max(std::floor(fitting * pixelRatio), 1.0) / pixelRatio;
    const Point origin = snapped(area.center() - tiles * tileSize / 2, pixelRatio);
    return {origin, tileSize, {origin, tiles * tileSize}};
}

Framing Camera::follow(Point tiles, const Rect& area, double pixelRatio, Point player, double now) {
    m_progress = std::min(m_progress + std::abs(now - std::exchange(m_lastTime, now)) / glideTicks, 1.0);
    Framing framing = wholeFraming(tiles, area, pixelRatio);
    if (framing.tileSize < m_leastTile && area.size.x > 0 && area.size.y > 0)
        framing = closeFraming(tiles, area, pixelRatio);
    const Rect& window = framing.window;
    const Point centering = window.center() - framing.pointOf(player);
    const bool isResized = framing.tileSize != m_framing.tileSize || window != m_framing.window;
    const bool lost = !window.contains(framing.pointOf(player) + glidingPan());
    if (isResized || lost || m_to != panWithin(framing, tiles, m_to)) {
        m_from = m_to = panWithin(framing, tiles, centering);
        m_progress = 1;
    } else if (m_progress == 1) {
        const Point offCenter = m_to - centering;
        const Point ahead(lookAhead(offCenter.x, window.size.x), lookAhead(offCenter.y, window.size.y));
        const Point goal = panWithin(framing, tiles, centering - ahead);
        // At the maze's edge the player leaves the dead zone, but there is nothing more to show.
        if ((ahead.x != 0 && goal.x != m_to.x) || (ahead.y != 0 && goal.y != m_to.y)) {
            m_from = std::exchange(m_to, goal);
            m_progress = m_glides ? 0 : 1;
        }
    }
    framing.pan = glidingPan();
    return m_framing = framing;
}

Point Camera::glidingPan() const {
    const double eased = m_progress * m_progress * (3 - 2 * m_progress);
    return inPanSteps(m_from + (m_to - m_from) * eased);
}

} // namespace mw
