#pragma once

#include "engine/level/units.h"

#include <chrono>

namespace mw {

/// Turns the time between frames into whole ticks, so that the game is the same at any display rate.
class TickClock {
public:
    /// A stalled front drops its backlog rather than racing through it.
    static constexpr Ticks mostTicksPerFrame = 6;

    /// The ticks that fall due when this much time has passed, at a percentage of full speed.
    Ticks advance(std::chrono::nanoseconds elapsed, int speedPercent = 100);
    /// How far the next tick has come, from 0 to 1.
    double blend() const;

    /// Holds the ticks back for a count of three, so that a person finds their place again after a pause.
    void startCountdown() { m_countdown = 3 * beat; }
    void stopCountdown() { m_countdown = {}; }
    /// 3, 2 or 1, and 0 while the game goes on.
    int count() const { return static_cast<int>((m_countdown + beat - std::chrono::nanoseconds(1)) / beat); }

private:
    static constexpr std::chrono::nanoseconds beat = std::chrono::milliseconds(500);

    std::int64_t m_progress = 0;
    std::chrono::nanoseconds m_countdown{};
};

} // namespace mw
