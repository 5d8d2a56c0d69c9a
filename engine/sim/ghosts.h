#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

/// Moves every ghost by one tick. Returns those that met the player, who was on `playerWasOn` before this tick.
GhostMask moveGhosts(const Stage& stage, GameState& state, TileIndex playerWasOn);

/// What a ghost does at a center: eyes may be home, and a leaving ghost outside. Direction::None if it stays there.
Direction exitFromCenter(const Stage& stage, GameState& state, int index);

enum class ReversalCause : std::uint8_t { Wave, Energizer };

/// A reversal that an arrow forbids is skipped. A change of wave means nothing to a patrol or a person.
void reverseRoamingGhosts(const Stage& stage, GameState& state, ReversalCause cause);

/// Starts a ghost down a distance field from wherever it is, turning it round if the tile behind it is the better.
void sendDown(const Board& board, const DistanceField& field, Ghost& ghost, GhostStatus status);

} // namespace mw
