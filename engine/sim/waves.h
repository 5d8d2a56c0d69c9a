#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// The first wave from `index` on that has any length.
WaveClock waveFrom(const Stage& stage, int index);

/// Runs the fright clock or, when there is no fright, the wave clock.
void advanceClocks(const Stage& stage, GameState& state);

void startFright(const Stage& stage, GameState& state);

} // namespace mw
