#pragma once

#include "engine/level/units.h"

#include <algorithm>
#include <chrono>

namespace mw {

/// Turns the time between frames into whole ticks, so that the game is the same at any display rate.
class TickClock {
public:
    /// A stalled front drops its backlog rather than racing through it.
    static constexpr Ticks mostTicksPerFrame = 6;

    /// The ticks that fall due when this much time has passed, at a percentage of full speed.
    Ticks advance(std::chrono::nanoseconds elapsed, int speedPercent = 100) {
        if (count() > 0) {
            m_countdown -= std::min(m_countdown, elapsed);
            return 0;
        }
        m_progress += std::min<std::int64_t>(elapsed.count(), std::nano::den) * ticksPerSecond * speedPercent;
        const auto due = static_cast<Ticks>(m_progress / progressPerTick);
        m_progress %= progressPerTick;
        return std::min(due, mostTicksPerFrame);
    }

    /// How far the next tick has come, from 0 to 1.
    double blend() const { return static_cast<double>(m_progress) / progressPerTick; }

    /// Holds the ticks back for a count of three, so that a person finds their place again after a pause.
    void startCountdown() { m_countdown = 3 * beat; }
    void stopCountdown() { m_countdown = {}; }
    /// 3, 2 or 1, and 0 while the game goes on.
    int count() const { return static_cast<int>((m_countdown + beat - std::chrono::nanoseconds(1)) / beat); }

private:
    static constexpr std::chrono::nanoseconds beat = std::chrono::milliseconds(500);
    /// Progress counts nanoseconds times ticks a second times percent, which keeps every step whole.
    static constexpr std::int64_t progressPerTick = std::nano::den * 100;

    std::int64_t m_progress = 0;
    std::chrono::nanoseconds m_countdown{};
};

} // namespace mw
