#include "app/play/input/menu_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace mw {
namespace {

constexpr std::chrono::milliseconds menuRepeatDelay{400};
constexpr std::chrono::milliseconds menuRepeatInterval{110};

} // namespace

MenuKeys::MenuKeys(QWidget& view) : m_view(view) {
    QObject::connect(&m_repeat, &QTimer::timeout, &m_repeat, [this] {
        m_repeat.setInterval(menuRepeatInterval);
        type(m_arrow, true);
    });
}

void MenuKeys::point(Control control, Direction direction) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    if (direction != Direction::None) {
        m_control = control;
        m_arrow = arrows[ordinal(direction)];
        m_repeat.start(menuRepeatDelay);
        type(m_arrow);
    } else if (control == m_control) {
        stop();
    }
}

void MenuKeys::type(Qt::Key key, bool isRepeat) const {
    QWidget* target = QApplication::focusWidget();
    if (target == nullptr || !m_view.isVisible() || !m_view.isActiveWindow())
        return;
    // Posted, so that a button which opens a dialog does not hold up the polling.
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(target, new QKeyEvent(type, key, Qt::NoModifier, {}, isRepeat));
}

} // namespace mw
