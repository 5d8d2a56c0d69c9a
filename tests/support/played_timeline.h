#pragma once

#include "engine/bots/autopilot.h"
#include "engine/sim/timeline.h"

namespace mw::test {

/// The autopilot's game.
inline Timeline playedTimeline(const GameSetup& setup, Ticks length, bool invulnerable = false) {
    Timeline timeline(setup);
    Autopilot autopilot(setup.seed);
    while (timeline.now() < length)
        timeline.play({autopilot.steer(timeline.game().stage(), timeline.game().state()), invulnerable});
    return timeline;
}

} // namespace mw::test
