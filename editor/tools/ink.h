#pragma once

#include "engine/level/level.h"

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
    char shortcut;

    /// The start and the fruit spot exist once, so painting moves them.
    bool isUnique() const { return tile == Tile::Start || tile == Tile::Fruit; }
};

/// In the palette's order.
std::span<const Ink> allInks();

} // namespace mw
