#pragma once

#include "engine/render/sprite_painter.h"
#include "engine/render/viewport.h"

#include <QImage>

#include <functional>
#include <unordered_map>

class QPainter;

namespace mw {

struct TileShape;

/// How the tiles that do not always look the same are to be drawn.
struct BoardLook {
    /// Unset leaves every dot and energizer in place.
    std::function<bool(Cell)> isEaten;
    EnergizerSprite energizer;
    /// Tells void from empty floor, for the editor.
    bool hatchesVoid = false;
    int arrowFrame = 0;
};

/// Draws a maze's tiles: walls, doors, gates, floors, arrows and dots. A tile's picture depends only on its eight
/// neighbors, and each distinct picture is drawn once, so the cost follows the area painted and not the maze's size.
class BoardPainter {
public:
    /// Opaque over the part of the maze inside `exposed`; nothing outside the maze is touched.
    void paint(QPainter& painter, const Maze& maze, const Theme& theme, const Viewport& viewport, const QRectF& exposed,
               const BoardLook& look = {});

private:
    const QImage& pictureOf(const TileShape& shape);
    QImage assemble(const Maze& maze, const QRect& tiles, const BoardLook& look);

    Theme m_theme;
    int m_tilePixels = 0;
    std::unordered_map<std::uint32_t, QImage> m_pictures;
};

} // namespace mw
