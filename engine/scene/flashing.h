#pragma once

#include "engine/sim/view.h"

namespace mw {

/// All that flashes in a game, and whether ornaments move. It keeps to three flashes a second or fewer, however fast
/// the game runs.
struct Flashing {
    /// When off, nothing flashes and a ring round each frightened ghost counts the time.
    bool enabled = true;
    int speedPercent = 100;
    /// Only what the rules move still moves. Each effect keeps a still form.
    bool reduceMotion = false;

    /// Whether things may swell and shimmer, which is both light and motion.
    bool pulses() const { return enabled && !reduceMotion; }
    bool lightsGhosts(const Stage& stage, const GameState& state) const;
    bool lightsWalls(const GameState& state) const;
};

/// How much of the maze is faded out between lives and rounds, from 0 to just under 1.
double veilOf(const GameState& state);

} // namespace mw
