#pragma once

#include "engine/run/input_latch.h"
#include "engine/sim/step.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

class QKeyEvent;

namespace mw {

enum class ControllerKind : std::uint8_t { Arrows, Wasd, Ijkl, Gamepad };

/// What one person steers with in Versus.
struct Controller {
    ControllerKind kind = ControllerKind::Arrows;
    /// None for keys, and for a gamepad that was unplugged.
    std::optional<PadId> pad;

    static Controller ofPad(PadId id) { return {ControllerKind::Gamepad, id}; }
    static Controller unplugged() { return {ControllerKind::Gamepad, {}}; }

    bool operator==(const Controller&) const = default;
};

/// By seat.
using Seating = std::vector<Controller>;

/// One of a controller's five keys. They go by their place, whatever is bound in the settings.
struct SeatKey {
    Controller controller;
    /// None for the key that gives a seat up.
    Direction direction = Direction::None;
};

std::optional<SeatKey> seatKeyOf(const QKeyEvent& event);
/// Both as the user's keyboard names the keys.
QString controllerName(ControllerKind kind);
QString leaveKeyName(ControllerKind kind);

/// A latch for each person in a Versus match.
class Seats {
public:
    void assign(const Seating& seating) { m_seating = seating; }
    /// Null for a controller that has no seat.
    InputLatch* latchOf(const Controller& controller);
    void release(Control control);
    void clear();
    /// Call once a tick.
    std::array<Direction, maxSeats> take();

private:
    Seating m_seating;
    std::array<InputLatch, maxSeats> m_latches;
};

} // namespace mw
