#pragma once

#include "editor/canvas/overlay.h"

namespace mw {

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
