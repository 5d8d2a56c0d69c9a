#include "editor/canvas/overlays/reach_overlay.h"

#include "editor/ui/look.h"
#include "engine/level/reach.h"

#include <utility>

namespace mw {

void ReachOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    paintRegion(painter, scene, m_veiled, withAlpha(look::muted, 0.45), look::muted);
}

QRegion ReachOverlay::damage(const CanvasScene& scene) {
    const Level& level = scene.document.level();
    const auto source = m_isShown ? std::optional(std::pair(level, scene.signalsOn)) : std::nullopt;
    if (std::exchange(m_source, source) == source)
        return {};
    m_veiled.clear();
    if (m_isShown) {
        const Reach reach(level);
        // A pulsed gate stops nobody who waits.
        const SignalSet on = scene.signalsOn & ~pulsedSignals(level.rules);
        m_veiled = level.maze.cellsWhere([&](Cell cell) {
            const Tile tile = level.maze[cell];
            return canWalk(Walker::Player, tile) && !isPiece(tile) && !reach.reaches(cell, on);
        });
    }
    return scene.exposed.toAlignedRect();
}

} // namespace mw
