#pragma once

#include "editor/canvas/overlay.h"

namespace mw {

/// Shades and letters the maze by the keys that the player needs to get there, with a legend.
class KeyZoneOverlay : public Overlay {
public:
    void setShown(bool isShown) { m_isShown = isShown; }

    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    struct Zone {
        SignalSet keys;
        /// In reading order.
        std::vector<Cell> cells;

        bool operator==(const Zone&) const = default;
    };

    static std::vector<Zone> zonesOf(const Maze& maze);
    void paintLegend(QPainter& painter, const Theme& theme) const;

    /// What the zones were worked out from. None while they are hidden.
    std::optional<Maze> m_maze;
    /// Those that need a key, fewest keys first.
    std::vector<Zone> m_zones;
    bool m_isShown = false;
};

} // namespace mw
