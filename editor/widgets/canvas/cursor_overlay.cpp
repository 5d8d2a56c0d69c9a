#include "editor/widgets/canvas/cursor_overlay.h"

#include "editor/widgets/look.h"

#include <algorithm>

namespace mw {

void CursorOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (!scene.pointer)
        return;
    std::vector<Cell> cells = m_toolbox.tool().footprint(*scene.pointer);
    std::erase_if(cells, [&](Cell cell) { return !scene.document.level().maze.contains(cell); });
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    paintRegion(painter, scene, cells, withAlpha(look::accent, 0.15), look::accent);
}

} // namespace mw
