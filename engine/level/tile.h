#pragma once

#include "engine/level/geometry.h"

#include <optional>

namespace mw {

enum class Tile : std::uint8_t { Wall, Void, Floor, Dot, Energizer, Tunnel, House, Door, Gate, Start, Fruit };

/// Ghosts that are leaving the house walk where eyes do.
enum class Walker : std::uint8_t { Player, Ghost, Eyes };

/// In the order of Tile.
inline constexpr std::string_view tileGlyphs = "#~ .oTH-=PF";

constexpr char glyphOf(Tile tile) {
    return tileGlyphs[ordinal(tile)];
}

constexpr std::optional<Tile> tileOf(char glyph) {
    const std::size_t place = tileGlyphs.find(glyph == '_' ? ' ' : glyph);
    return place == std::string_view::npos ? std::nullopt : std::optional(static_cast<Tile>(place));
}

constexpr bool isSolid(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Void;
}

constexpr bool isEdible(Tile tile) {
    return tile == Tile::Dot || tile == Tile::Energizer;
}

constexpr bool isIndoors(Tile tile) {
    return tile == Tile::House || tile == Tile::Door;
}

constexpr bool canWalk(Walker walker, Tile tile) {
    if (isIndoors(tile))
        return walker == Walker::Eyes;
    return tile == Tile::Gate ? walker != Walker::Player : !isSolid(tile);
}

} // namespace mw
