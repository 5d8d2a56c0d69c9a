#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

// What a state looks like from outside: for drawing, printing and bots.
namespace mw {

enum class GhostMode : std::uint8_t { House, Leaving, Scatter, Chase, Frightened, Eaten, Asleep, Gone };

inline constexpr std::array<std::string_view, 8> ghostModeKeys{"house",      "leaving", "scatter", "chase",
                                                               "frightened", "eaten",   "asleep",  "gone"};
inline constexpr std::array<std::string_view, 6> phaseKeys{"ready", "play",    "ghost_eaten",
                                                           "dying", "cleared", "game_over"};
inline constexpr std::array<std::string_view, 2> waveKeys{"scatter", "chase"};

inline constexpr Ticks flashColorTicks = 14;

Position positionOf(const Board& board, const Actor& actor);
/// Of the bubble, while the player is down.
Position positionOf(const Board& board, const Player& player);

GhostMode ghostMode(const Stage& stage, const GameState& state, int ghost);
/// Where a scattering or chasing ghost would aim in this state. None if chance or a person steers it.
std::optional<Cell> ghostTarget(const Stage& stage, const GameState& state, int ghost);

/// Whether fright is near enough its end for ghosts to be flashing.
bool isFrightEnding(const Stage& stage, const GameState& state);
/// Whether frightened ghosts show their flash color in this tick, if each color lasts `colorTicks`.
bool isFlashLit(const Stage& stage, const GameState& state, Ticks colorTicks);

/// Where the fruit is, still or wandering. None while none shows.
std::optional<Position> fruitPosition(const Stage& stage, const GameState& state);
/// Where the latest fruit appeared. None before the round's first.
std::optional<Spot> fruitSpot(const Board& board, const GameState& state);

/// Of live play, from 1 up. 0 for a signal that has no pulse.
Ticks ticksUntilPulse(const Rules& rules, const GameState& state, Signal signal);

} // namespace mw
