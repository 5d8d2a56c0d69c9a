#include "editor/canvas/overlays/guide_overlay.h"

#include "editor/ui/look.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <map>

namespace mw {
namespace {

/// Ghosts that share a corner each have a slice of its ring.
void paintCornerRing(QPainter& painter, const Viewport& viewport, Cell corner, const std::vector<QColor>& colors) {
    const QPointF center = viewport.centerOf(corner);
    const qreal radius = std::max(viewport.tileSize * 0.42, 4.0);
    const bool isShared = colors.size() > 1;
    painter.setPen(isShared ? QPen(Qt::NoPen) : QPen(colors.front(), 1.5));
    painter.setBrush(look::plate);
    painter.drawEllipse(center, radius, radius);
    if (!isShared) {
        painter.setBrush(colors.front());
        painter.drawEllipse(center, radius / 4, radius / 4);
        return;
    }
    constexpr int fullTurn = 360 * 16;
    const int slice = fullTurn / static_cast<int>(colors.size());
    const QPointF reach(radius + 1, radius + 1);
    for (int from = fullTurn / 4; const QColor& color : colors) {
        painter.setBrush(color);
        painter.drawPie(QRectF(center - reach, center + reach), from, slice);
        from += slice;
    }
    painter.setBrush(look::panel);
    painter.drawEllipse(center, radius / 2, radius / 2);
}

} // namespace

void GuideOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    paintAxes(painter, scene);
    paintSelection(painter, scene.viewport);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCorners(painter, scene);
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

void GuideOverlay::paintCorners(QPainter& painter, const CanvasScene& scene) const {
    std::map<Cell, std::vector<QColor>> owners;
    for (const GhostSpec& ghost : scene.document.placedGhosts()) {
        if (!ghost.corner)
            continue;
        const QColor color = scene.theme.ghostColor(ghost.personality, ghost.color);
        owners[*ghost.corner].push_back(color);
        // The line says whose corner it is, and leads to one that is out of sight.
        if (m_toolbox.kind() == ToolKind::Ghost && ghost.start) {
            painter.setPen(QPen(withAlpha(color, 0.6), 1.5, Qt::DashLine));
            // Qt cuts a plain line to the clip before smoothing it, so a repainted patch would not match the rest.
            painter.drawPolyline(
                QPolygonF{scene.viewport.centerOf(*ghost.start), scene.viewport.centerOf(*ghost.corner)});
        }
    }
    for (const auto& [corner, colors] : owners)
        paintCornerRing(painter, scene.viewport, corner, colors);
}

} // namespace mw
