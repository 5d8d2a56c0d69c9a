#pragma once

#include "engine/level/geometry.h"
#include "engine/level/tile.h"

#include <string>

namespace mw {

using Maze = Grid<Tile>;

inline constexpr int maxMazeSide = 256;

/// With every gate open.
Exits exitsFrom(const Maze& maze, Cell cell, Walker walker);
/// As the maze spells the keys, in order: "ac".
std::string lettersOf(SignalSet keys);
/// As signals are named, in order: "AC".
std::string capitalsOf(SignalSet set);
/// Those that have a tile of one kind, as in `signalsIn(maze, switchOf)`.
SignalSet signalsIn(const Maze& maze, std::optional<Signal> (*kind)(Tile));
std::vector<Cell> cellsOf(const Maze& maze, Tile tile);
int countOf(const Maze& maze, Tile tile);
/// Dots and energizers together.
int edibleCount(const Maze& maze);
bool touches(const Maze& maze, Cell cell, Tile tile);

void setTiles(Maze& maze, const std::vector<Cell>& cells, Tile tile);
/// Both corners are included.
void fillBox(Maze& maze, Cell first, Cell last, Tile tile);

/// The places that start or fruit tiles mark, in reading order. Two side by side mark the edge between them.
std::vector<Spot> spotsOf(const Maze& maze, Tile mark);

/// The tiles across the seam from an edge tile: none, one, or two for a corner.
std::vector<Cell> partnersOf(const Maze& maze, Cell cell);

/// One string for each row, with `_` for floor in the first and last column.
std::vector<std::string> mazeRows(const Maze& maze);
/// Short rows are padded with floor. Empty if there is no tile, or a glyph is unknown.
std::optional<Maze> mazeFromRows(const std::vector<std::string>& rows);

/// Which axes through the maze's middle repeat what is painted.
struct Mirror {
    bool leftRight = false;
    bool topBottom = false;

    /// In the same order for every cell, and so with the cell itself where it lies on an axis.
    std::vector<Cell> reflectionsOf(Cell cell, const Maze& maze) const;
    /// The cell's reflections, without itself.
    std::vector<Cell> imagesOf(Cell cell, const Maze& maze) const;
};

} // namespace mw
