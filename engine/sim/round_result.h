#pragma once

#include "engine/sim/events.h"
#include "engine/sim/state.h"

#include <optional>

namespace mw {

/// Whether the tick after this state counts toward a maze's time.
inline bool isOnTheClock(const GameState& state) {
    return state.phase == Phase::Play || state.phase == Phase::GhostEaten;
}

/// How one maze went, or is going.
struct RoundResult {
    Round round = 1;
    /// Live play and the pauses for eaten ghosts, over all lives. A proof's moves count the same ticks.
    Ticks time = 0;
    Score score = 0;
    int deaths = 0;
    int ghostsEaten = 0;
    int fruitEaten = 0;
    bool isCleared = false;

    /// Call after every tick. It starts afresh when a new round does.
    void follow(const GameState& previous, const GameState& state, Events events);
    bool operator==(const RoundResult&) const = default;
};

} // namespace mw
