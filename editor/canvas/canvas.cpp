#include "editor/canvas/canvas.h"

#include "editor/ui/look.h"

#include <QPaintEvent>
#include <QPainter>

namespace mw {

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

void Canvas::showSignals(SignalSet on) {
    m_signalsOn = on;
    m_levelPainter.setSignals(on);
    refreshOverlays();
    update();
}

void Canvas::fit() {
    m_camera.fit();
    update();
}

void Canvas::zoom(int steps, std::optional<QPointF> anchor) {
    m_camera.zoom(steps, anchor.value_or(QRectF(rect()).center()));
    update();
}

void Canvas::pan(QPointF by) {
    m_camera.pan(by);
    update();
}

void Canvas::reveal(Cell cell) {
    m_camera.reveal(cell);
    update();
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
    QRect extent({}, sizeOf(m_document.level().maze));
    for (const GhostSpec& ghost : m_document.placedGhosts())
        if (ghost.corner)
            extent |= QRect(ghost.corner->x, ghost.corner->y, 1, 1);
    m_camera.setExtent(extent);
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

void Canvas::frameMaze() {
    m_camera.frame(sizeOf(m_document.level().maze), size(), devicePixelRatioF());
}

} // namespace mw
