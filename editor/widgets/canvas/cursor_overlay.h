#pragma once

#include "editor/tools/toolbox.h"
#include "editor/widgets/canvas/overlay.h"

namespace mw {

/// Outlines the tiles that the tool would change, with a faint picture of the ink in them.
class CursorOverlay : public Overlay {
public:
    explicit CursorOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    void paintInk(QPainter& painter, const CanvasScene& scene) const;

    const Toolbox& m_toolbox;
    /// In reading order.
    std::vector<Cell> m_cells;
};

} // namespace mw
