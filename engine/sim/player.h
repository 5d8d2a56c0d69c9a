#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// The turn buffer: keeps a direction for a while after it was last held.
void bufferTurn(const Rules& rules, Player& player, Direction held);
void bufferTurn(const Rules& rules, Seat& seat, Direction held);

void movePlayer(const Stage& stage, GameState& state);

} // namespace mw
