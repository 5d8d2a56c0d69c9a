#pragma once

#include "engine/sim/events.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

// What turns signals on and off in a game.
namespace mw {

/// Takes the key or presses the switch on the tile that the player has just entered, if there is one.
void touchSource(Tile entered, GameState& state, Events& events);
/// Flips each signal whose pulse is due.
void beatPulses(const Rules& rules, GameState& state, Events& events);
/// Of live play, from 1 up. 0 for a signal that has no pulse.
Ticks ticksUntilPulse(const Rules& rules, const GameState& state, Signal signal);

} // namespace mw
