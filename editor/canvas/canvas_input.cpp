#include "editor/page/features.h"

#include "editor/ui/keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QScopedValueRollback>
#include <QWidget>

#include <algorithm>
#include <memory>
#include <utility>

namespace mw {
namespace {

/// Knows whether Space and Shift are down, whichever widget of the canvas's window has the focus.
///
/// A Space that may begin a pan is kept from that widget until it proves to be typed: by its release, or by the next
/// key. A press on the canvas drops it.
class HeldKeys : public QObject {
    Q_OBJECT

public:
    explicit HeldKeys(QWidget& canvas) : m_canvas(canvas) { qApp->installEventFilter(this); }

    bool isSpaceHeld() const { return m_isSpaceHeld; }

signals:
    void spaceChanged(bool isHeld);
    void shiftChanged(bool isHeld);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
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

private:
    /// This and release() give true to keep the event from the widget.
    bool press(QWidget& widget, const QKeyEvent& key) {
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

    bool release(const QKeyEvent& key) {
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

    void holdSpace(bool isHeld) {
        if (!isHeld)
            m_keptFrom.clear();
        if (std::exchange(m_isSpaceHeld, isHeld) != isHeld)
            emit spaceChanged(isHeld);
    }

    void typeKeptSpace() {
        const std::unique_ptr<QKeyEvent> space = std::exchange(m_keptSpace, nullptr);
        if (!space || !m_keptFrom)
            return;
        const QScopedValueRollback typing(m_isTypingKeptSpace, true);
        QCoreApplication::sendEvent(m_keptFrom, space.get());
    }

    QWidget& m_canvas;
    std::unique_ptr<QKeyEvent> m_keptSpace;
    QPointer<QWidget> m_keptFrom;
    bool m_isSpaceHeld = false;
    bool m_isTypingKeptSpace = false;
    bool m_wasMouseUsedLast = false;
};

Direction directionOfArrow(int key) {
    constexpr std::array<int, 4> arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    return static_cast<Direction>(std::ranges::find(arrows, key) - arrows.begin());
}

bool isEraseKey(int key) {
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

bool isGestureKey(int key) {
    return isEnterKey(key) || isEraseKey(key);
}

/// Turns the mouse and keys on a canvas into tool gestures, pans and zooms. The canvas owns it.
/// Anything that interrupts a gesture ends it, so that nothing is painted until the next press.
class CanvasInput : public QObject {
public:
    explicit CanvasInput(EditorContext& editor) : QObject(&editor.canvas), m_editor(editor) {
        m_canvas.installEventFilter(this);
        connect(&m_held, &HeldKeys::spaceChanged, this, &CanvasInput::endGestureAndPan);
        connect(&m_held, &HeldKeys::shiftChanged, this, &CanvasInput::holdShift);
        connect(&m_document, &Document::draftEnded, this, [this] { m_gesture.reset(); });
        connect(&m_toolbox, &Toolbox::changed, this, [this] {
            endGesture();
            m_canvas.refreshAll();
            m_canvas.setFocus();
        });
        connect(&m_toolbox.selection(), &Selection::changed, &m_canvas, qOverload<>(&QWidget::update));
        showCursor();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
            pressButton(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::MouseMove:
            moveMouse(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::MouseButtonRelease:
            releaseButton(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::Wheel:
            turnWheel(*static_cast<QWheelEvent*>(event));
            return true;
        case QEvent::KeyPress:
            return pressKey(*static_cast<QKeyEvent*>(event));
        case QEvent::KeyRelease:
            releaseKey(*static_cast<QKeyEvent*>(event));
            return false;
        case QEvent::Enter:
            // A stamp is carried from level to level, and Esc must still put it down.
            if (m_toolbox.kind() == ToolKind::Stamp)
                m_canvas.setFocus();
            return false;
        case QEvent::Leave:
            m_canvas.setPointer(std::nullopt);
            return false;
        case QEvent::FocusOut:
        case QEvent::Hide:
            endGestureAndPan();
            return false;
        default:
            return false;
        }
    }

private:
    struct Gesture {
        /// No button for one made with keys.
        Qt::MouseButton button;
        bool erases;
        Tool* tool = nullptr;
    };

    void pressButton(const QMouseEvent& event) {
        endGesture();
        m_middleClick = event.button() == Qt::MiddleButton ? std::optional(event.position()) : std::nullopt;
        if (m_middleClick || m_held.isSpaceHeld())
            m_panFrom = event.position();
        else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)
            beginGesture({event.button(), event.button() == Qt::RightButton},
                         pointerAt(event.position(), event.modifiers()));
        showCursor();
    }

    void moveMouse(const QMouseEvent& event) {
        // The release may have gone to another window.
        if (m_gesture && !event.buttons().testAnyFlag(m_gesture->button))
            endGesture();
        if (m_middleClick && (event.position() - *m_middleClick).manhattanLength() >= QApplication::startDragDistance())
            m_middleClick.reset();
        if (m_panFrom && !m_middleClick && event.buttons() != Qt::NoButton)
            m_canvas.pan(event.position() - *std::exchange(m_panFrom, event.position()));
        movePointer(pointerAt(event.position(), event.modifiers()));
    }

    void releaseButton(const QMouseEvent& event) {
        if (m_gesture && m_gesture->button == event.button())
            releaseGesture();
        if (const auto click = std::exchange(m_middleClick, std::nullopt))
            m_toolbox.pick(m_canvas.viewport().cellAt(*click));
        m_panFrom.reset();
        showCursor();
    }

    void turnWheel(const QWheelEvent& event) {
        endGesture();
        if (event.modifiers().testFlag(Qt::ControlModifier)) {
            m_wheelRemainder += event.angleDelta().y();
            if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0)
                m_canvas.zoom(steps, event.position());
            m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
        } else {
            const QPoint by = event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
            m_canvas.pan(event.modifiers().testFlag(Qt::ShiftModifier) ? by.transposed() : by);
        }
        movePointer(pointerAt(event.position(), Qt::NoModifier));
    }

    bool pressKey(const QKeyEvent& event) {
        if (const Direction step = directionOfArrow(event.key()); step != Direction::None) {
            const Pointer pointer = keyPointer(step, event.modifiers());
            m_canvas.reveal(pointer.cell);
            movePointer(pointer);
        } else if (isGestureKey(event.key())) {
            if (!event.isAutoRepeat() && !m_gesture)
                beginGesture({Qt::NoButton, isEraseKey(event.key())}, keyPointer(Direction::None, event.modifiers()));
        } else if (event.key() == Qt::Key_Escape) {
            escape();
        } else {
            return false;
        }
        return true;
    }

    void releaseKey(const QKeyEvent& event) {
        if (event.isAutoRepeat() || !isGestureKey(event.key()))
            return;
        releaseGesture();
        endGestureAndPan();
    }

    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const {
        const Cell cell = m_canvas.viewport().cellAt(position);
        Spot spot = Spot::at(cell);
        if (modifiers.testFlag(Qt::ControlModifier))
            spot.halfX += position.x() < m_canvas.viewport().centerOf(cell).x() ? -1 : 1;
        return {cell, spot, modifiers};
    }

    Pointer keyPointer(Direction step, Qt::KeyboardModifiers modifiers) const {
        const Maze& maze = m_document.level().maze;
        const auto& pointer = m_canvas.pointer();
        const Cell wanted = pointer ? pointer->cell + offset(step) : Cell{maze.width() / 2, maze.height() / 2};
        const int reach = m_toolbox.kind() == ToolKind::Ghost ? maxCornerReach : 0;
        const Cell cell{std::clamp(wanted.x, -reach, maze.width() - 1 + reach),
                        std::clamp(wanted.y, -reach, maze.height() - 1 + reach)};
        return pointerAt(m_canvas.viewport().centerOf(cell), modifiers);
    }

    void beginGesture(Gesture gesture, Pointer pointer) {
        pointer.erases = gesture.erases;
        m_canvas.setPointer(pointer);
        if (pointer.modifiers.testFlag(Qt::AltModifier)) {
            m_toolbox.pick(pointer.cell);
            return;
        }
        gesture.tool = &m_toolbox.toolFor(pointer);
        if (const auto ghost = m_toolbox.ghostChosenBy(pointer))
            m_document.choice().setGhost(*ghost);
        m_gesture = gesture;
        gesture.tool->press(pointer);
        m_canvas.refreshOverlays();
    }

    void movePointer(Pointer pointer) {
        pointer.erases = m_gesture && m_gesture->erases;
        if (pointer == m_canvas.pointer())
            return;
        if (m_gesture)
            m_gesture->tool->drag(pointer);
        m_canvas.setPointer(pointer);
    }

    void holdShift(bool isHeld) {
        if (std::optional<Pointer> pointer = m_canvas.pointer()) {
            pointer->modifiers.setFlag(Qt::ShiftModifier, isHeld);
            movePointer(*pointer);
        }
    }

    void escape() {
        if (!m_gesture) {
            m_toolbox.dropStampOrSelection();
            return;
        }
        m_gesture->tool->cancel();
        m_document.dropDraft();
        endGesture();
    }

    void endGesture() {
        if (std::exchange(m_gesture, std::nullopt))
            m_document.commitDraft();
    }

    /// Ends it as the user meant to, so that a click with the sign tool begins the typing.
    void releaseGesture() {
        const bool isClick = m_gesture && !m_gesture->erases && !m_document.hasDraft();
        endGesture();
        if (const auto& pointer = m_canvas.pointer(); isClick && pointer && m_toolbox.kind() == ToolKind::Sign)
            emit m_editor.signClicked(pointer->cell);
    }

    void endGestureAndPan() {
        endGesture();
        m_panFrom.reset();
        m_middleClick.reset();
        showCursor();
    }

    void showCursor() {
        if (m_panFrom)
            m_canvas.setCursor(Qt::ClosedHandCursor);
        else
            m_canvas.setCursor(m_held.isSpaceHeld() ? Qt::OpenHandCursor : Qt::CrossCursor);
    }

    EditorContext& m_editor;
    Canvas& m_canvas = m_editor.canvas;
    Document& m_document = m_editor.document;
    Toolbox& m_toolbox = m_editor.toolbox;
    HeldKeys m_held{m_canvas};
    std::optional<Gesture> m_gesture;
    std::optional<QPointF> m_panFrom;
    /// Where the middle button went down, for as long as that may be a click.
    std::optional<QPointF> m_middleClick;
    /// Touchpads turn by less than a notch at a time.
    int m_wheelRemainder = 0;
};

} // namespace

void installCanvasInput(EditorContext& editor) {
    new CanvasInput(editor);
}

} // namespace mw

#include "canvas_input.moc"
