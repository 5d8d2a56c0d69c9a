#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"
#include "engine/sim/step.h"

namespace mw {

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
