#include "app/play/input/menu_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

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

void MenuKeys::press(Control control, PadId pad, PadButton button) {
    for (QWidget* widget = QApplication::focusWidget(); widget != nullptr; widget = widget->parentWidget())
        if (auto* listener = dynamic_cast<PadListener*>(widget);
            listener != nullptr && listener->takePress(pad, button))
            return;
    constexpr std::array arms{PadButton::Up, PadButton::Left, PadButton::Down, PadButton::Right};
    if (const auto arm = std::ranges::find(arms, button); arm != arms.end())
        point(control, static_cast<Direction>(arm - arms.begin()));
    else if (button == PadButton::A || button == PadButton::Start)
        type(Qt::Key_Return);
    else if (button == PadButton::B)
        type(Qt::Key_Escape);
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
