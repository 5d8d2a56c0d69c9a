#pragma once

#include "editor/widgets/canvas/ghost_forecaster.h"
#include "editor/widgets/canvas/overlay.h"
#include "engine/render/sprite_cache.h"

namespace mw {

/// The player under the cursor, and where each ghost would aim to chase it there.
class ProbeOverlay : public Overlay {
public:
    explicit ProbeOverlay(const GhostForecaster& forecaster) : m_forecaster(forecaster) {}

    void setShown(bool isShown) { m_isShown = isShown; }
    void turnClockwise();
    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    struct Picture {
        Cell player;
        Direction facing;
        std::vector<Aim> aims;
        std::vector<QColor> colors;

        bool operator==(const Picture&) const = default;
    };

    const GhostForecaster& m_forecaster;
    SpriteCache m_sprites;
    std::optional<Picture> m_drawn;
    Direction m_facing = Direction::Left;
    bool m_isShown = false;
};

} // namespace mw
