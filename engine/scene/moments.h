#pragma once

#include "engine/sim/view.h"

// Moments that the rules ignore, but that the picture and the sound mark together.
namespace mw {

/// From here on the clock is urgent, to the eye and to the ear.
inline constexpr int urgentSeconds = 10;

/// Near misses this soon after one that was marked belong to the same escape.
inline constexpr Ticks nearMissCooldownTicks = 90;

/// Whether a deadly ghost that had all but touched the player fell away between two states, a tick or a few apart.
/// One that merely trails behind does not count.
bool isNearMiss(const Stage& stage, const GameState& previous, const GameState& state);

/// Whether the round is down to its last ten dots, or to the last fifth of a maze with fewer than fifty.
bool areLastDots(const Stage& stage, const GameState& state);

/// How far a chain of eaten ghosts has climbed, from 0 to 3.
int chainStepOf(const GameState& state);

} // namespace mw
