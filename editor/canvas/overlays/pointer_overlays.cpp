#include "editor/canvas/overlays/pointer_overlays.h"

#include "editor/document/piece_edits.h"
#include "editor/tools/stamp_tool.h"
#include "editor/ui/look.h"
#include "engine/level/placement.h"
#include "engine/render/level_painter.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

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

void CursorOverlay::paint(QPainter& painter, const CanvasScene& scene) {
    if (!scene.pointer)
        return;
    const Maze& maze = scene.document.level().maze;
    if (usesInk(m_toolbox.kind()) && !scene.pointer->erases && maze.contains(scene.pointer->cell))
        paintInk(painter, scene);
    if (m_stamped)
        paintStamp(painter, scene, *m_stamped);
    paintRegion(painter, scene, m_cells, withAlpha(look::accent, 0.15), look::accent);
}

QRegion CursorOverlay::damage(const CanvasScene& scene) {
    std::vector<Cell> cells;
    m_stamped.reset();
    if (scene.pointer && m_toolbox.kindFor(*scene.pointer) == ToolKind::Stamp) {
        StampResult result = m_toolbox.stampTool().resultAt(*scene.pointer);
        cells = std::move(result.cells);
        m_stamped = std::move(result.level);
    } else if (scene.pointer) {
        cells = m_toolbox.toolFor(*scene.pointer).footprint(*scene.pointer);
        // Corners lie outside the maze, so the ghost tool's cursor must show there.
        if (m_toolbox.kind() != ToolKind::Ghost)
            std::erase_if(cells, [&](Cell cell) { return !scene.document.level().maze.contains(cell); });
        std::sort(cells.begin(), cells.end());
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    }
    std::swap(cells, m_cells);
    return regionAround(cells, scene.viewport) + regionAround(m_cells, scene.viewport);
}

void CursorOverlay::paintStamp(QPainter& painter, const CanvasScene& scene, const Level& stamped) {
    QRegion covered;
    for (std::size_t first = 0, last = 0; first < m_cells.size(); first = ++last) {
        while (last + 1 < m_cells.size() && m_cells[last + 1] == m_cells[last] + offset(Direction::Right))
            ++last;
        covered += (scene.viewport.rectOf(m_cells[first]) | scene.viewport.rectOf(m_cells[last])).toAlignedRect();
    }
    painter.save();
    painter.setClipRegion(covered, Qt::IntersectClip);
    m_stampPainter.setTheme(scene.theme);
    m_stampPainter.paint(painter, stamped, placeGhosts(stamped), scene.viewport,
                         scene.exposed & covered.boundingRect());
    painter.restore();
}

void CursorOverlay::paintInk(QPainter& painter, const CanvasScene& scene) const {
    constexpr int smallestLegible = 8;
    const Viewport& viewport = scene.viewport;
    const int side = qRound(viewport.tileSize);
    if (side < smallestLegible)
        return;
    const Maze& maze = scene.document.level().maze;
    const Ink& ink = m_toolbox.ink();
    const std::optional<Tile> tile = ink.isPortal() ? nextPortal(maze) : ink.tile;
    if (ink.isPortal() && !tile)
        return;
    QImage swatch;
    painter.setOpacity(0.6);
    for (const Cell cell : m_cells) {
        // A piece that is pointed at must stay legible.
        if (!viewport.rectOf(cell).intersects(scene.exposed) || maze[cell] == tile || isPiece(maze[cell]))
            continue;
        // A mirror or a line would turn the other arrows.
        if (tile && arrowOf(*tile) && scene.pointer && cell != scene.pointer->cell)
            continue;
        if (swatch.isNull())
            swatch = tile ? tileSwatch(*tile, scene.theme, side, viewport.pixelRatio)
                          : noUpSwatch(scene.theme, side, viewport.pixelRatio);
        painter.drawImage(viewport.rectOf(cell), swatch);
    }
    painter.setOpacity(1);
}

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
        cells = cellsLinkedTo(scene.document.level(), scene.document.placedGhosts(), scene.pointer->cell);
        if (!cells.empty())
            cells.insert(cells.begin(), scene.pointer->cell);
    }
    return std::exchange(m_cells, cells) == cells ? QRect() : scene.exposed.toAlignedRect();
}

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
