#pragma once

#include "engine/run/plane.h"

namespace mw {

/// What a camera shows, in logical pixels. The maze is drawn from `origin`, moved by `pan` and clipped to `window`.
struct Framing {
    /// The top left corner of tile (0, 0).
    Point origin;
    /// A whole number of device pixels.
    double tileSize = 0;
    Rect window;
    Point pan{};
    /// Whether part of the maze is out of sight.
    bool follows = false;

    /// Where a place, in tiles from the center of tile (0, 0), is shown.
    Point pointOf(Point place) const { return origin + pan + (place + Point(0.5, 0.5)) * tileSize; }
    Rect placesInSight() const { return {(window.corner - pointOf({})) / tileSize, window.size / tileSize}; }
};

/// The largest sharp view of a whole maze, centered in `area`. A tile is never less than one device pixel.
Framing wholeFraming(Point tiles, const Rect& area, double pixelRatio);

/// Shows a whole maze if that leaves it readable, and otherwise follows the player. It rests until the player nears
/// the window's edge and then glides ahead, so that most frames move nothing but the actors. Players who
/// part make it zoom out, in steps, since each size needs its own pictures.
class Camera {
public:
    static constexpr double leastReadableTile = 12;

    /// A maze that would get smaller tiles is not shown whole.
    void setLeastTile(double pixels) { m_leastTile = pixels; }
    /// When off, it cuts to where it would have glided.
    void setGlides(bool glides) { m_glides = glides; }
    /// `players` is a box round them all, with no size for one alone. `now` is in ticks, and may jump either way.
    Framing follow(Point tiles, const Rect& area, double pixelRatio, const Rect& players, double now);

private:
    Framing zoomedFraming(Point tiles, const Rect& area, double pixelRatio, Point spread, double elapsed);
    Point glidingPan() const;

    Framing m_framing;
    Point m_from;
    Point m_to;
    /// How much of the glide is done, from 0 to 1.
    double m_progress = 1;
    double m_lastTime = 0;
    /// The steps zoomed out, and the ticks for which the players would have fitted one step closer.
    int m_zoom = 0;
    double m_closeFor = 0;
    double m_leastTile = leastReadableTile;
    bool m_glides = true;
};

} // namespace mw
