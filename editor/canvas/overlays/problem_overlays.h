#pragma once

#include "editor/canvas/overlay.h"

namespace mw {

/// Marks the tiles of every problem: errors boldly, warnings faintly, and the one picked from the list brightest.
/// Traps are cross-hatched as well.
class ProblemOverlay : public Overlay {
public:
    /// It lasts for as long as a problem with this code has just these tiles.
    void highlight(const Problem& problem) { m_highlighted = problem; }
    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    /// For each tile, a digest of the problems that mark it.
    Grid<std::uint32_t> m_marks;
    Problem m_highlighted;
};

/// Veils the floor where the player can never be while just the canvas's signals are on.
class ReachOverlay : public Overlay {
public:
    void setShown(bool isShown) { m_isShown = isShown; }

    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    /// What the veil was worked out from. None while it is hidden.
    std::optional<std::pair<Level, SignalSet>> m_source;
    /// In reading order.
    std::vector<Cell> m_veiled;
    bool m_isShown = false;
};

} // namespace mw
