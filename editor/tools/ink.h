#pragma once

#include "engine/level/level.h"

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
    /// It is put down one at a time, which only the brush does.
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

} // namespace mw
