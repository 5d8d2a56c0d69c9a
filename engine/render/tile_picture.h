#pragma once

#include "engine/render/theme.h"

#include <QImage>

#include <bit>
#include <unordered_map>

namespace mw {

/// All that a tile's picture depends on, besides theme and size.
struct TileShape {
    static constexpr Surroundings allAround{0xff};

    Tile tile = Tile::Floor;
    /// The neighbors that the tile merges with. A door or gate reaches for these.
    Surroundings joined{};
    /// The sides of a wall from which a door's or a gate's bar comes in.
    Exits doors{};
    Exits gates{};
    /// The neighbors that are void or beyond the maze. There is no floor on their side.
    Surroundings outside{};
    /// The low two bits say which quarter of a texture shows, and the third varies a wall's trim.
    std::uint8_t variant = 0;
    /// An energizer's swell, or an arrow's frame.
    std::uint16_t frame = 0;

    std::uint64_t key() const { return std::bit_cast<std::uint64_t>(*this); }
};

/// Makes and keeps the pictures of tiles, for one theme and size. Each joins those around it without a seam, and is
/// transparent where it has no floor. Void is hatched.
class TileArt {
public:
    TileArt(const Theme& theme, int pixels);

    const Theme& theme() const { return m_theme; }
    int pixels() const { return m_pixels; }
    TileShape shapeAt(const Maze& maze, Cell cell) const;
    const QImage& pictureOf(const TileShape& shape);

private:
    class Shader;

    QImage draw(const TileShape& shape) const;

    Theme m_theme;
    int m_pixels;
    /// The scenery's drawings; null where it has none.
    QImage m_floor;
    QImage m_wall;
    QImage m_relief;
    QImage m_trim;
    QImage m_dot;
    std::unordered_map<std::uint64_t, QImage> m_pictures;
};

} // namespace mw
