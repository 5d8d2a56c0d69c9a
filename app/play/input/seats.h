#pragma once

#include "engine/run/input_latch.h"
#include "engine/run/run.h"
#include "engine/sim/step.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

class QKeyEvent;

namespace mw {

enum class ControllerKind : std::uint8_t { Arrows, Wasd, Ijkl, Gamepad, Bot };

/// What steers one seat, in Together or in Versus.
struct Controller {
    ControllerKind kind = ControllerKind::Arrows;
    /// None for keys, and for a seat that waits for its person.
    std::optional<PadId> pad;
    std::optional<Skill> skill{};

    static Controller ofPad(PadId id) { return {ControllerKind::Gamepad, id}; }
    static Controller ofBot(Skill skill) { return {ControllerKind::Bot, {}, skill}; }
    static Controller missing() { return {ControllerKind::Gamepad, {}}; }

    bool operator==(const Controller&) const = default;
};

/// By seat.
using Seating = std::vector<Controller>;

/// Whether several people steer the run, as in Together and Versus but not in their replays.
inline bool hasSeats(const RunSpec& spec) {
    return spec.seats() > 1 && spec.kind != RunKind::Replay;
}

/// One of a controller's five keys. They go by their place, whatever is bound in the settings.
struct SeatKey {
    Controller controller;
    /// None for the key that gives a seat up.
    Direction direction = Direction::None;
};

std::optional<SeatKey> seatKeyOf(const QKeyEvent& event);
QString seatName(int seat);
/// Both as the user's keyboard names the keys.
QString controllerName(const Controller& controller);
QString leaveKeyName(ControllerKind kind);

/// Who sits where, with a latch for each. It lasts from game to game, until people take their seats anew.
class Seats {
public:
    void assign(const Seating& seating) { m_seating = seating; }
    const Seating& seating() const { return m_seating; }
    /// False if `from` has no seat.
    bool reseat(const Controller& from, const Controller& to);
    /// Null for a controller that has no seat.
    InputLatch* latchOf(const Controller& controller);
    void release(Control control);
    void clear();
    /// Call once a tick.
    std::array<Direction, maxSeats> take(Phase phase);

private:
    Seating m_seating;
    std::array<InputLatch, maxSeats> m_latches;
};

} // namespace mw
