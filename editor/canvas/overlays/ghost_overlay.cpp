#include "editor/canvas/overlays/ghost_overlay.h"

#include "editor/ui/look.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

void paintWakeCircle(QPainter& painter, const Viewport& viewport, Cell center, int tiles, const QColor& color) {
    painter.setPen(QPen(color, 1.5, Qt::DotLine));
    painter.setBrush(withAlpha(color, 0.1));
    painter.drawEllipse(viewport.centerOf(center), tiles * viewport.tileSize, tiles * viewport.tileSize);
}

void paintWaypoints(QPainter& painter, const Viewport& viewport, const std::vector<Cell>& patrol, const QColor& color) {
    QPolygonF points;
    for (const Cell cell : patrol)
        points << viewport.centerOf(cell);
    painter.setPen(QPen(withAlpha(color, 0.7), 1.5, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    // Two waypoints have one line between them.
    if (points.size() > 2)
        painter.drawPolygon(points);
    else
        painter.drawPolyline(points);

    const qreal radius = std::max(viewport.tileSize * 0.5, 8.0);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(radius * 1.25));
    painter.setFont(font);
    for (int number = 1; const QPointF point : std::as_const(points)) {
        const QRectF box(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius);
        painter.setPen(QPen(color, 2));
        painter.setBrush(look::desk);
        painter.drawRoundedRect(box, radius / 2, radius / 2);
        painter.setPen(look::text);
        painter.drawText(box, Qt::AlignCenter, QString::number(number++));
    }
}

/// A bracket at each corner, which is not mistaken for the ring of a target.
void paintChosenMark(QPainter& painter, const Viewport& viewport, Spot start) {
    const qreal reach = std::max(viewport.tileSize, 8.0);
    const QPointF center = viewport.centerOf(start);
    painter.setPen(QPen(look::text, 2));
    for (const qreal x : {-reach, reach})
        for (const qreal y : {-reach, reach})
            painter.drawPolyline(
                QPolygonF{center + QPointF(x / 2, y), center + QPointF(x, y), center + QPointF(x, y / 2)});
}

} // namespace

void GhostOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    const std::vector<GhostSpec>& ghosts = scene.document.placedGhosts();
    const auto paintGhost = [&](const GhostSpec& ghost) {
        const QColor color = scene.theme.ghostColor(ghost.personality, ghost.color);
        if (ghost.wakesWithin && ghost.start)
            paintWakeCircle(painter, scene.viewport, ghost.start->cell(),
                            std::clamp(*ghost.wakesWithin, 0, mostWakeRadius), color);
        if (!ghost.patrol.empty())
            paintWaypoints(painter, scene.viewport, ghost.patrol, color);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (GhostIndex ghost = 0; ghost < ghosts.size(); ++ghost)
        if (ghost != m_marked)
            paintGhost(ghosts[ghost]);
    if (!m_marked || *m_marked >= ghosts.size())
        return;
    const GhostSpec& chosen = ghosts[*m_marked];
    paintGhost(chosen);
    if (chosen.start)
        paintChosenMark(painter, scene.viewport, *chosen.start);
}

QRegion GhostOverlay::damage(const CanvasScene& scene) {
    const bool isMarked = m_toolbox.worksOnGhosts() || m_toolbox.kind() == ToolKind::Select;
    const auto marked = isMarked ? std::optional(scene.document.choice().ghost()) : std::nullopt;
    return std::exchange(m_marked, marked) == marked ? QRect() : scene.exposed.toAlignedRect();
}

} // namespace mw
