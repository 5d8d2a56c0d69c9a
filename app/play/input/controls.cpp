#include "app/play/input/controls.h"

#include "app/play/input/keyboard_input.h"
#include "app/play/input/touch_pad.h"

#include <QEvent>

#include <utility>

namespace mw {
namespace {

constexpr int touchPadMargin = 8;

} // namespace

Controls::Controls(QWidget& view, InputLatch& latch)
    : QObject(&view), m_view(view), m_latch(latch), m_keyboard(new KeyboardInput(view, latch)),
      m_touchPad(new TouchPad(&view)), m_touchPause(new TouchPauseButton(&view)), m_swipes(view, latch),
      m_gamepads(view), m_menuKeys(view) {
    connect(m_keyboard, &KeyboardInput::pausePressed, this, &Controls::pausePressed);
    connect(m_keyboard, &KeyboardInput::escapePressed, this, &Controls::escapePressed);
    connect(m_keyboard, &KeyboardInput::mutePressed, this, &Controls::mutePressed);
    connect(m_touchPause, &QAbstractButton::clicked, this, &Controls::pausePressed);
    connect(m_touchPad, &TouchPad::pointed, this, [this](Direction to) { steer({Device::Pointer, 1}, to); });
    connect(&m_gamepads, &Gamepads::pointed, this,
            [this](Control control, Direction to) { m_steering ? steer(control, to) : m_menuKeys.point(control, to); });
    connect(&m_gamepads, &Gamepads::pressed, this, &Controls::onPadButton);
    connect(&m_gamepads, &Gamepads::unplugged, this, [this] {
        if (m_steering)
            emit pausePressed();
    });
    view.installEventFilter(this);
    placeTouchControls();
}

void Controls::apply(const Settings& settings) {
    m_keyboard->setBindings(settings.keys);
    m_touchControls = settings.touchControls;
    m_touchPad->setKind(m_touchControls);
    placeTouchControls();
}

void Controls::setSteering(bool steering) {
    if (std::exchange(m_steering, steering) == steering)
        return;
    m_latch.clear();
    m_menuKeys.stop();
    m_swipes.setEnabled(steering);
    m_gamepads.setUrgent(steering);
    placeTouchControls();
    // A stick that is already tilted steers too. Later, because starting a game clears the latch.
    QTimer::singleShot(0, this, [this] {
        if (m_steering)
            m_gamepads.repeatHeld();
    });
}

QMargins Controls::covered() const {
    return {0, 0, 0, m_touchControls == TouchControls::None ? 0 : TouchPad::diameter + 2 * touchPadMargin};
}

bool Controls::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        placeTouchControls();
    return false;
}

void Controls::steer(Control control, Direction direction) {
    direction == Direction::None ? m_latch.release(control) : m_latch.press(control, direction);
}

void Controls::onPadButton(PadButton button) {
    if (!m_steering)
        m_menuKeys.type(button == PadButton::Back ? Qt::Key_Escape : Qt::Key_Return);
    else if (button == PadButton::Start)
        emit pausePressed();
}

void Controls::placeTouchControls() {
    // In the corners, where thumbs reach.
    constexpr int inset = 28;
    const int top = m_view.height() - TouchPad::diameter - touchPadMargin;
    m_touchPad->move(m_view.width() - TouchPad::diameter - inset, top);
    m_touchPause->move(inset, top + (TouchPad::diameter - m_touchPause->height()) / 2);
    const bool shown = m_steering && m_touchControls != TouchControls::None;
    m_touchPad->setVisible(shown);
    m_touchPause->setVisible(shown);
}

} // namespace mw
