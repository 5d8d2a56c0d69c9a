#include "editor/canvas/overlays/link_overlay.h"

#include "editor/document/piece_edits.h"
#include "editor/ui/look.h"

#include <QPainter>

#include <span>
#include <utility>

namespace mw {

void LinkOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (m_cells.empty())
        return;
    // A wall of locks would vanish under its own lines.
    constexpr std::size_t mostLines = 8;
    const std::span others = std::span(m_cells).subspan(1);
    const qreal radius = std::max(scene.viewport.tileSize * 0.8, 6.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Cell other : others) {
        const QLineF link(scene.viewport.centerOf(m_cells.front()), scene.viewport.centerOf(other));
        painter.setPen(QPen(look::text, 2));
        painter.drawEllipse(link.p2(), radius, radius);
        // It also leads to one that is out of sight.
        if (const qreal gap = radius / link.length(); others.size() <= mostLines && gap < 0.5) {
            painter.setPen(QPen(look::text, 1.5, Qt::DashLine));
            painter.drawPolyline(QPolygonF{link.pointAt(gap), link.pointAt(1 - gap)});
        }
    }
}

QRegion LinkOverlay::damage(const CanvasScene& scene) {
    std::vector<Cell> cells;
    if (scene.pointer) {
        cells = cellsLinkedTo(scene.document.level().maze, scene.pointer->cell);
        if (!cells.empty())
            cells.insert(cells.begin(), scene.pointer->cell);
    }
    return std::exchange(m_cells, cells) == cells ? QRect() : scene.exposed.toAlignedRect();
}

} // namespace mw
