#pragma once

#include "engine/bots/recorded_clear.h"

namespace mw {

/// Whose recorded clear runs beside the player.
enum class Rival : std::uint8_t { Nobody, Best, Author };

/// A recorded clear, played beside the live game in a world of its own. Its clock is RoundResult::time, so it waits
/// while the player dies, and its own deaths take no time.
class Race {
public:
    static Race againstBest(const Stage& stage, RecordedClear clear);
    /// None unless the level has a proof that clears this stage.
    static std::optional<Race> againstAuthor(const Stage& stage);

    /// Goes on to that time, or to the end of the recording. `dotsLeft` is the player's.
    void advanceTo(Ticks time, int dotsLeft);

    /// The time that the rival takes in all.
    Ticks finishTime() const { return m_timeAtDotsLeft.front(); }
    /// How much later than the rival the player got down to this many dots. Negative while ahead.
    Ticks gap() const { return m_gap; }

    Rival who() const { return m_who; }
    const Stage& stage() const { return m_stage; }
    const GameState& previous() const { return m_previous; }
    const GameState& state() const { return m_state; }
    bool isFinished() const { return m_next == m_moves.size(); }
    /// For how long the rival has been in the race, which it may have joined late.
    Ticks age() const { return m_time - m_joinedAt.value_or(m_time); }

private:
    /// `moves` has the direction held in each tick after `start`.
    Race(Rival who, Stage stage, GameState start, std::vector<Direction> moves);

    Rival m_who;
    Stage m_stage;
    std::vector<Direction> m_moves;
    std::size_t m_next = 0;
    Ticks m_time = 0;
    std::optional<Ticks> m_joinedAt;
    GameState m_state;
    GameState m_previous;
    /// When the rival first had no more than N dots left.
    std::vector<Ticks> m_timeAtDotsLeft;
    int m_playersDotsLeft = 0;
    Ticks m_gap = 0;
};

} // namespace mw
