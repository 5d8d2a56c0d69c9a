#pragma once

#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

#include <memory>

namespace mw {

/// Knows whether Space and Shift are down, whichever widget of the canvas's window has the focus.
///
/// A Space that may begin a pan is kept from that widget until it proves to be typed: by its release, or by the next
/// key. A press on the canvas drops it.
class HeldKeys : public QObject {
    Q_OBJECT

public:
    explicit HeldKeys(QWidget& canvas);

    bool isSpaceHeld() const { return m_isSpaceHeld; }

signals:
    void spaceChanged(bool isHeld);
    void shiftChanged(bool isHeld);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// These two are true if the widget is not to have the event.
    bool press(QWidget& widget, const QKeyEvent& key);
    bool release(const QKeyEvent& key);
    void holdSpace(bool isHeld);
    void typeKeptSpace();

    QWidget& m_canvas;
    std::unique_ptr<QKeyEvent> m_keptSpace;
    QPointer<QWidget> m_keptFrom;
    bool m_isSpaceHeld = false;
    bool m_isTypingKeptSpace = false;
    bool m_wasMouseUsedLast = false;
};

} // namespace mw
