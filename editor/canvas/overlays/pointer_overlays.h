#pragma once

#include "editor/canvas/overlay.h"
#include "editor/tools/toolbox.h"
#include "engine/render/level_painter.h"

namespace mw {

/// Outlines the tiles that the tool would change, with a faint picture of the ink or the stamp in them.
class CursorOverlay : public Overlay {
public:
    explicit CursorOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    void paintInk(QPainter& painter, const CanvasScene& scene) const;
    void paintStamp(QPainter& painter, const CanvasScene& scene, const Level& stamped);

    const Toolbox& m_toolbox;
    /// In reading order.
    std::vector<Cell> m_cells;
    /// The level as a press of the stamp would leave it.
    std::optional<Level> m_stamped;
    LevelPainter m_stampPainter;
};

/// Rings what belongs to the piece or ghost under the pointer: a portal's twin, or the other parts of a signal.
class LinkOverlay : public Overlay {
public:
    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    /// The piece under the pointer, and then the others. Empty if it has none.
    std::vector<Cell> m_cells;
};

/// Shows the mirror's axes, the selection, and each ghost's scatter corner.
class GuideOverlay : public Overlay {
public:
    explicit GuideOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    void paintAxes(QPainter& painter, const CanvasScene& scene) const;
    void paintSelection(QPainter& painter, const Viewport& viewport) const;
    void paintCorners(QPainter& painter, const CanvasScene& scene) const;

    const Toolbox& m_toolbox;
};

} // namespace mw
