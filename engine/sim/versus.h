#pragma once

#include "engine/sim/step.h"

// Two to four people in one game: one is the player, and each of the others steers a ghost.
namespace mw {

struct VersusSetup {
    int seats = 2;
    /// The first to this score wins.
    Score goal = 5000;

    bool operator==(const VersusSetup&) const = default;
};

/// With a ghost for each person but one. Those that it lacks start as far from the player as can be.
Level withGhostsForVersus(Level level, int seats);

/// For a new game. Seat 0 is the player, and the others take the first ghosts, as far as there are any.
void startVersus(GameState& state, const VersusSetup& setup);

/// step() for a match.
Events stepVersus(const Stage& stage, GameState& state, Input input);

} // namespace mw
