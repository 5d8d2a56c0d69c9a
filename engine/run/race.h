#pragma once

#include "engine/run/records.h"
#include "engine/sim/progress.h"

#include <tuple>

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

    /// Goes on to the player's time, or to the end of the recording.
    void advanceTo(const RoundResult& played, const GameState& player);

    /// What the rival ends with.
    Mark finish() const { return m_finish; }
    /// How much later than the rival the player got this far; or, where points count, how many more the player has.
    Mark gap() const { return m_gap; }

    Rival who() const { return m_who; }
    const Stage& stage() const { return m_stage; }
    const GameState& previous() const { return m_previous; }
    const GameState& state() const { return m_state; }
    bool isFinished() const { return m_next == m_moves.size(); }
    /// For how long the rival has been in the race, which it may have joined late.
    Ticks age() const { return m_time - m_joinedAt.value_or(m_time); }

private:
    /// How far a game has got. On the way to an exit, its tile and signals count too.
    using Milestone = std::tuple<GoalProgress, TileIndex, SignalSet>;
    struct Split {
        Milestone milestone;
        Ticks time = 0;
    };

    Milestone milestoneOf(const GameState& state) const;
    void compareTimes(Ticks time, const Milestone& reached);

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
    Score m_scoreAtStart;
    /// In the rival's order, and the last that the player reached.
    std::vector<Split> m_splits;
    std::size_t m_split = 0;
    Milestone m_playersMilestone;
    Mark m_finish;
    Mark m_gap;
};

} // namespace mw
