#include "app/play/input/swipe_input.h"

#include "app/play/input/stick.h"

#include <QMouseEvent>
#include <QWidget>

namespace mw {

SwipeInput::SwipeInput(QWidget& view, InputLatch& latch) : m_latch(latch) {
    view.installEventFilter(this);
}

bool SwipeInput::eventFilter(QObject*, QEvent* event) {
    constexpr Control swipe{Device::Pointer, 0};
    // A swipe counts at half of this.
    constexpr qreal fullTiltPixels = 44;
    const auto* mouse = m_enabled ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (mouse == nullptr)
        return false;
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        m_anchor = mouse->position();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        m_latch.release(swipe);
    } else if (mouse->buttons().testFlag(Qt::LeftButton)) {
        const Direction direction = stickDirection((mouse->position() - m_anchor) / fullTiltPixels, Direction::None);
        if (direction != Direction::None) {
            m_anchor = mouse->position();
            m_latch.press(swipe, direction);
        }
    }
    return true;
}

} // namespace mw
