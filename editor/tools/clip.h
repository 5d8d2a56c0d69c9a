#pragma once

#include "editor/document/ghost_edits.h"
#include "editor/document/tile_edits.h"
#include "engine/level/result.h"

#include <QRect>
#include <QString>

namespace mw {

/// Where a clip was taken from, which tells what stands on it.
struct ClipSource {
    Level level;
    QRect area;
    /// From that level to the clip, as it is turned now.
    Movement movement;
    /// The ghosts of a cut wait where they stood, so that a paste can move them with their order and comments.
    bool isCut = false;

    bool isWholeMaze() const;
};

/// A rectangle of tiles. Places count from its top left.
struct Clip {
    Maze tiles;
    /// Where a stamp leaves the maze as it is.
    std::vector<Cell> gaps;
    /// None for bare tiles.
    std::optional<ClipSource> source;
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
/// The level that the clip is from, with the clip moved to `corner`. What hangs over the edge is cut off. A whole maze
/// keeps its game, and takes the clip's shape.
Transformed withClipMoved(const Clip& clip, Cell corner);
/// Brings a clip's marks and ghosts to `stamped`, which is `before` with the clip's tiles at `corner`. The first paste
/// of a cut into its own level moves them as a drag does. Any other paste adds copies.
Transformed withClipContents(Level stamped, const Level& before, const Clip& clip, Cell corner);
Clip turned(const Clip& clip, Turn turn);

/// The rows as a level file has them.
QString clipText(const Clip& clip);
/// Ignores an indent that all rows share. The error names the place and the cause.
Result<Clip, QString> clipFromText(const QString& text);

} // namespace mw
