#pragma once

#include "editor/canvas/overlay.h"
#include "editor/canvas/overlays/ghost_forecaster.h"
#include "engine/render/sprite_cache.h"

#include <QImage>

namespace mw {

/// Each ghost's route from its start into its scatter loop.
class RouteOverlay : public Overlay {
public:
    explicit RouteOverlay(const GhostForecaster& forecaster) : m_forecaster(forecaster) {}

    void setShown(bool isShown) { m_isShown = isShown; }
    void paint(QPainter& painter, const CanvasScene& scene) override;
    QRegion damage(const CanvasScene& scene) override;

private:
    struct Route {
        GhostPath path;
        QColor color;

        bool operator==(const Route&) const = default;
    };

    void redraw(const Maze& maze, const Viewport& viewport, QSize pixels);

    const GhostForecaster& m_forecaster;
    std::vector<Route> m_drawn;
    /// Smoothing the lines afresh for every stroke would cost more than the stroke.
    QImage m_picture;
    /// Where the first tile lay when the picture was drawn.
    QRectF m_pictureTile;
    bool m_isShown = true;
};

/// The player under the cursor, and how each ghost would aim to chase it there. The player stays when the cursor leaves
/// the maze, so that a rule can be watched while it is edited.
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
        std::vector<Thought> thoughts;
        std::vector<QColor> colors;
        /// The ghost whose rule is written out, and the words over it.
        std::optional<std::size_t> chosen;
        QString heading;

        bool operator==(const Picture&) const = default;
    };

    Picture pictureAt(Cell player, const CanvasScene& scene) const;
    static void paintPlate(QPainter& painter, const Picture& picture, const Viewport& viewport);

    const GhostForecaster& m_forecaster;
    SpriteCache m_sprites;
    std::optional<Picture> m_drawn;
    std::optional<Cell> m_player;
    Direction m_facing = Direction::Left;
    bool m_isShown = false;
};

} // namespace mw
