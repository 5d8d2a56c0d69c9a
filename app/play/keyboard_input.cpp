#include "app/play/keyboard_input.h"

#include <QKeyEvent>
#include <QWidget>

namespace mw {
namespace {

Direction directionOfKey(int key) {
    constexpr std::array<std::array<Qt::Key, 2>, 4> keys{
        {{Qt::Key_Up, Qt::Key_W}, {Qt::Key_Left, Qt::Key_A}, {Qt::Key_Down, Qt::Key_S}, {Qt::Key_Right, Qt::Key_D}}};
    return static_cast<Direction>(
        std::ranges::find_if(keys, [&](const auto& pair) { return pair[0] == key || pair[1] == key; }) - keys.begin());
}

} // namespace

KeyboardInput::KeyboardInput(QWidget& view, InputLatch& latch) : QObject(&view), m_latch(latch) {
    view.installEventFilter(this);
}

bool KeyboardInput::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    const Control control{Device::Keyboard, key.key()};
    if (key.isAutoRepeat())
        return true;
    if (event->type() == QEvent::KeyRelease)
        m_latch.release(control);
    else if (const Direction direction = directionOfKey(key.key()); direction != Direction::None)
        m_latch.press(control, direction);
    else if (key.key() == Qt::Key_P)
        emit pausePressed();
    else if (key.key() == Qt::Key_Escape)
        emit escapePressed();
    else
        return false;
    return true;
}

} // namespace mw
