#pragma once

#include "engine/level/geometry.h"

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
    void press(Control control, Direction direction);
    void release(Control control);
    /// For when releases will not arrive, as after losing focus.
    void clear();
    /// Call once a tick.
    Direction take();

private:
    struct Held {
        Control control;
        Direction direction;
    };

    std::vector<Held> m_held;
    Direction m_tapped = Direction::None;
};

} // namespace mw
