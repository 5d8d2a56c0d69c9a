#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"
#include "engine/sim/step.h"

// Two to four players in one maze: bubbles, rescues, and the ghosts that make up for them.
namespace mw {

/// A bubble stays where it is for this long, and has drifted to a partner by the longest wait.
inline constexpr Ticks bubbleRestTicks = 5 * ticksPerSecond;
inline constexpr Ticks longestBubbleTicks = 9 * ticksPerSecond;
/// For this long after a rescue, ghosts pass through a player.
inline constexpr Ticks shieldTicks = ticksPerSecond;

/// With ghosts that are enough harder for a party to fare about as one player does.
Stage forPlayers(Stage stage, int players);

/// All begin on the start, every other one facing back.
void placePlayers(const Board& board, GameState& state);
/// For a player who is caught. False, and nothing changes, if nobody else is up.
bool putInBubble(const Board& board, GameState& state, Player& player, Events& events);
/// Moves the bubbles and pops those that a partner touches, and sends for anyone who is stranded.
void tendPartners(const Stage& stage, GameState& state, Events& events);

/// The search for the stranded has scratch space, one for each thread. This makes it large enough for any tick.
void reserveStrandedSearch(const Board& board);

} // namespace mw
