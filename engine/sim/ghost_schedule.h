#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

// When ghosts scatter, chase, take fright and leave the house.

namespace mw {

/// The first wave from `index` on that has any length.
WaveClock waveFrom(const Stage& stage, int index);

/// Runs the fright clock or, when there is no fright, the wave clock.
void advanceClocks(const Stage& stage, GameState& state);

void startFright(const Stage& stage, GameState& state);

/// For a new life or round, once the ghosts are on their starts.
void resetHouse(GameState& state, bool afterDeath);

void countDotInHouse(GameState& state);

/// Lets the first waiting ghost out when its time has come. Only while one waits.
void releaseGhosts(const Stage& stage, GameState& state);

} // namespace mw
