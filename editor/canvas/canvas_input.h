#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/held_keys.h"
#include "editor/tools/toolbox.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace mw {

class SignField;

/// Turns the mouse and keys on a canvas into tool gestures, pans and zooms. The canvas owns it.
/// Anything that interrupts a gesture ends it, so that nothing is painted until the next press.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    CanvasInput(Canvas& canvas, Document& document, Toolbox& toolbox);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Gesture {
        /// No button for one made with keys.
        Qt::MouseButton button;
        bool erases;
        Tool* tool = nullptr;
    };

    void pressButton(const QMouseEvent& event);
    void moveMouse(const QMouseEvent& event);
    void releaseButton(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);
    bool pressKey(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);

    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const;
    Pointer keyPointer(Direction step, Qt::KeyboardModifiers modifiers) const;
    void beginGesture(Gesture gesture, Pointer pointer);
    void movePointer(Pointer pointer);
    void holdShift(bool isHeld);
    void escape();
    void endGesture();
    /// Ends it as the user meant to, so that a click with the sign tool begins the typing.
    void releaseGesture();
    void endGestureAndPan();
    void showCursor();

    Canvas& m_canvas;
    Document& m_document;
    Toolbox& m_toolbox;
    HeldKeys m_held;
    SignField* m_signField;
    std::optional<Gesture> m_gesture;
    std::optional<QPointF> m_panFrom;
    /// Where the middle button went down, for as long as that may be a click.
    std::optional<QPointF> m_middleClick;
    /// Touchpads turn by less than a notch at a time.
    int m_wheelRemainder = 0;
};

} // namespace mw
