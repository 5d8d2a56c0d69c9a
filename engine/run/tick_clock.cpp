#include "engine/run/tick_clock.h"

#include <algorithm>

namespace mw {
namespace {

// Progress counts nanoseconds times ticks a second times percent, which keeps every step whole.
constexpr std::int64_t progressPerTick = std::nano::den * 100;

} // namespace

Ticks TickClock::advance(std::chrono::nanoseconds elapsed, int speedPercent) {
    if (count() > 0) {
        m_countdown -= std::min(m_countdown, elapsed);
        return 0;
    }
    m_progress += std::min<std::int64_t>(elapsed.count(), std::nano::den) * ticksPerSecond * speedPercent;
    const auto due = static_cast<Ticks>(m_progress / progressPerTick);
    m_progress %= progressPerTick;
    return std::min(due, mostTicksPerFrame);
}

double TickClock::blend() const {
    return static_cast<double>(m_progress) / progressPerTick;
}

} // namespace mw
