#pragma once

#include "engine/bots/autopilot.h"
#include "engine/sim/game.h"

namespace mw {

enum class Purpose : std::uint8_t { Attract, Play, Playtest };

/// A game in the window: who steers it, and its last two states, to draw between.
class Match {
public:
    Match(GameSetup setup, Purpose purpose);

    /// One tick. `held` counts only while a person steers.
    Events tick(Direction held);

    const GameSetup& setup() const { return m_setup; }
    Purpose purpose() const { return m_purpose; }
    /// Whether it may set scores and progress.
    bool counts() const { return m_purpose == Purpose::Play; }
    const Stage& stage() const { return m_game.stage(); }
    const GameState& state() const { return m_game.state(); }
    const GameState& previous() const { return m_previous; }

private:
    GameSetup m_setup;
    Purpose m_purpose;
    Game m_game;
    GameState m_previous;
    Autopilot m_autopilot;
};

} // namespace mw
