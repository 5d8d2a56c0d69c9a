#pragma once

#include "engine/render/viewport.h"
#include "engine/sim/forecast.h"

#include <QColor>

class QPainter;

namespace mw {

/// How one ghost's marks are drawn. Each of `lanes` ghosts keeps to its own, so that marks which overlap all show.
struct LensInk {
    QColor color;
    int lane = 0;
    int lanes = 1;
};

/// The loop, if any, is drawn stronger than the way into it; a path without one ends in an arrowhead.
/// The maze tells portals from seams: the path breaks off in a ring at each portal.
void paintPath(QPainter& painter, const Viewport& viewport, const GhostPath& path, const LensInk& ink,
               const Maze& maze);

/// What a ghost has in mind at one moment.
struct Thought {
    Cell at;
    /// None while the ghost aims at nothing.
    std::optional<Aim> aim;
    /// Its stops, if it patrols.
    std::vector<Cell> patrol;
    /// 0 unless it sleeps.
    int wakesWithin = 0;

    bool operator==(const Thought&) const = default;
};

/// The working and the target, or the sign of chance; a patrol's stops; a sleeper's circle.
/// A target outside `bounds` (in pixels) is pinned to their edge, as an arrow that points at it.
void paintThought(QPainter& painter, const Viewport& viewport, const Thought& thought, const LensInk& ink,
                  const QRectF& bounds);

/// One stroke or sign of a path or a thought. While it stays equal, so do its pixels, which all lie in `box`.
struct LensMark {
    enum class Kind : std::uint8_t { Step, FaintStep, PathEnd, Circle, TintedCircle, Vector, Point, Target, Sign };

    Kind kind = Kind::Step;
    Cell from;
    Cell to;
    QRect box;

    bool operator==(const LensMark&) const = default;
};

/// What paintPath() draws.
std::vector<LensMark> marksOf(const GhostPath& path, const Viewport& viewport);
/// What paintThought() draws.
std::vector<LensMark> marksOf(const Thought& thought, const Viewport& viewport, const QRectF& bounds);

} // namespace mw
