#pragma once

#include "editor/canvas/overlay.h"

namespace mw {

/// Rings what belongs to the piece under the pointer: a portal's twin, a key's locks, or a lock's keys.
class LinkOverlay : public Overlay {
public:
    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    /// The piece under the pointer, and then the others. Empty if it has none.
    std::vector<Cell> m_cells;
};

} // namespace mw
