#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// The turn buffer of a Player or a Seat: keeps a direction for a while after it was last held.
template <typename Steerer>
void bufferTurn(const Rules& rules, Steerer& steerer, Direction held) {
    if (held != Direction::None) {
        steerer.wanted = held;
        steerer.wantedFor = rules.turnBuffer;
    } else if (steerer.wantedFor > 0) {
        --steerer.wantedFor;
    } else {
        steerer.wanted = Direction::None;
    }
}

void movePlayer(const Stage& stage, const GameState& state, Player& player);

/// Whom a ghost on `cell` is after: of those who are up, the nearest in a straight line, and of equals the first.
int nearestSeat(const Board& board, const GameState& state, Cell cell);

inline const Player& nearestPlayer(const Board& board, const GameState& state, Cell cell) {
    return state.playerCount == 1 ? state.player() : state.playerSlots[nearestSeat(board, state, cell)];
}

} // namespace mw
