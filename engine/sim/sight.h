#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

// What ghosts see of the player, and what the player sees in the dark.
namespace mw {

/// How many tiles a ghost on `from` sees ahead, `most` at most. The last may be one that it could not enter or see
/// past.
int beamLength(const Maze& maze, Cell from, Direction facing, int most, SignalSet on);
/// 0 for a ghost that does not look: its rules use no sight, or it is not out in the maze.
int beamLength(const Board& board, const GameState& state, int ghost);
/// The word `sees` of a ghost's rules.
bool sees(const Board& board, const GameState& state, int ghost);
Senses sensesOf(const Board& board, const GameState& state, int ghost);

/// Notes who sees the player, at the end of a tick. True if that is news to any of them.
bool watchForPlayer(const Board& board, GameState& state);

/// Whether the player's lantern shows a tile. All do where there is no darkness.
bool isInLight(const Stage& stage, const GameState& state, Cell cell);

} // namespace mw
