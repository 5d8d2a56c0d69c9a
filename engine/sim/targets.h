#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

#include <algorithm>

namespace mw {

/// All that a chase target depends on, beside the ghost's own tile.
struct TargetInputs {
    Cell player;
    Direction facing = Direction::Left;
    /// The first hunter's tile, if there is a hunter.
    std::optional<Cell> hunter;
    int dotsLeft = 0;
};

/// What the words of a rule stand for, to a ghost on `at`.
AimInputs aimInputsOf(const Rules& rules, Cell at, Cell corner, const TargetInputs& inputs, const Senses& senses,
                      Cell stop);
/// For a ghost on `at`, which matters only where there are several players.
TargetInputs targetInputsOf(const Board& board, const GameState& state, Cell at = {});

enum class Elroy : std::uint8_t { Off, First, Second };

inline Elroy elroyOf(const Stage& stage, const GameState& state, int ghost) {
    if (ghost != stage.board->firstHunter() || state.elroyPaused)
        return Elroy::Off;
    if (state.dots.left() <= stage.tuning.elroyDots[1])
        return Elroy::Second;
    return state.dots.left() <= stage.tuning.elroyDots[0] ? Elroy::First : Elroy::Off;
}

/// A speed of the table, as a ghost with a speed of its own has it. Nothing goes half a tile in a tick.
inline Speed ownSpeed(const BoardGhost& ghost, Speed speed) {
    return std::clamp((speed * ghost.speedPercent + 50) / 100, 1, halfTile - 1);
}

/// The table's speed for a scattering or chasing ghost outside a tunnel.
inline Speed huntingSpeed(const Stage& stage, const GameState& state, int ghost) {
    const Elroy elroy = elroyOf(stage, state, ghost);
    return elroy == Elroy::Off ? stage.tuning.ghostSpeed : stage.tuning.elroySpeed[ordinal(elroy) - 1];
}

/// Whether a roaming, unfrightened ghost chases rather than scatters.
bool isChasing(const Stage& stage, const GameState& state, int ghost);

/// Where such a ghost's rule sends it.
AimResult aimOf(const Stage& stage, const GameState& state, int ghost, AimWorking* working = nullptr);

// What ghosts see of the player, and what the player sees in the dark.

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
