#include "editor/page/features.h"

#include "editor/document/ghost_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/tools/stamps.h"
#include "editor/ui/look.h"
#include "engine/level/placement.h"
#include "engine/render/level_painter.h"
#include "engine/sim/targets.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace mw {
namespace {

int beamOf(const CanvasScene& scene, const GhostHandle& sight) {
    const Maze& maze = scene.document.level().maze;
    const Direction facing = scene.document.placedGhosts()[sight.ghost].facing;
    return maze.contains(sight.center) ? beamLength(maze, sight.center, facing, sight.tiles, scene.signalsOn) : 0;
}

/// A diamond for a post, and for a distance its circle or beam with a numbered knob.
void paintHandle(QPainter& painter, const CanvasScene& scene, const GhostHandle& handle, const QColor& color) {
    const Viewport& viewport = scene.viewport;
    const QPointF center = viewport.centerOf(handle.center);
    const QPointF grip = viewport.centerOf(handle.grip);
    const qreal radius = std::max(viewport.tileSize * 0.42, 7.0);
    painter.setPen(QPen(color, 1.5, Qt::DotLine));
    painter.setBrush(withAlpha(color, 0.1));
    if (handle.kind == GhostHandle::Kind::Post) {
        const QPointF across(radius * 2, 0);
        painter.setPen(QPen(color, 2));
        painter.drawPolygon(
            QPolygonF{grip - across, grip - across.transposed(), grip + across, grip + across.transposed()});
        return;
    }
    if (handle.kind == GhostHandle::Kind::Sight) {
        painter.drawPolyline(QPolygonF{center, grip});
        drawBeam(painter, viewport, handle.center, scene.document.placedGhosts()[handle.ghost].facing,
                 beamOf(scene, handle), scene.theme);
    } else {
        painter.drawEllipse(center, handle.tiles * viewport.tileSize, handle.tiles * viewport.tileSize);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(grip, radius, radius);
    setBoldFont(painter, radius * 1.3);
    painter.setPen(look::desk);
    painter.drawText(viewport.rectOf(handle.grip), Qt::AlignCenter | Qt::TextDontClip, QString::number(handle.tiles));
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
    setBoldFont(painter, radius * 1.25);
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

/// Shows the mirror's axes, the selection, and each ghost's corner, waypoints, posts, reaches and beam. While ghosts
/// are worked on or Select is the tool, the chosen ghost is marked.
class GuideOverlay : public Overlay {
public:
    explicit GuideOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override {
        paintAxes(painter, scene);
        paintSelection(painter, scene.viewport);
        painter.setRenderHint(QPainter::Antialiasing);
        paintCorners(painter, scene);
        paintGhosts(painter, scene);
    }

    QRegion damage(const CanvasScene& scene) override {
        const bool isMarked = m_toolbox.worksOnGhosts() || m_toolbox.kind() == ToolKind::Select;
        const auto marked = isMarked ? std::optional(scene.document.choice().ghost()) : std::nullopt;
        std::vector<int> beams;
        for (GhostIndex ghost = 0; ghost < scene.document.placedGhosts().size(); ++ghost)
            for (const GhostHandle& handle : handlesOf(scene.document, ghost))
                if (handle.kind == GhostHandle::Kind::Sight)
                    beams.push_back(beamOf(scene, handle));
        const bool hasSameBeams = std::exchange(m_beams, beams) == beams;
        return std::exchange(m_marked, marked) == marked && hasSameBeams ? QRect() : scene.exposed.toAlignedRect();
    }

private:
    void paintAxes(QPainter& painter, const CanvasScene& scene) const {
        constexpr qreal overhang = 8;
        const QRectF maze = scene.viewport.boundsOf(sizeOf(scene.document.level().maze));
        const QRectF box = maze.adjusted(-overhang, -overhang, overhang, overhang);
        const QColor color = withAlpha(look::accent, 0.5);
        if (m_toolbox.mirror().leftRight)
            painter.fillRect(QRectF(box.center().x() - 1, box.top(), 2, box.height()), color);
        if (m_toolbox.mirror().topBottom)
            painter.fillRect(QRectF(box.left(), box.center().y() - 1, box.width(), 2), color);
    }

    void paintSelection(QPainter& painter, const Viewport& viewport) const {
        const QRect& area = m_toolbox.selection().area();
        if (area.isEmpty())
            return;
        painter.setPen(QPen(look::text, 2, Qt::DashLine));
        painter.setBrush(withAlpha(look::text, 0.14));
        painter.drawRect(viewport.rectOf({area.left(), area.top()}) | viewport.rectOf({area.right(), area.bottom()}));
    }

    void paintCorners(QPainter& painter, const CanvasScene& scene) const {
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

    void paintGhosts(QPainter& painter, const CanvasScene& scene) const {
        const std::vector<GhostSpec>& ghosts = scene.document.placedGhosts();
        const auto paintGhost = [&](GhostIndex index) {
            const GhostSpec& ghost = ghosts[index];
            const QColor color = scene.theme.ghostColor(ghost.personality, ghost.color);
            if (!ghost.patrol.empty())
                paintWaypoints(painter, scene.viewport, ghost.patrol, color);
            for (const GhostHandle& handle : handlesOf(scene.document, index))
                paintHandle(painter, scene, handle, color);
        };
        for (GhostIndex ghost = 0; ghost < ghosts.size(); ++ghost)
            if (ghost != m_marked)
                paintGhost(ghost);
        if (!m_marked || *m_marked >= ghosts.size())
            return;
        const GhostSpec& chosen = ghosts[*m_marked];
        paintGhost(*m_marked);
        if (chosen.start)
            paintChosenMark(painter, scene.viewport, *chosen.start);
    }

    const Toolbox& m_toolbox;
    std::optional<GhostIndex> m_marked;
    /// The beams' lengths. One new wall can change a whole beam.
    std::vector<int> m_beams;
};

/// Outlines the tiles that the tool would change, with a faint picture of the ink or the stamp in them.
class CursorOverlay : public Overlay {
public:
    explicit CursorOverlay(const Toolbox& toolbox) : m_toolbox(toolbox) {}

    void paint(QPainter& painter, const CanvasScene& scene) override {
        if (!scene.pointer)
            return;
        const Maze& maze = scene.document.level().maze;
        if (usesInk(m_toolbox.kind()) && !scene.pointer->erases && maze.contains(scene.pointer->cell))
            paintInk(painter, scene);
        if (m_stamped)
            paintStamp(painter, scene, *m_stamped);
        paintRegion(painter, scene, m_cells, withAlpha(look::accent, 0.15), look::accent);
    }

    QRegion damage(const CanvasScene& scene) override {
        std::vector<Cell> cells;
        m_stamped.reset();
        if (scene.pointer && m_toolbox.kindFor(*scene.pointer) == ToolKind::Stamp) {
            StampResult result =
                applyStamp(scene.document.committedLevel(), m_toolbox.stamp(), scene.pointer->cell, m_toolbox.mirror());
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

private:
    void paintInk(QPainter& painter, const CanvasScene& scene) const {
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

    void paintStamp(QPainter& painter, const CanvasScene& scene, const Level& stamped) {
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

    const Toolbox& m_toolbox;
    /// In reading order.
    std::vector<Cell> m_cells;
    /// The level as a press of the stamp would leave it.
    std::optional<Level> m_stamped;
    LevelPainter m_stampPainter;
};

/// Rings what belongs to the piece or ghost under the pointer: a portal's twin, or the other parts of a signal.
class LinkOverlay : public Overlay {
public:
    void paint(QPainter& painter, const CanvasScene& scene) override {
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
            // The dashed line also leads to a piece that is out of sight.
            if (const qreal gap = radius / link.length(); others.size() <= mostLines && gap < 0.5) {
                painter.setPen(QPen(look::text, 1.5, Qt::DashLine));
                painter.drawPolyline(QPolygonF{link.pointAt(gap), link.pointAt(1 - gap)});
            }
        }
    }

    QRegion damage(const CanvasScene& scene) override {
        std::vector<Cell> cells;
        if (scene.pointer) {
            cells = cellsLinkedTo(scene.document.level(), scene.document.placedGhosts(), scene.pointer->cell);
            if (!cells.empty())
                cells.insert(cells.begin(), scene.pointer->cell);
        }
        return std::exchange(m_cells, cells) == cells ? QRect() : scene.exposed.toAlignedRect();
    }

private:
    /// The piece under the pointer, and then the others. Empty if it has none.
    std::vector<Cell> m_cells;
};

} // namespace

void installGuides(EditorContext& editor) {
    editor.canvas.addOverlay<GuideOverlay>(OverlayDepth::Pointer, editor.toolbox);
    QObject::connect(&editor.document.choice(), &Choice::ghostChanged, &editor.canvas, &Canvas::refreshOverlays);
    editor.canvas.addOverlay<LinkOverlay>(OverlayDepth::Pointer);
    editor.canvas.addOverlay<CursorOverlay>(OverlayDepth::Pointer, editor.toolbox);
}

} // namespace mw
