#include "app/play/input/menu_keys.h"

#include "app/play/input/key_bindings.h"
#include "editor/ui/keyboard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QWidget>

#include <algorithm>
#include <array>

namespace mw {
namespace {

constexpr std::chrono::milliseconds menuRepeatDelay{400};
constexpr std::chrono::milliseconds menuRepeatInterval{110};
constexpr std::array menuArrows{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};

bool isTypedInto(const QWidget* widget) {
    if (qobject_cast<const QLineEdit*>(widget) != nullptr || qobject_cast<const QAbstractSpinBox*>(widget) != nullptr)
        return true;
    for (; widget != nullptr; widget = widget->parentWidget())
        if (const auto* listener = dynamic_cast<const LetterListener*>(widget);
            listener != nullptr && listener->takesLetters())
            return true;
    return false;
}

} // namespace

MenuKeys::MenuKeys(QWidget& view) : m_view(view) {
    connect(&m_repeat, &QTimer::timeout, this, [this] {
        m_repeat.setInterval(menuRepeatInterval);
        type(m_arrow, true);
    });
    // The latest filter is asked first, so this one comes before the screen's own.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* before, QWidget* now) {
        if (before != nullptr)
            before->removeEventFilter(this);
        if (now != nullptr)
            now->installEventFilter(this);
    });
}

void MenuKeys::setMenuUp(bool isUp) {
    m_isMenuUp = isUp;
    m_repeat.stop();
}

bool MenuKeys::isInMenu(const QWidget* widget) const {
    return m_isMenuUp && widget != &m_view && m_view.isVisible() && widget->window() == m_view.window();
}

bool MenuKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type kind = event->type();
    auto* target = static_cast<QWidget*>(watched);
    if (kind == QEvent::MouseButtonPress && isInMenu(target))
        emit chose();
    return kind == QEvent::KeyPress && isInMenu(target) && onKeyPress(*target, static_cast<QKeyEvent&>(*event));
}

bool MenuKeys::onKeyPress(QWidget& target, const QKeyEvent& key) {
    const int code = key.key();
    if (isChord(key.modifiers()))
        return false;
    if (std::ranges::count(menuArrows, code) > 0 || code == Qt::Key_Tab || code == Qt::Key_Backtab) {
        emit moved();
        return false;
    }
    const bool isTyping = isTypedInto(&target);
    if (const auto slot = findKey(m_keys, key); !isTyping && slot && slot->action <= KeyAction::Right) {
        QKeyEvent arrow(QEvent::KeyPress, menuArrows[ordinal(slot->action)], Qt::NoModifier, {}, key.isAutoRepeat());
        QCoreApplication::sendEvent(&target, &arrow);
        return true;
    }
    // An Enter that is still held from the last screen must not press a button of this one.
    if (key.isAutoRepeat())
        return isEnterKey(code);
    if (code == Qt::Key_Escape)
        emit wentBack();
    else if (isEnterKey(code) || (code == Qt::Key_Space && !isTyping))
        emit chose();
    return false;
}

void MenuKeys::point(Control control, Direction direction) {
    if (direction != Direction::None) {
        m_control = control;
        m_arrow = menuArrows[ordinal(direction)];
        m_repeat.start(menuRepeatDelay);
        type(m_arrow);
    } else if (control == m_control) {
        m_repeat.stop();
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
