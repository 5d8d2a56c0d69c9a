#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// For a new life or round, once the ghosts are on their starts.
void resetHouse(GameState& state, bool afterDeath);

void countDotInHouse(GameState& state);

/// Lets the first waiting ghost out when its time has come. Only while one waits.
void releaseGhosts(const Stage& stage, GameState& state);

} // namespace mw
