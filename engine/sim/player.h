#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// The turn buffer: keeps a direction for a while after it was last held.
void bufferTurn(const Rules& rules, Player& player, Direction held);
void bufferTurn(const Rules& rules, Seat& seat, Direction held);

void movePlayer(const Stage& stage, const GameState& state, Player& player);

/// Whom a ghost on `cell` is after: of those who are up, the nearest in a straight line, and of equals the first.
int nearestSeat(const Board& board, const GameState& state, Cell cell);

inline const Player& nearestPlayer(const Board& board, const GameState& state, Cell cell) {
    return state.playerCount == 1 ? state.player() : state.playerSlots[nearestSeat(board, state, cell)];
}

} // namespace mw
