#include "editor/widgets/canvas/canvas.h"

#include "editor/widgets/look.h"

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
    setMinimumSize(200, 200);
    connect(&document, &Document::changed, this, &Canvas::followDocument);
    connect(&document, &Document::replaced, this, &Canvas::fit);
    followDocument();
}

void Canvas::setPointer(const std::optional<Pointer>& pointer) {
    if (pointer == m_pointer)
        return;
    m_pointer = pointer;
    update();
    emit pointerChanged();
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
    const Level& level = m_document.level();
    const CanvasScene scene{m_document, viewport(), m_levelPainter.theme(), event->rect(), m_pointer};
    QPainter painter(this);
    painter.fillRect(event->rect(), look::desk);
    painter.setPen(look::frame);
    painter.drawRect(viewport().boundsOf(sizeOf(level.maze)).adjusted(-1, -1, 0, 0));
    m_levelPainter.paint(painter, level, m_document.placedGhosts(), viewport(), scene.exposed);
    for (const auto& overlay : m_overlays) {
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
    frameMaze();
    update();
}

void Canvas::frameMaze() {
    m_camera.frame(sizeOf(m_document.level().maze), size(), devicePixelRatioF());
}

} // namespace mw
