#pragma once

#include "engine/render/sprite_painter.h"
#include "engine/render/theme.h"
#include "engine/render/viewport.h"

#include <QImage>

#include <bit>
#include <functional>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

class QPainter;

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

/// In tiles. A prop grows to fill the solid tiles round it, up to three across.
QRectF propBox(const Maze& maze, Cell at);

/// A prop or a sign, ready to draw.
struct OrnamentPicture {
    QImage picture;
    /// In pixels from the maze's corner, and inside the maze.
    QPoint corner;

    QRect box() const { return {corner, picture.size()}; }
};

/// Makes and keeps the pictures of props and signs, for one theme and tile size.
class OrnamentArt {
public:
    OrnamentArt(const Theme& theme, int tilePixels) : m_theme(theme), m_tilePixels(tilePixels) {}

    /// Back to front, those that may reach into `tiles`.
    std::vector<OrnamentPicture> within(const Level& level, const QRect& tiles);

private:
    Theme m_theme;
    int m_tilePixels;
    /// By kind and side.
    std::map<std::pair<std::string, int>, QImage> m_props;
    /// By text and greatest width.
    std::map<std::pair<std::string, int>, QImage> m_signs;
};

/// How the tiles that do not always look the same are to be drawn.
struct BoardLook {
    /// Unset leaves every dot and energizer in place.
    std::function<bool(Cell)> isEaten;
    EnergizerSprite energizer;
    /// Tells void from empty floor, for the editor.
    bool hatchesVoid = false;
    int arrowFrame = 0;
    /// What lies under the maze shows through its void and round its outer walls.
    bool isVoidClear = false;
};

/// Draws a level's walls, doors, gates, floors, arrows, props, signs and dots. A tile's picture depends only on its
/// place and eight neighbors, and each distinct one is drawn once, so the cost follows the area painted.
class BoardPainter {
public:
    /// Paints the part of the maze inside `exposed`; nothing outside the maze is touched.
    void paint(QPainter& painter, const Level& level, const Theme& theme, const Viewport& viewport,
               const QRectF& exposed, const BoardLook& look = {});

private:
    TileShape shownAt(const Maze& maze, Cell cell, const BoardLook& look) const;
    QImage assemble(const Maze& maze, const QRect& tiles, const BoardLook& look);
    void paintOrnaments(QPainter& painter, const Level& level, const Viewport& viewport, const QRect& tiles,
                        const BoardLook& look);

    std::optional<TileArt> m_tiles;
    std::optional<OrnamentArt> m_ornaments;
};

} // namespace mw
