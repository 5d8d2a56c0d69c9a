#include "editor/widgets/canvas/probe_overlay.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace mw {

void ProbeOverlay::turnClockwise() {
    // In the order of Direction.
    constexpr std::array turned{Direction::Right, Direction::Up, Direction::Left, Direction::Down};
    m_facing = turned[ordinal(m_facing)];
}

void ProbeOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (!m_drawn)
        return;
    const Viewport& viewport = scene.viewport;
    const QRectF inSight = painter.window().adjusted(4, 4, -4, -4);
    const int lanes = static_cast<int>(m_drawn->aims.size());
    for (int lane = 0; lane < lanes; ++lane) {
        const LensInk ink{m_drawn->colors[lane], lane, lanes};
        paintConstruction(painter, viewport, m_drawn->aims[lane], ink);
        paintTarget(painter, viewport, m_drawn->aims[lane].target, ink, inSight);
    }
    // On top, so that its facing shows, and small enough to leave the rings of a target round it.
    m_sprites.prepare(scene.theme, std::max(viewport.tileSize * 1.2, 10.0), viewport.pixelRatio);
    m_sprites.draw(painter, viewport.centerOf(m_drawn->player), PlayerSprite{m_drawn->facing});
}

QRegion ProbeOverlay::damage(const CanvasScene& scene) {
    std::optional<Picture> picture;
    if (m_isShown && scene.pointer && scene.document.level().maze.contains(scene.pointer->cell)) {
        const Cell player = scene.pointer->cell;
        picture = Picture{player, m_facing, m_forecaster.preview().aimsAt(player, m_facing), {}};
        for (const LensInk& ink : inksOf(m_forecaster.preview(), scene.theme))
            picture->colors.push_back(ink.color);
    }
    return std::exchange(m_drawn, picture) == picture ? QRect() : scene.exposed.toAlignedRect();
}

} // namespace mw
