#include "editor/canvas/overlay.h"

#include "engine/render/level_painter.h"

#include <QPainter>

#include <algorithm>

namespace mw {

QRegion regionAround(const std::vector<Cell>& cells, const Viewport& viewport) {
    constexpr std::size_t few = 16;
    if (cells.size() > few) {
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
        const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
        return LevelPainter::areaAround({left.x, top.y}, viewport) |
               LevelPainter::areaAround({right.x, bottom.y}, viewport);
    }
    QRegion region;
    for (const Cell cell : cells)
        region += LevelPainter::areaAround(cell, viewport);
    return region;
}

void paintRegion(QPainter& painter, const CanvasScene& scene, const std::vector<Cell>& cells, const QBrush& fill,
                 const QColor& line) {
    const qreal width = scene.viewport.tileSize < 12 ? 1 : 2;
    const qreal rest = scene.viewport.tileSize - width;
    for (const Cell cell : cells) {
        const QRectF box = scene.viewport.rectOf(cell);
        if (!box.intersects(scene.exposed))
            continue;
        painter.fillRect(box, fill);
        // In the order of Direction.
        const std::array sides{box.adjusted(0, 0, 0, -rest), box.adjusted(0, 0, -rest, 0), box.adjusted(0, rest, 0, 0),
                               box.adjusted(rest, 0, 0, 0)};
        for (const Direction side : allDirections)
            if (!std::binary_search(cells.begin(), cells.end(), cell + offset(side)))
                painter.fillRect(sides[ordinal(side)], line);
    }
}

} // namespace mw
