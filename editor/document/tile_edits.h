#pragma once

#include "engine/level/level.h"
#include "engine/level/transform.h"

#include <QString>

// Edits to single tiles, and what editing has to know of arrows, portals and signals.

namespace mw {

/// Sets a tile and keeps the seam whole: a tunnel on an edge opens its partner, and closing one end closes the other.
/// A portal that is painted over takes its twin along. Like every edit here, it ignores a cell outside the maze.
void paintTile(Level& level, Cell cell, Tile tile);

/// Back to bare floor, without a no-up mark.
void eraseTile(Level& level, Cell cell);

/// Solid tiles take no mark.
void setNoUp(Level& level, Cell cell, bool marked);

/// Moves the start or the fruit spot, leaving floor behind. A spot between two tiles marks both.
void moveMark(Level& level, Tile mark, Spot spot);

/// The cells from one to the other, both included. Each touches the last by a side, so a corridor can be walked.
std::vector<Cell> cellsAlong(Cell from, Cell to);

/// As in "Portal 3" or "Lock B". Empty for a tile that is no piece.
QString pieceName(Tile tile);
QString signalName(Signal signal);
/// Those with a key, a switch or a pulse.
SignalSet signalsWithSource(const Level& level);
/// Also those that a gate or a ghost's rule follows.
SignalSet signalsUsedBy(const Level& level);
/// A portal's twin; or for a source, a gate or a ghost, the other parts of its signals. `placed` is placeGhosts(level).
std::vector<Cell> cellsLinkedTo(const Level& level, const std::vector<GhostSpec>& placed, Cell cell);

/// The portal to place next: one that lacks its twin, or else the first unused. None if all are paired.
std::optional<Tile> nextPortal(const Maze& maze);
std::optional<Tile> unusedPortal(const Maze& maze);
int portalEndsIn(const Maze& maze);
/// `added` as it can join `maze`. A portal that would stand three times takes an unused number, or is left out.
Maze withPortalsRenumbered(Maze added, const Maze& maze);
/// Where an edit of `before` cut off one end of a pair, the other end goes too.
Level withoutHalvedPortals(Level level, const Maze& before);
/// Adds a note for the start, and for each piece but an arrow, that `before` had and the edit took away.
Transformed withLossesNoted(Transformed edit, const Maze& before);
/// Both of the above, for an edit that cuts tiles away.
Transformed tidiedAfterCut(Transformed edit, const Maze& before);

} // namespace mw
