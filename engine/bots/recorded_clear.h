#pragma once

#include "engine/sim/timeline.h"

namespace mw {

/// One cleared round of a game, which plays by itself: step() each move in turn, from startOf(). Lives may be lost.
struct RecordedClear {
    /// What the round took over from those before it. The seed is the random generator's state.
    Seed seed = 1;
    Score score = 0;
    int lives = 1;
    bool extraLifeGiven = false;
    Countdown countdown = Countdown::Run;
    /// The direction held in each tick, from the start of the round: countdowns and deaths too.
    std::vector<Direction> moves{};

    bool operator==(const RecordedClear&) const = default;
};

/// The round that the game is in, up to the present tick.
RecordedClear latestRoundOf(const Timeline& game);

/// The state before the first move.
GameState startOf(const Stage& stage, const RecordedClear& clear);

} // namespace mw
