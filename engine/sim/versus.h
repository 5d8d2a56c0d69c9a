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

// The parts of step().

/// Fills the ghosts' turn buffers, and gives what the player's seat holds.
Direction takeSeatInputs(const Rules& rules, Versus& versus, const Input& input);
/// Hands out a tick's points, and ends the match if they reach the goal.
void settleVersusTick(GameState& state, Score points, Events& events);
/// After a death: the catcher becomes the player, or else the next seat does.
void passPlayerOn(Versus& versus);

} // namespace mw
