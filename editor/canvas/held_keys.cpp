#include "editor/canvas/held_keys.h"

#include <QApplication>
#include <QScopedValueRollback>

#include <utility>

namespace mw {

HeldKeys::HeldKeys(QWidget& canvas) : m_canvas(canvas) {
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType() || m_isTypingKeptSpace)
        return false;
    auto& widget = static_cast<QWidget&>(*watched);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space)
            typeKeptSpace();
        return false;
    case QEvent::KeyPress:
        // A key that is not taken comes by again for each parent.
        return widget.hasFocus() && m_canvas.isVisible() && widget.window() == m_canvas.window() &&
               press(widget, *static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        return release(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_wasMouseUsedLast = true;
        &widget == &m_canvas ? m_keptSpace.reset() : typeKeptSpace();
        return false;
    case QEvent::MouseMove:
        m_wasMouseUsedLast = true;
        return false;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        // The release will go elsewhere.
        if (&widget == &m_canvas) {
            m_keptSpace.reset();
            holdSpace(false);
        }
        return false;
    default:
        return false;
    }
}

bool HeldKeys::press(QWidget& widget, const QKeyEvent& key) {
    const bool mayPan = std::exchange(m_wasMouseUsedLast, false) || m_canvas.underMouse();
    if (key.key() != Qt::Key_Space) {
        typeKeptSpace();
        if (key.key() == Qt::Key_Shift)
            emit shiftChanged(true);
        return false;
    }
    if (!key.isAutoRepeat() && mayPan && &widget != &m_canvas) {
        m_keptSpace.reset(key.clone());
        m_keptFrom = &widget;
    }
    holdSpace(true);
    return m_keptFrom || &widget == &m_canvas;
}

bool HeldKeys::release(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Shift && m_canvas.isVisible())
        emit shiftChanged(false);
    if (key.key() != Qt::Key_Space)
        return false;
    if (key.isAutoRepeat())
        return !m_keptFrom.isNull();
    typeKeptSpace();
    holdSpace(false);
    return false;
}

void HeldKeys::holdSpace(bool isHeld) {
    if (!isHeld)
        m_keptFrom.clear();
    if (std::exchange(m_isSpaceHeld, isHeld) != isHeld)
        emit spaceChanged(isHeld);
}

void HeldKeys::typeKeptSpace() {
    const std::unique_ptr<QKeyEvent> space = std::exchange(m_keptSpace, nullptr);
    if (!space || !m_keptFrom)
        return;
    const QScopedValueRollback typing(m_isTypingKeptSpace, true);
    QCoreApplication::sendEvent(m_keptFrom, space.get());
}

} // namespace mw
