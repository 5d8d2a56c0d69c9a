#pragma once

#include "engine/sim/events.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

enum class Countdown : std::uint8_t { Run, Skip };

/// All that reaches the game from outside in one tick, from a person, a bot or a recording alike.
/// The alignment lets it travel in one register.
struct alignas(8) Input {
    Direction held = Direction::None;
    /// A playtest aid: deadly ghosts pass through the player.
    bool invulnerable = false;
    /// In a game with seats, what each one holds. `held` then counts for nothing.
    std::array<Direction, maxSeats> seats{Direction::None, Direction::None, Direction::None, Direction::None};

    bool operator==(const Input&) const = default;
};

GameState newGame(const Stage& stage, Seed seed, Countdown countdown, int players = 1);

/// Carries the score, lives and random generator of a cleared round onto the next stage.
void startRound(const Stage& stage, GameState& state);

/// Advances the game by one tick.
Events step(const Stage& stage, GameState& state, Input input);
/// The tick that Versus wraps its own rules round.
Events stepPlayers(const Stage& stage, GameState& state, Input input);

} // namespace mw
