#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// Plays from what a person could see of the game. It never reads the game's random generator.
class Autopilot {
public:
    explicit Autopilot(Seed seed);

    /// The direction to hold for the next tick. Call it once a tick.
    Direction steer(const Stage& stage, const GameState& state);
};

} // namespace mw
