#include "editor/canvas/canvas.h"

#include "editor/ui/look.h"

#include <QMarginsF>
#include <QPaintEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

constexpr qreal fitMargin = 10;
/// Room for the default scatter corners, and the most that is given to any others.
constexpr QMargins leastSurround(0, 3, 0, 1);
constexpr QMargins mostSurround(12, 12, 12, 12);
constexpr qreal zoomFactor = 1.25;
constexpr qreal largestTile = 128;

} // namespace

Canvas::Canvas(const Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setObjectName("canvas");
    setAccessibleName(tr("Maze"));
    setAccessibleDescription(tr("Arrow keys move the cursor, Enter uses the tool and Delete erases."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(300, 200);
    connect(&document, &Document::changed, this, &Canvas::followDocument);
    connect(&document, &Document::replaced, this, &Canvas::fit);
    followDocument();
}

void Canvas::setPointer(const std::optional<Pointer>& pointer) {
    if (pointer == m_pointer)
        return;
    m_pointer = pointer;
    refreshOverlays();
    emit pointerChanged();
}

void Canvas::refreshOverlays() {
    const CanvasScene scene{m_document, viewport(), m_levelPainter.theme(), rect(), m_pointer, m_signalsOn};
    for (const auto& [depth, overlay] : m_overlays)
        update(overlay->damage(scene));
}

void Canvas::refreshAll() {
    refreshOverlays();
    update();
}

void Canvas::showSignals(SignalSet on) {
    m_signalsOn = on;
    m_levelPainter.setSignals(on);
    refreshAll();
}

void Canvas::frameMaze() {
    const QSize tiles = sizeOf(m_document.level().maze);
    if (tiles == m_tiles && m_area == rect() && devicePixelRatioF() == m_viewport.pixelRatio)
        return;
    m_tiles = tiles;
    m_area = rect();
    m_viewport.pixelRatio = devicePixelRatioF();
    if (m_isFitted)
        fit();
    else
        zoom(0);
}

void Canvas::fit() {
    const QRect maze({}, m_tiles);
    const QRect shown = (maze + leastSurround) | (m_extent & (maze + mostSurround));
    m_viewport = fitViewport(shown.size(), m_area - (QMarginsF() + fitMargin), m_viewport.pixelRatio);
    m_viewport.origin -= QPointF(shown.topLeft()) * m_viewport.tileSize;
    m_isFitted = true;
    update();
}

void Canvas::zoom(int steps, std::optional<QPointF> around) {
    const QPointF anchor = around.value_or(m_area.center());
    const qreal ratio = m_viewport.pixelRatio;
    const qreal oldPixels = std::round(m_viewport.tileSize * ratio);
    qreal pixels = std::round(oldPixels * std::pow(zoomFactor, steps));
    // At the smallest sizes a step rounds to nothing.
    if (pixels == oldPixels)
        pixels += steps;
    const qreal tileSize = std::clamp(pixels, 1.0, std::round(largestTile * ratio)) / ratio;
    const QPointF origin = anchor - (anchor - m_viewport.origin) * tileSize / m_viewport.tileSize;
    m_viewport.tileSize = tileSize;
    pan(origin - m_viewport.origin);
}

void Canvas::pan(QPointF by) {
    // Each edge of the extent may come as far as the middle of the view.
    const QSizeF size = m_viewport.boundsOf(m_extent.size()).size();
    const QPointF middle = m_area.center() - QPointF(m_extent.topLeft()) * m_viewport.tileSize;
    const QPointF wanted = m_viewport.origin + by;
    const QPointF origin(std::clamp(wanted.x(), middle.x() - size.width(), middle.x()),
                         std::clamp(wanted.y(), middle.y() - size.height(), middle.y()));
    m_viewport.origin = QPointF((origin * m_viewport.pixelRatio).toPoint()) / m_viewport.pixelRatio;
    m_isFitted = false;
    update();
}

void Canvas::reveal(Cell cell) {
    if (m_area.contains(m_viewport.rectOf(cell)))
        return;
    m_extent |= QRect(cell.x, cell.y, 1, 1);
    pan(m_area.center() - m_viewport.centerOf(cell));
}

void Canvas::paintEvent(QPaintEvent* event) {
    // Moving to another screen changes the pixel ratio with no resize.
    frameMaze();
    // Mirrored strokes change small patches that lie far apart.
    constexpr int mostParts = 16;
    QPainter painter(this);
    for (const QRect& part : event->region().rectCount() <= mostParts ? event->region() : QRegion(event->rect()))
        paintPart(painter, part);
}

void Canvas::paintPart(QPainter& painter, const QRect& part) {
    const Level& level = m_document.level();
    const CanvasScene scene{m_document, viewport(), m_levelPainter.theme(), part, m_pointer, m_signalsOn};
    painter.setClipRect(part);
    if (scene.theme.hasBackdrop())
        m_backdrop.paint(painter, scene.theme, rect());
    else
        painter.fillRect(part, look::desk);
    // A tint and a frame show how far the maze reaches.
    const QRectF bounds = viewport().boundsOf(sizeOf(level.maze));
    painter.fillRect(bounds & part, withAlpha(scene.theme.background, scene.theme.hasBackdrop() ? 0.45 : 1));
    painter.setPen(look::muted);
    painter.drawRect(bounds.adjusted(-1, -1, 0, 0));
    m_levelPainter.paint(painter, level, m_document.placedGhosts(), viewport(), scene.exposed);
    for (const auto& [depth, overlay] : m_overlays) {
        if (!overlay->isShown)
            continue;
        painter.save();
        overlay->paint(painter, scene);
        painter.restore();
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    frameMaze();
}

void Canvas::followDocument() {
    m_levelPainter.setTheme(m_baseTheme.withColorsOf(m_document.level()));
    m_extent = QRect({}, sizeOf(m_document.level().maze));
    for (const GhostSpec& ghost : m_document.placedGhosts())
        if (ghost.corner)
            m_extent |= QRect(ghost.corner->x, ghost.corner->y, 1, 1);
    frameMaze();
    update(levelDamage());
    m_shown = m_document.level();
    m_shownGhosts = m_document.placedGhosts();
    refreshOverlays();
}

QRegion Canvas::levelDamage() const {
    const Level& level = m_document.level();
    if (sizeOf(level.maze) != sizeOf(m_shown.maze) || level.colors != m_shown.colors || level.noUp != m_shown.noUp ||
        level.scenery != m_shown.scenery || level.props != m_shown.props || level.signs != m_shown.signs ||
        level.playerFacing != m_shown.playerFacing || m_document.placedGhosts() != m_shownGhosts)
        return rect();
    std::vector<Cell> changed;
    level.maze.forEachCell([&](Cell cell) {
        if (level.maze[cell] == m_shown.maze[cell])
            return;
        changed.push_back(cell);
        // An edge tile shapes the one across the seam.
        for (const Cell partner : partnersOf(level.maze, cell))
            changed.push_back(partner);
    });
    return regionAround(changed, viewport());
}

} // namespace mw
