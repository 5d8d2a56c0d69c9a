#include "editor/canvas/aiming.h"

#include "editor/canvas/overlays/preview_overlay.h"

#include <QKeyEvent>

#include <algorithm>

namespace mw {

Aiming::Aiming(Canvas& canvas, Document& document, QObject* parent)
    : QObject(parent), m_canvas(canvas), m_document(document),
      m_preview(canvas.addOverlay<PreviewOverlay>(OverlayDepth::Preview, canvas)) {
    connect(&canvas, &Canvas::pointerChanged, this, &Aiming::showPreview);
    connect(&document, &Document::changed, this, &Aiming::cancel);
    connect(&document, &Document::draftEnded, this, &Aiming::cancel);
}

void Aiming::begin(const AimedEdit& edit) {
    m_document.commitDraft();
    m_canvas.setFocus();
    m_edit = edit;
    // The filter installed last is asked first, so the tools do not see the click.
    m_canvas.installEventFilter(this);
    showPreview();
}

void Aiming::makeAtCursor(const AimedEdit& edit) {
    begin(edit);
    if (m_canvas.pointer() && m_document.level().maze.contains(m_canvas.pointer()->cell))
        finish();
}

void Aiming::cancel() {
    if (!std::exchange(m_edit, std::nullopt))
        return;
    m_canvas.removeEventFilter(this);
    m_preview.clear();
    emit prompted({});
}

bool Aiming::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        const auto& press = *static_cast<QMouseEvent*>(event);
        if (press.button() == Qt::MiddleButton)
            return false;
        const Cell cell = m_canvas.viewport().cellAt(press.position());
        m_canvas.setPointer(Pointer{cell, Spot::at(cell)});
        press.button() == Qt::LeftButton ? finish() : cancel();
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        key == Qt::Key_Escape ? cancel() : finish();
    return true;
}

Cell Aiming::target() const {
    const Maze& maze = m_document.level().maze;
    const Cell cell = m_canvas.pointer() ? m_canvas.pointer()->cell : Cell{maze.width() / 2, maze.height() / 2};
    return {std::clamp(cell.x, 0, maze.width() - 1), std::clamp(cell.y, 0, maze.height() - 1)};
}

void Aiming::showPreview() {
    if (!m_edit)
        return;
    const Level& level = m_document.level();
    if (m_edit->outline)
        m_preview.showCells(m_edit->outline(level.maze, target()));
    else
        m_preview.showResult(level, m_edit->make(level, target()).level);
    emit prompted(tr("%1: click the place, or use the arrows and Enter. Esc cancels.").arg(m_edit->label));
}

void Aiming::finish() {
    const AimedEdit edit = *m_edit;
    cancel();
    m_document.edit(edit.make(m_document.level(), target()), edit.label);
}

} // namespace mw
