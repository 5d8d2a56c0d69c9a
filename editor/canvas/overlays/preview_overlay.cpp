#include "editor/canvas/overlays/preview_overlay.h"

#include "editor/canvas/canvas.h"
#include "editor/ui/look.h"
#include "engine/level/placement.h"

#include <algorithm>

namespace mw {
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
