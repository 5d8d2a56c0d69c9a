#pragma once

#include "engine/render/viewport.h"

namespace mw {

/// What a camera shows. The maze is drawn with `viewport`, moved by `pan` and clipped to `window`.
struct Shot {
    Viewport viewport;
    QRect window;
    QPoint pan;
    /// Whether part of the maze is out of sight.
    bool follows = false;

    /// Where a place, in tiles from the center of tile (0, 0), is shown.
    QPointF pointOf(QPointF place) const { return viewport.pointOf(place) + pan; }
    /// The window, in the viewport's coordinates.
    QRect inSight() const { return window.translated(-pan); }
    /// The part of the window that a maze of this size is sure to cover.
    QRect opaquePart(QSize tiles) const {
        return viewport.boundsOf(tiles).toRect().adjusted(1, 1, -1, -1).translated(pan) & window;
    }
    bool differsOnlyInPan(const Shot& other) const { return viewport == other.viewport && window == other.window; }
};

/// Shows a whole maze if that leaves it readable, and otherwise follows the player. It rests until the player nears
/// the window's edge and then glides ahead, so that most frames move nothing but the actors.
class Camera {
public:
    static constexpr qreal leastReadableTile = 12;

    /// When off, it cuts to where it would have glided.
    void setGlides(bool glides) { m_glides = glides; }
    /// `now` is in ticks, and may jump either way.
    Shot follow(QSize tiles, const QRect& area, qreal pixelRatio, QPointF player, qreal now);

private:
    void cutTo(QPoint pan);
    QPoint glidingPan() const;

    Shot m_shot;
    QPoint m_from;
    QPoint m_to;
    /// How much of the glide is done, from 0 to 1.
    qreal m_progress = 1;
    qreal m_lastTime = 0;
    bool m_glides = true;
};

} // namespace mw
