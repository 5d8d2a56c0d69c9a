#pragma once

#include "engine/render/sprite_painter.h"
#include "engine/render/theme.h"
#include "engine/render/tile_picture.h"
#include "engine/render/viewport.h"

#include <QImage>

#include <functional>
#include <map>
#include <optional>
#include <vector>

class QPainter;

namespace mw {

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
