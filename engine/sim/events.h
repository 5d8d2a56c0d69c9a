#pragma once

#include "engine/level/geometry.h"

namespace mw {

enum class Event : std::uint8_t {
    RoundStarted,
    PlayStarted,
    DotEaten,
    EnergizerEaten,
    GhostEaten,
    FruitShown,
    FruitEaten,
    ExtraLife,
    Caught,
    Cleared,
    GameOver,
    KeyTaken,
    /// The player went through a portal.
    Teleported,
    /// It comes with Caught, and no ghost was met; or with GameOver, where the goal's points were missed.
    TimeUp,
    /// By a switch or a pulse.
    SignalFlipped,
    /// A ghost saw the player, after a second or more without.
    Spotted,
    /// All the dots came back, or in a hunt the energizers.
    DotsRefilled,
    /// The last dot is gone, and the exit is left.
    ExitOpened,
    /// The dots' multiplier went up.
    ComboRaised,
    /// A pause ended a multiplier of two or more.
    ComboDropped,
    /// A player is down, and partners play on.
    Bubbled,
    /// A bubble popped, or all who were stranded are back at the start.
    Rescued,
};

/// What happened in one tick. It drives sound and effects; the details are in the state that the tick led to.
class Events {
public:
    constexpr void add(Event event) { m_bits |= 1U << ordinal(event); }
    constexpr bool has(Event event) const { return (m_bits & (1U << ordinal(event))) != 0; }
    constexpr bool any() const { return m_bits != 0; }

private:
    std::uint32_t m_bits = 0;
};

} // namespace mw
