#pragma once

#include "editor/canvas/overlay.h"
#include "engine/render/level_painter.h"

namespace mw {

class Canvas;

/// Shows what an edit would do, without making it.
class PreviewOverlay : public Overlay {
public:
    explicit PreviewOverlay(Canvas& canvas) : m_canvas(canvas) {}

    /// Draws `result` in place of `current`, which has the same size, and outlines what differs.
    void showResult(const Level& current, const Level& result);
    /// Only outlines cells, given in reading order.
    void showCells(std::vector<Cell> cells);
    void clear() { showCells({}); }
    /// Scrolls to the first of the outlined cells.
    void reveal();

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    Canvas& m_canvas;
    LevelPainter m_levelPainter;
    std::optional<Level> m_result;
    std::vector<GhostSpec> m_ghosts;
    std::vector<Cell> m_cells;
};

} // namespace mw
