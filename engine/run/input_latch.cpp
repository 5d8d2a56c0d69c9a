#include "engine/run/input_latch.h"

#include <utility>

namespace mw {

void InputLatch::press(Control control, Direction direction) {
    release(control);
    m_held.push_back({control, direction});
    m_tapped = direction;
}

void InputLatch::release(Control control) {
    std::erase_if(m_held, [&](const Held& held) { return held.control == control; });
}

void InputLatch::clear() {
    m_held.clear();
    m_tapped = Direction::None;
}

Direction InputLatch::take() {
    const Direction tapped = std::exchange(m_tapped, Direction::None);
    return tapped != Direction::None || m_held.empty() ? tapped : m_held.back().direction;
}

} // namespace mw
