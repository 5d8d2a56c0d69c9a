#include "app/play/input/keyboard_input.h"

#include "app/play/input/key_bindings.h"
#include "app/play/input/seats.h"

#include <QKeyEvent>
#include <QWidget>

namespace mw {
namespace {

/// By its place on the keyboard where that is known, since Shift can rename a key between press and release.
Control controlOfKey(const QKeyEvent& key) {
    return {Device::Keyboard, key.nativeScanCode() != 0 ? static_cast<int>(key.nativeScanCode()) : key.key()};
}

} // namespace

KeyboardInput::KeyboardInput(QWidget& view, InputLatch& latch) : QObject(&view), m_latch(latch) {
    view.installEventFilter(this);
}

bool KeyboardInput::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyPress)
        return press(static_cast<QKeyEvent&>(*event));
    if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent&>(*event).isAutoRepeat()) {
        const Control control = controlOfKey(static_cast<QKeyEvent&>(*event));
        m_seats != nullptr ? m_seats->release(control) : m_latch.release(control);
    }
    return false;
}

bool KeyboardInput::steerSeat(const QKeyEvent& key) {
    const auto seatKey = seatKeyOf(key);
    InputLatch* latch =
        seatKey && seatKey->direction != Direction::None ? m_seats->latchOf(seatKey->controller) : nullptr;
    if (latch != nullptr && !key.isAutoRepeat())
        latch->press(controlOfKey(key), seatKey->direction);
    return latch != nullptr;
}

bool KeyboardInput::press(const QKeyEvent& key) {
    if (m_seats != nullptr && steerSeat(key))
        return true;
    const auto slot = findKey(m_keys, key);
    if (isChord(key.modifiers()) || (!slot && key.key() != Qt::Key_Escape))
        return false;
    if (key.isAutoRepeat())
        return true;
    if (!slot)
        emit escapePressed();
    else if (slot->action == KeyAction::Pause)
        emit pausePressed();
    else if (slot->action == KeyAction::Mute)
        emit mutePressed();
    else if (m_seats == nullptr)
        m_latch.press(controlOfKey(key), static_cast<Direction>(slot->action));
    return true;
}

} // namespace mw
