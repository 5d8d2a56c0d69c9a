#pragma once

#include "engine/render/theme.h"
#include "engine/render/viewport.h"

#include <QImage>

#include <functional>
#include <unordered_map>

class QPainter;

namespace mw {

/// Draws a maze's tiles: walls, doors, gates, floors and dots. A tile's picture depends only on its eight neighbors,
/// and each distinct picture is drawn once, so the cost follows the area painted and not the maze's size.
class BoardPainter {
public:
    /// Whether the dot or energizer that the maze has on a cell is to be drawn.
    using ShowsEdible = std::function<bool(Cell)>;

    /// Opaque over the part of the maze inside `exposed`; nothing outside the maze is touched.
    void paint(QPainter& painter, const Maze& maze, const Theme& theme, const Viewport& viewport, const QRectF& exposed,
               const ShowsEdible& showsEdible = {});

private:
    const QImage& pictureOf(std::uint32_t shape);

    Theme m_theme;
    int m_tilePixels = 0;
    std::unordered_map<std::uint32_t, QImage> m_pictures;
};

} // namespace mw
