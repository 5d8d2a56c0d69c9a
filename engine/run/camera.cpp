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
constexpr double zoomFactor = 0.68;
/// The share of the window that the players may span, and the share of a closer one that they must keep to for a while.
constexpr double mostSpread = 0.72;
constexpr double closeSpread = 0.55;
constexpr double zoomInTicks = 180;

Framing closeFraming(Point tiles, const Rect& area, double pixelRatio, int zoom) {
    const double wanted = std::max(std::min(area.size.x, area.size.y) / tilesAcrossWindow, leastFollowedTile);
    const double tileSize = std::max(std::ceil(wanted * std::pow(zoomFactor, zoom) * pixelRatio) / pixelRatio,
                                     wholeFraming(tiles, area, pixelRatio).tileSize);
    const Point size = Rect{{}, area.size}.nearestTo(snapped(tiles * tileSize, 1));
    const Rect window{snapped(area.center() - size / 2, 1), size};
    return {snapped(window.corner, pixelRatio), tileSize, window, {}, true};
}

/// Whether, along each axis, all of the maze shows or `spread` takes at most `share` of the window.
bool holdsSpread(const Framing& framing, Point tiles, Point spread, double share) {
    const Point shown = (framing.window.size + Point(1, 1)) / framing.tileSize;
    return (shown.x >= tiles.x || spread.x <= share * shown.x) && (shown.y >= tiles.y || spread.y <= share * shown.y);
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

Framing Camera::zoomedFraming(Point tiles, const Rect& area, double pixelRatio, Point spread, double elapsed) {
    const auto at = [&](int zoom) { return closeFraming(tiles, area, pixelRatio, zoom); };
    m_closeFor = m_zoom > 0 && holdsSpread(at(m_zoom - 1), tiles, spread, closeSpread) ? m_closeFor + elapsed : 0;
    m_zoom = spread == Point() ? 0 : m_zoom - int{m_closeFor >= zoomInTicks};
    const double leastTile = wholeFraming(tiles, area, pixelRatio).tileSize;
    while (!holdsSpread(at(m_zoom), tiles, spread, mostSpread) && at(m_zoom).tileSize > leastTile)
        ++m_zoom;
    return at(m_zoom);
}

Framing Camera::follow(Point tiles, const Rect& area, double pixelRatio, const Rect& players, double now) {
    const double elapsed = std::abs(now - std::exchange(m_lastTime, now));
    m_progress = std::min(m_progress + elapsed / glideTicks, 1.0);
    Framing framing = wholeFraming(tiles, area, pixelRatio);
    if (framing.tileSize < m_leastTile && area.size.x > 0 && area.size.y > 0)
        framing = zoomedFraming(tiles, area, pixelRatio, players.size, elapsed);
    const Rect& window = framing.window;
    const Point centering = window.center() - framing.pointOf(players.center());
    const bool isResized = framing.tileSize != m_framing.tileSize || window != m_framing.window;
    const bool lost = !window.contains(framing.pointOf(players.corner) + glidingPan()) ||
                      !window.contains(framing.pointOf(players.corner + players.size) + glidingPan());
    if (isResized || lost || m_to != panWithin(framing, tiles, m_to)) {
        m_from = m_to = panWithin(framing, tiles, centering);
        m_progress = 1;
    } else if (m_progress == 1) {
        const Point offCenter = m_to - centering;
        const Point room = window.size - players.size * framing.tileSize;
        const Point ahead(lookAhead(offCenter.x, room.x), lookAhead(offCenter.y, room.y));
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
