#pragma once

#include <QApplication>
#include <QFileDialog>
#include <QTest>
#include <QWindow>

#include <deque>
#include <functional>

namespace mw::test {

/// A mouse and a keyboard, which send events to windows as the window system does. A gesture is queued and sent an
/// event at a time, so that its release still arrives when its press has opened a dialog. Points are on the screen.
class StormHands {
public:
    explicit StormHands(QWidget& window) : m_window(window) {}

    /// The window that has the keyboard.
    QWidget& front() const {
        if (QWidget* modal = QApplication::activeModalWidget())
            return *modal;
        for (QWidget* other : QApplication::topLevelWidgets())
            if (other != &m_window && other->isVisible() &&
                (other->windowType() == Qt::Window || other->windowType() == Qt::Dialog))
                return *other;
        return m_window;
    }

    /// The window that has the mouse.
    QWidget& top() const { return QApplication::activePopupWidget() ? *QApplication::activePopupWidget() : front(); }

    bool isIdle() const { return m_queue.empty(); }
    /// Presses, releases, moves and turns of the wheel so far.
    int sent() const { return m_sent; }

    void sendNext() {
        const std::function<void()> next = std::move(m_queue.front());
        m_queue.pop_front();
        next();
    }

    /// Something that happens between two events, and is none itself.
    void then(std::function<void()> happening) { m_queue.push_back(std::move(happening)); }

    void mouse(QTest::MouseAction action, QPoint at, Qt::MouseButton button = Qt::NoButton,
               Qt::KeyboardModifiers with = {}) {
        queue(&StormHands::top, action == QTest::MouseRelease, [=](QWindow* window) {
            const QPoint local = window->mapFromGlobal(at);
            // Qt Test warns of a point past the far edges.
            QTest::mouseEvent(action, window, button, with,
                              {std::min(local.x(), window->width() - 1), std::min(local.y(), window->height() - 1)});
        });
    }

    void click(QPoint at, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers with = {}) {
        mouse(QTest::MouseMove, at);
        mouse(QTest::MousePress, at, button, with);
        mouse(QTest::MouseRelease, at, button, with);
    }

    void doubleClick(QPoint at) {
        click(at);
        // Qt Test moves its clock on after each release, to prevent just this.
        then([] { QTest::lastMouseTimestamp -= QTest::mouseDoubleClickInterval; });
        mouse(QTest::MousePress, at, Qt::LeftButton);
        mouse(QTest::MouseRelease, at, Qt::LeftButton);
    }

    void wheel(QPoint at, QPoint angle, Qt::KeyboardModifiers with) {
        queue(&StormHands::top, false, [=](QWindow* window) {
            QWheelEvent event(window->mapFromGlobal(at), at, {}, angle, QGuiApplication::mouseButtons(), with,
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&event);
            qApp->notify(window, &event);
        });
    }

    void key(QTest::KeyAction action, QKeyCombination keys, const QString& text = {}) {
        queue(&StormHands::front, false, [=](QWindow* window) {
            QTest::sendKeyEvent(action, window, keys.key(), text, keys.keyboardModifiers());
        });
    }

    void tap(QKeyCombination keys, const QString& text = {}) {
        key(QTest::Press, keys, text);
        key(QTest::Release, keys, text);
    }

    void type(const QString& text) {
        for (const char32_t letter : text.toStdU32String())
            tap(letter == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(QChar::toUpper(letter)),
                QString::fromUcs4(&letter, 1));
    }

private:
    /// A file dialog gets no event, for it could rename or delete anything.
    void queue(QWidget& (StormHands::*receiver)() const, bool freesButton, std::function<void(QWindow*)> send) {
        then([this, receiver, freesButton, send = std::move(send)] {
            const bool isBarred = qobject_cast<QFileDialog*>(&front()) != nullptr;
            if (isBarred && !freesButton)
                return;
            ++m_sent;
            send((isBarred ? m_window : (this->*receiver)()).windowHandle());
        });
    }

    QWidget& m_window;
    std::deque<std::function<void()>> m_queue;
    int m_sent = 0;
};

} // namespace mw::test
