#pragma once

#include "engine/bots/planner.h"

namespace mw {

/// Plays from what a person could see of the game. It never reads the game's random generator.
class Autopilot {
public:
    explicit Autopilot(Seed seed) : m_random(seed) {}

    /// The direction to hold for the next tick. Call it once a tick.
    Direction steer(const Stage& stage, const GameState& state);

private:
    Random m_random;
    Planner m_planner;
    TileIndex m_plannedOn = -1;
    Ticks m_planAge = 0;
    Direction m_held = Direction::None;
};

} // namespace mw
