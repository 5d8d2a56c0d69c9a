#pragma once

#include "engine/render/theme.h"
#include "engine/scene/tile_shape.h"

#include <QImage>

#include <unordered_map>

namespace mw {

/// A tile's shape, and what else its picture takes from its place.
struct PlacedShape {
    static constexpr Surroundings allAround{0xff};

    TileShape shape;
    /// The neighbors that are void or beyond the maze. There is no floor on their side.
    Surroundings outside{};
    /// The low two bits say which quarter of a texture it shows, and the third varies a wall's trim.
    std::uint8_t variant = 0;

    std::uint64_t key() const { return std::uint64_t{shape.key()} << 16U | unsigned{outside.bits} << 8U | variant; }
};

/// Makes and keeps the pictures of tiles, for one theme and size. Each joins those around it without a seam, and is
/// transparent where it has no floor. Void is hatched.
class TileArt {
public:
    TileArt(const Theme& theme, int pixels);

    const Theme& theme() const { return m_theme; }
    int pixels() const { return m_pixels; }
    PlacedShape placedAt(const Maze& maze, Cell cell) const;
    const QImage& pictureOf(const PlacedShape& placed);

private:
    class Shader;

    QImage draw(const PlacedShape& placed) const;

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
