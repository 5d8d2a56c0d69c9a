#include "editor/widgets/canvas/guide_overlay.h"

#include "editor/ui/look.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>

namespace mw {

void GuideOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    paintAxes(painter, scene);
    paintSelection(painter, scene.viewport);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const GhostSpec& ghost : scene.document.placedGhosts())
        if (ghost.corner)
            paintCorner(painter, scene, ghost, *ghost.corner);
}

void GuideOverlay::paintAxes(QPainter& painter, const CanvasScene& scene) const {
    constexpr qreal overhang = 8;
    const QRectF maze = scene.viewport.boundsOf(sizeOf(scene.document.level().maze));
    const QRectF box = maze.adjusted(-overhang, -overhang, overhang, overhang);
    const QColor color = withAlpha(look::accent, 0.5);
    if (m_toolbox.mirror().leftRight)
        painter.fillRect(QRectF(box.center().x() - 1, box.top(), 2, box.height()), color);
    if (m_toolbox.mirror().topBottom)
        painter.fillRect(QRectF(box.left(), box.center().y() - 1, box.width(), 2), color);
}

void GuideOverlay::paintSelection(QPainter& painter, const Viewport& viewport) const {
    const QRect& area = m_toolbox.selection().area();
    if (area.isEmpty())
        return;
    painter.setPen(QPen(look::text, 2, Qt::DashLine));
    painter.setBrush(withAlpha(look::text, 0.14));
    painter.drawRect(viewport.rectOf({area.left(), area.top()}) | viewport.rectOf({area.right(), area.bottom()}));
}

void GuideOverlay::paintCorner(QPainter& painter, const CanvasScene& scene, const GhostSpec& ghost, Cell corner) const {
    const QColor color = scene.theme.ghostColor(ghost.personality, ghost.color);
    const QPointF center = scene.viewport.centerOf(corner);
    // The line says whose corner it is, and leads to one that is out of sight.
    if (m_toolbox.kind() == ToolKind::Ghost && ghost.start) {
        painter.setPen(QPen(withAlpha(color, 0.6), 1.5, Qt::DashLine));
        // Qt cuts a plain line to the clip before smoothing it, so a repainted patch would not match the rest.
        painter.drawPolyline(QPolygonF{scene.viewport.centerOf(*ghost.start), center});
    }
    const qreal radius = std::max(scene.viewport.tileSize * 0.42, 4.0);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(look::plate);
    painter.drawEllipse(center, radius, radius);
    painter.setBrush(color);
    painter.drawEllipse(center, radius / 4, radius / 4);
}

} // namespace mw
