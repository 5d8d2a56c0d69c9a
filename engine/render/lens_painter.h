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
/// Given the maze, it knows portals from seams, and breaks off in a ring at each.
void paintPath(QPainter& painter, const Viewport& viewport, const GhostPath& path, const LensInk& ink,
               const Maze& maze = Maze());

/// A target outside `bounds` (in pixels) is pinned to their edge, as an arrow that points at it.
void paintTarget(QPainter& painter, const Viewport& viewport, Cell target, const LensInk& ink, const QRectF& bounds);

/// The ambusher's lead, the flanker's doubled vector or the wanderer's circle.
void paintConstruction(QPainter& painter, const Viewport& viewport, const Aim& aim, const LensInk& ink);

} // namespace mw
