#pragma once

#include "engine/sim/state.h"

#include <utility>
#include <vector>

namespace mw {

enum class Device : std::uint8_t { Keyboard, Gamepad, Pointer };

/// SDL's number for a gamepad, which is new each time that it is plugged in.
using PadId = std::int32_t;

/// One thing that can be held: a key, a button, a stick.
struct Control {
    Device device = Device::Keyboard;
    int id = 0;

    bool operator==(const Control&) const = default;
};

/// Gathers every device into one direction a tick. The newest held control wins, and a press that is released before
/// the next tick still reaches that tick.
class InputLatch {
public:
    void press(Control control, Direction direction) {
        release(control);
        m_held.push_back({control, direction});
        m_tapped = direction;
    }

    void release(Control control) {
        std::erase_if(m_held, [&](const Held& held) { return held.control == control; });
    }

    /// For when releases will not arrive, as after losing focus.
    void clear() { *this = {}; }

    /// Call once a tick. A tap during the countdown lasts until play starts.
    Direction take(Phase phase) {
        const Direction tapped = phase == Phase::Ready ? m_tapped : std::exchange(m_tapped, Direction::None);
        return tapped != Direction::None || m_held.empty() ? tapped : m_held.back().direction;
    }

private:
    struct Held {
        Control control;
        Direction direction;
    };

    std::vector<Held> m_held;
    Direction m_tapped = Direction::None;
};

} // namespace mw
