#pragma once

#include "engine/level/geometry.h"
#include "engine/sim/stage.h"
#include "engine/sim/state.h"

namespace mw {

enum class Event : std::uint8_t {
    RoundStarted,
    PlayStarted,
    DotEaten,
    EnergizerEaten,
    GhostEaten,
    FruitShown,
    FruitEaten,
    ExtraLife,
    Caught,
    Cleared,
    GameOver,
    KeyTaken,
    /// The player went through a portal.
    Teleported,
    /// Comes with Caught, and no ghost was met; or with GameOver, where the goal's points were missed.
    TimeUp,
    /// By a switch or a pulse.
    SignalFlipped,
    /// A ghost saw the player, after a second or more without.
    Spotted,
    /// All the dots came back, or in a hunt the energizers.
    DotsRefilled,
    /// The last dot is gone, and the exit is left.
    ExitOpened,
    /// The dots' multiplier went up.
    ComboRaised,
    /// A pause ended a multiplier of two or more.
    ComboDropped,
    /// A player is down, and partners play on.
    Bubbled,
    /// A bubble popped, or all who were stranded are back at the start.
    Rescued,
};

/// What happened in one tick. It drives sound and effects; the details are in the state that the tick led to.
class Events {
public:
    constexpr void add(Event event) { m_bits |= 1U << ordinal(event); }
    constexpr bool has(Event event) const { return (m_bits & (1U << ordinal(event))) != 0; }
    constexpr bool any() const { return m_bits != 0; }

private:
    std::uint32_t m_bits = 0;
};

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
