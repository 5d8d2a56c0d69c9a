#pragma once

#include "engine/level/level.h"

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

} // namespace mw
