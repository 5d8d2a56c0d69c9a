#pragma once

#include "engine/bots/autopilot.h"
#include "engine/sim/timeline.h"

namespace mw {

enum class Purpose : std::uint8_t { Attract, Play, Playtest, Replay };

/// A game in the window: who steers it, and its last two states, to draw between.
class Match {
public:
    Match(GameSetup setup, Purpose purpose);
    /// A recorded game, to be watched from its start.
    explicit Match(Timeline recorded);

    /// One tick. `held` counts only while a person steers.
    Events tick(Direction held);
    /// One tick of a Versus match that is being played.
    Events tick(const std::array<Direction, maxSeats>& seats);
    /// Goes to any tick that was played.
    void seek(Ticks tick);
    /// Turns a replay into a game, from the present tick on. It sets no score.
    void takeOver();
    void forfeitScore() { m_isForfeit = true; }
    void setAutopilot(bool on);
    void setInvulnerable(bool on) { m_isInvulnerable = on; }

    const GameSetup& setup() const { return m_timeline.setup(); }
    const Timeline& timeline() const { return m_timeline; }
    Purpose purpose() const { return m_purpose; }
    /// Whether it may set scores and progress.
    bool counts() const { return m_purpose == Purpose::Play && !m_isForfeit && !isVersus(); }
    bool isVersus() const { return setup().versus.has_value(); }
    /// Whether people steer it from seats: a Versus match that is not a replay.
    bool hasSeats() const { return isVersus() && m_purpose != Purpose::Replay; }
    /// Whether it is a person's game that has lost its right to a score.
    bool isUnranked() const { return m_purpose == Purpose::Play && m_isForfeit; }
    /// Whether no tick can follow this one.
    bool isOver() const {
        return state().phase == Phase::GameOver || (m_purpose == Purpose::Replay && m_timeline.isAtEnd());
    }
    const std::vector<Landmark>& landmarks() const { return m_timeline.landmarks(); }
    bool isOnAutopilot() const { return m_isOnAutopilot; }
    /// For each tick of a playtest, whether the autopilot steered.
    const std::vector<bool>& autopilotTicks() const { return m_autopilotTicks; }
    bool isInvulnerable() const { return m_isInvulnerable; }
    const Stage& stage() const { return m_timeline.game().stage(); }
    const GameState& state() const { return m_timeline.game().state(); }
    const GameState& previous() const { return m_previous; }

private:
    Events advance(const Input& input);

    Purpose m_purpose;
    Timeline m_timeline;
    std::vector<bool> m_autopilotTicks;
    GameState m_previous;
    Autopilot m_autopilot;
    bool m_isOnAutopilot = false;
    bool m_isInvulnerable = false;
    bool m_isForfeit = false;
};

} // namespace mw
