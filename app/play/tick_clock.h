#pragma once

#include "engine/sim/units.h"

#include <chrono>

namespace mw {

/// Turns the time between frames into whole ticks, so that the game is the same at any display rate.
class TickClock {
public:
    /// A stalled window drops its backlog rather than racing through it.
    static constexpr Ticks mostTicksPerFrame = 6;

    /// The ticks that fall due when this much time has passed, at a percentage of full speed.
    Ticks advance(std::chrono::nanoseconds elapsed, int speedPercent = 100);
    /// How far the next tick has come, from 0 to 1.
    double blend() const;

private:
    std::int64_t m_progress = 0;
};

} // namespace mw
