#pragma once

#include "editor/document/ghost_edits.h"
#include "editor/document/piece_edits.h"
#include "engine/level/result.h"

#include <QRect>
#include <QString>

namespace mw {

/// A rectangle taken from a level, with what stands on it. Places count from its top left.
struct Clip {
    Maze tiles;
    std::vector<Cell> noUp;
    /// The starts that the level spells out. Other ghosts follow the house anyway.
    std::map<GhostIndex, Spot> ghosts;
    /// By ghost, and then by place in its patrol.
    std::map<std::pair<GhostIndex, std::size_t>, Cell> waypoints;
    /// Where a stamp leaves the maze as it is.
    std::vector<Cell> gaps;
};

QRect areaOf(const Maze& maze);
/// Both corners are included.
QRect areaBetween(Cell one, Cell other);

/// `area` lies within the maze.
Clip clipOf(const Level& level, const QRect& area);
void eraseArea(Level& level, const QRect& area);
/// The tiles as they can join the maze: without a start or a fruit spot that it has already. A portal keeps its number
/// unless that would make three.
Maze fittedTo(const Maze& tiles, const Maze& maze);
/// Lays the fitted tiles. What hangs over the edge is left out.
void stampClip(Level& level, const Clip& clip, Cell corner);
Clip turned(const Clip& clip, Turn turn);

/// The rows as a level file has them.
QString clipText(const Clip& clip);
/// Ignores an indent that all rows share. The error names the place and the cause.
Result<Clip, QString> clipFromText(const QString& text);

} // namespace mw
