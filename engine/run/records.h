#pragma once

#include "engine/bots/recorded_clear.h"
#include "engine/sim/progress.h"

#include <tuple>

// A maze's medals and best marks, and the race against a recorded clear.
namespace mw {

/// The three that a maze can give.
struct Medals {
    bool cleared = false;
    bool noLifeLost = false;
    /// Better than the level's proof.
    bool fast = false;

    int count() const { return int{cleared} + int{noLifeLost} + int{fast}; }
    Medals operator|(Medals more) const {
        return {cleared || more.cleared, noLifeLost || more.noLifeLost, fast || more.fast};
    }
    Medals without(Medals had) const {
        return {cleared && !had.cleared, noLifeLost && !had.noLifeLost, fast && !had.fast};
    }
    bool operator==(const Medals&) const = default;
};

/// A level without a proof has no mark to beat, and so gives only two.
Medals medalsFor(const RoundResult& result, std::optional<Mark> toBeat);

/// Whether the level has a proof for this round of its table, and room to do better. See savedProof().
bool offersStar(const Level& level, TableRound tableRound);

/// The mark of that proof, if it holds. This replays the proof, so ask once for a maze.
std::optional<Mark> markToBeat(const Level& level, TableRound tableRound);

/// Marks compare only at the speeds of a campaign's first lap.
bool isTimedRound(const Campaign& campaign, Round round);

/// How the player stands with one maze.
struct MazeRecord {
    Medals medals{};
    std::optional<Mark> best{};

    /// Whether `mark` is the first that is set, or better.
    bool isBeatenBy(std::optional<Mark> mark) const { return mark && (!best || mark->beats(*best)); }
    bool operator==(const MazeRecord&) const = default;
};

/// Where a front keeps the player's medals and best marks: the window in its profile, a page in the browser.
class Records {
public:
    virtual ~Records() = default;

    virtual MazeRecord recordOf(const Campaign& campaign, Round round) const = 0;
    /// The clear that set the best mark. It plays on Course::stageFor(round).
    virtual std::optional<RecordedClear> bestClear(const Campaign& campaign, Round round) const = 0;
    /// Adds the medals, and keeps the clear if `made` has a mark and that is the best.
    virtual void improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) = 0;
};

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
