#include "editor/page/features.h"

#include "editor/document/tile_edits.h"
#include "editor/tools/stamp_tool.h"
#include "editor/ui/look.h"
#include "engine/level/placement.h"
#include "engine/render/level_painter.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <span>
#include <utility>

namespace mw {
namespace {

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
            // It also leads to one that is out of sight.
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

void installPointerMarks(EditorContext& editor) {
    editor.canvas.addOverlay<LinkOverlay>(OverlayDepth::Pointer);
    editor.canvas.addOverlay<CursorOverlay>(OverlayDepth::Pointer, editor.toolbox);
}

} // namespace mw
