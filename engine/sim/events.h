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
    /// It comes with Caught, and no ghost was met.
    TimeUp,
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
