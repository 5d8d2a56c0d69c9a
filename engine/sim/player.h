#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"
#include "engine/sim/step.h"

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

// What a player eats, and what it scores.

/// Eats the dot or energizer on the tile that the player has just entered, if there is one.
void eatDot(const Stage& stage, GameState& state, Player& player, Events& events);

/// In a hunt, puts the energizers back if all are spent. Only while there is no fright.
void restockEnergizers(const Board& board, GameState& state, Events& events);
/// Only while a combo runs.
void runComboDown(Combo& combo, Events& events);
/// Lets the fruit wander, be eaten or run out. Only while one shows.
void tendFruit(const Stage& stage, GameState& state, Events& events);

void eatGhosts(const Stage& stage, GameState& state, GhostMask eaten, Events& events);

/// Past the last doubling, each ghost of a combo adds twice the first one's points, up to this many ghosts.
inline constexpr int longestChain = 32;

/// What a ghost is worth after `eatenBefore` others in the same fright.
int pointsInChain(int ghostPoints, int eatenBefore, bool isCombo = false);

} // namespace mw
