#pragma once

#include "engine/sim/events.h"
#include "engine/sim/state.h"

#include <optional>

namespace mw {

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

/// The three that a maze can give.
struct Medals {
    bool cleared = false;
    bool noLifeLost = false;
    /// Faster than the level's proof.
    bool fast = false;

    int count() const { return int{cleared} + int{noLifeLost} + int{fast}; }
    Medals operator|(Medals more) const {
        return {cleared || more.cleared, noLifeLost || more.noLifeLost, fast || more.fast};
    }
    bool operator==(const Medals&) const = default;
};

/// A level without a proof has no time to beat, and so gives only two.
Medals medalsFor(const RoundResult& result, std::optional<Ticks> timeToBeat);

} // namespace mw
