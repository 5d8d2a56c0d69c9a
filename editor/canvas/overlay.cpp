#include "editor/canvas/overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/ui/look.h"
#include "engine/level/placement.h"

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

void setBoldFont(QPainter& painter, qreal pixels) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(pixels));
    painter.setFont(font);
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

namespace {

std::vector<Cell> ghostCellsInOrder(const std::vector<GhostSpec>& ghosts) {
    std::vector<Cell> cells;
    for (const GhostSpec& ghost : ghosts)
        if (ghost.start)
            cells.insert(cells.end(), {ghost.start->lowerCell(), ghost.start->cell()});
    std::sort(cells.begin(), cells.end());
    return cells;
}

} // namespace

void PreviewOverlay::showResult(const Level& current, const Level& result) {
    m_ghosts = placeGhosts(result);
    const std::vector<Cell> before = ghostCellsInOrder(placeGhosts(current));
    const std::vector<Cell> after = ghostCellsInOrder(m_ghosts);
    showCells(result.maze.cellsWhere([&](Cell cell) {
        return current.maze[cell] != result.maze[cell] || std::binary_search(before.begin(), before.end(), cell) !=
                                                              std::binary_search(after.begin(), after.end(), cell);
    }));
    m_result = result;
}

void PreviewOverlay::showCells(std::vector<Cell> cells) {
    if (m_result || cells != m_cells)
        m_canvas.update();
    m_result.reset();
    m_cells = std::move(cells);
}

void PreviewOverlay::reveal() {
    if (!m_cells.empty())
        m_canvas.reveal(m_cells.front());
}

void PreviewOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (m_result) {
        m_levelPainter.setTheme(scene.theme);
        m_levelPainter.paint(painter, *m_result, m_ghosts, scene.viewport, scene.exposed);
    }
    paintRegion(painter, scene, m_cells, withAlpha(look::accent, 0.15), look::accent);
}

} // namespace mw
