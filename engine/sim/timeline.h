#pragma once

#include "engine/sim/game.h"

namespace mw {

using StateHash = std::uint32_t;

/// Stands for what a game's state means, however it lies in memory. Replays store it, so it is the same on every
/// platform and must never change.
StateHash hashOf(const Game& game);

/// A death or a new round.
struct TimelineMarker {
    Ticks tick = 0;
    Event event = Event::Caught;
};

/// A game with its history: it can be taken to any tick that was played, and played on from there.
class Timeline {
public:
    /// Part of the replay format.
    static constexpr Ticks hashTicks = 60;

    explicit Timeline(GameSetup setup);

    /// Plays a new tick from the present one, and forgets what came after it.
    Events play(Input input);
    /// Plays the next tick as it was recorded. Does nothing at the end.
    Events replayTick();
    /// Goes to `tick`, or to the nearer end.
    void seek(Ticks tick);
    /// What seek() would lead to.
    Game gameAt(Ticks tick) const;

    const GameSetup& setup() const { return m_setup; }
    const Game& game() const { return m_game; }
    Ticks now() const { return m_game.state().tick; }
    Ticks length() const { return static_cast<Ticks>(m_inputs.size()); }
    bool isAtEnd() const { return now() == length(); }
    /// Input N leads from tick N to the next.
    const std::vector<Input>& inputs() const { return m_inputs; }
    /// The state at every multiple of hashTicks up to length().
    const std::vector<StateHash>& hashes() const { return m_hashes; }
    /// In order, up to length().
    const std::vector<TimelineMarker>& markers() const { return m_markers; }

private:
    static constexpr Ticks keyframeTicks = 120;

    GameSetup m_setup;
    Game m_game;
    std::vector<Input> m_inputs;
    std::vector<StateHash> m_hashes;
    std::vector<TimelineMarker> m_markers;
    /// The game at every multiple of keyframeTicks up to length().
    std::vector<Game> m_keyframes;
};

} // namespace mw
