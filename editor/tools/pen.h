#pragma once

#include "engine/level/level.h"
#include "engine/level/maze.h"

#include <QKeyCombination>
#include <QString>

#include <span>

namespace mw {

/// Something the brush can paint.
struct Ink {
    /// None for the no-up mark, which lies over a tile.
    std::optional<Tile> tile;
    const char* key;
    const char* label;
    const char* help;
    QKeyCombination shortcut;

    /// The start and the fruit spot exist once, so painting moves them.
    bool isUnique() const { return tile == Tile::Start || tile == Tile::Fruit; }
    bool isPortal() const { return tile && portalOf(*tile); }
    bool isSource() const { return tile && sourceOf(*tile); }
    /// Whether the ink is put down one tile at a time, which only the brush does.
    bool isPlaced() const { return isUnique() || isPortal() || isSource() || tile == Tile::Exit; }
    /// The directions or letters to choose from, of which `tile` is one. Most inks have none.
    std::vector<Tile> variants() const;
    /// With its direction or letter.
    QString name() const;
    /// In any direction, letter or number.
    bool paints(std::optional<Tile> other) const;
    Ink withTile(Tile variant) const { return {variant, key, label, help, shortcut}; }
};

/// In the palette's order.
std::span<const Ink> allInks();
/// The ink that paints this tile, in its direction or letter.
Ink inkFor(Tile tile);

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
