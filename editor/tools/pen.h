#pragma once

#include "editor/tools/ink.h"
#include "engine/level/mirror.h"

namespace mw {

/// The tile at `cell` as it looks at its reflection, `image`.
Tile reflectedTile(Tile tile, Cell cell, Cell image);
/// Whether a reflection leaves this tile standing. `facing` is what stood on the mirror's other side.
bool isKeptByMirror(Tile tile, Tile facing);

/// What every painting tool paints with.
struct Pen {
    Ink ink = allInks().front();
    Mirror mirror;

    /// A reflection turns arrows, and spares what has no twin to match it: the start, the fruit spot, exits,
    /// keys, switches and portals.
    void paint(Level& level, const std::vector<Cell>& cells, bool erases) const;
    /// The same for cells that follow one another, along which arrows point.
    void paintAlong(Level& level, const std::vector<Cell>& path, bool erases) const;
    /// The cells with their reflections, and the far ends of tunnels.
    std::vector<Cell> affectedCells(const Maze& maze, const std::vector<Cell>& cells) const;
    /// Where the start or the fruit spot goes: onto the mirror's axis if it is next to it.
    Spot snapToAxis(const Maze& maze, Spot spot) const;
    QString undoLabel(bool erases) const;
};

} // namespace mw
