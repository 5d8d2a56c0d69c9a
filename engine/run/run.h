#pragma once

#include "engine/bots/autopilot.h"
#include "engine/run/records.h"
#include "engine/sim/game.h"
#include "engine/sim/timeline.h"

#include <functional>

namespace mw {

/// The first five are stored by number in a run's file.
enum class RunKind : std::uint8_t {
    /// A campaign or a single level.
    Course,
    /// Generated mazes, which never come again.
    Endless,
    Replay,
    /// The day's generated maze.
    Daily,
    /// One go at one maze, which ends even if it is cleared.
    Rush,
    /// A replay that a person has taken over.
    TakenOver,
    Versus,
    Playtest,
    /// The autopilot, behind the title.
    Attract,
};

/// Stored by number in a run's file.
enum class Difficulty : std::uint8_t {
    Relaxed,
    Normal,
    Hard,
    /// What Relaxed was in release 2: Normal's ghosts and medals, and no score. Only its kept runs have it.
    Unscored,
};

/// What made the mazes of an endless or daily run.
enum class Generator : std::uint8_t { Plain, Varied };

/// All that fixes a run, apart from its inputs.
struct RunSpec {
    /// The course is as its designer wrote it. Medals belong to that one, whatever the difficulty makes of it.
    GameSetup game;
    RunKind kind = RunKind::Course;
    Difficulty difficulty = Difficulty::Normal;
    /// In Together and Versus. A run steers these seats itself.
    BotSeats bots{};
    Generator generator = Generator::Plain;

    static RunSpec endless(Seed seed, Difficulty difficulty, Generator generator = Generator::Plain);
    /// The seed is the date, as in 20270131, so that `mazewright generate --varied --seed` gives the same maze.
    /// It takes up to two seconds, and gives none once `keepGoing` says no.
    static std::optional<RunSpec> daily(Seed date, const std::function<bool()>& keepGoing = {});

    const Campaign& campaign() const { return game.course->campaign(); }
    /// The game at this difficulty.
    GameSetup played() const;
    /// The same mazes from the start, under today's rules. Generated mazes keep their seed.
    RunSpec again(Seed freshSeed) const;

    int seats() const { return game.seats(); }
    bool isTogether() const { return game.players > 1; }
    /// A game of one's own, alone or together, which has cards, can be continued and may set a score.
    bool isOwnGame() const {
        return kind == RunKind::Course || kind == RunKind::Endless || kind == RunKind::Daily || kind == RunKind::Rush;
    }
    bool isScored() const {
        return isOwnGame() && (difficulty == Difficulty::Normal || difficulty == Difficulty::Hard);
    }
    bool isAsWritten() const { return difficulty == Difficulty::Normal || difficulty == Difficulty::Unscored; }
    bool canRewind() const { return kind == RunKind::Playtest || kind == RunKind::Replay; }
};

inline constexpr int slowestGamePercent = 50;
inline constexpr int fastestGamePercent = 150;

/// What a front shows between two stretches of play.
enum class Card : std::uint8_t {
    Maze,
    Tally,
    /// Every maze of the campaign has been cleared in this run.
    Ending,
    /// The last maze has been cleared, by a run that began after the first.
    LastMaze,
    GameOver,
};

/// All that a run carries beside its moves. With the spec and the moves of its latest leg, this is a kept run.
/// A leg is a stretch with a score of its own: each continue or retry starts another.
struct RunProgress {
    int leg = 0;
    Round legRound = 1;
    int continues = 0;
    std::vector<RoundResult> cleared{};
    /// The lives lost in mazes that were then begun again.
    int deathsInRetries = 0;
    /// The slowest speed of this leg, and whether this maze was ever played below full speed.
    int speedPercent = fastestGamePercent;
    bool isMazeSlowed = false;
    /// The lens was used, so the run sets no score and wins no more medals.
    bool isForfeit = false;
    bool isGivenUp = false;

    bool operator==(const RunProgress&) const = default;
};

/// What the latest clear did to its maze's record.
struct ClearOutcome {
    /// The record before the clear, the medals that the clear earned, and those of them that are new.
    MazeRecord before{};
    Medals earned{};
    Medals won{};
    /// Also for the first mark that is set.
    bool isBest = false;
};

/// One game from start to finish: who steers it, its results, and which card is due. The window, the web page and
/// the commands are fronts of this.
class Run {
public:
    /// `records` must outlive the run. Without them, it wins no medals and has no best clear to race.
    explicit Run(const RunSpec& spec, Records* records = nullptr);
    /// A recorded game, to be watched from its start.
    explicit Run(Timeline recorded);
    /// A kept run, played through to where it was. Each tick has a move for each player. Compare hashOf() its game with
    /// the one that was stored.
    Run(RunSpec spec, RunProgress progress, const std::vector<Direction>& moves, Records* records);

    /// One tick. The input counts only while people steer.
    Events tick(Input input);
    /// Goes to any tick that was played.
    void seek(Ticks tick);

    /// The front stops ticking while there is one, shows it, and then passes it. Game over cannot be passed.
    std::optional<Card> dueCard() const;
    void passCard();

    /// Whether the run has got anywhere that Continue would keep.
    bool canContinue() const;
    /// The next leg: this maze from its start, with no points and all lives. It serves Continue and Retry.
    Run continued(Seed freshSeed) const;
    /// Whether starting again would lose no cleared maze but this one, so that one key may do it unasked.
    bool isOnFirstMaze() const { return m_spec.isOwnGame() && state().round == m_spec.game.round; }
    /// Turns a replay into a game, from the present tick on.
    void takeOver() { m_spec.kind = RunKind::TakenOver; }
    void forfeit() { m_progress.isForfeit = true; }
    void giveUp() { m_progress.isGivenUp = true; }

    void setSpeedPercent(int percent) { m_speedPercent = percent; }
    void setRival(Rival who);
    void setAutopilot(bool on);
    void setInvulnerable(bool on) { m_isInvulnerable = on; }

    const RunSpec& spec() const { return m_spec; }
    RunKind kind() const { return m_spec.kind; }
    const RunProgress& progress() const { return m_progress; }
    /// Of this leg.
    const Timeline& timeline() const { return m_timeline; }
    /// Of this leg, as the constructor takes them.
    std::vector<Direction> moves() const;
    const Stage& stage() const { return m_timeline.game().stage(); }
    const GameState& state() const { return m_timeline.game().state(); }
    /// The state before, to draw between.
    const GameState& previous() const { return m_previous; }
    /// The maze being played, as its designer wrote it.
    const Level& level() const;

    /// How the present maze is going.
    const RoundResult& result() const { return m_result; }
    Mark mark() const { return Mark::of(m_result, goalOf(level().rules).isJudgedByScore()); }
    /// What the star asks for in this maze. None where the run cannot win it.
    std::optional<Mark> markToBeat() const {
        return m_progress.isMazeSlowed || !winsMedals() ? std::nullopt : m_markToBeat;
    }
    const ClearOutcome& outcome() const { return m_outcome; }
    /// The results of all cleared mazes, added up.
    RoundResult total() const;
    /// Null while there is nobody to race.
    const Race* race() const { return m_race ? &*m_race : nullptr; }
    /// A new race from the start of the present maze. None if the maze has no such rival.
    std::optional<Race> raceAgainst(Rival who) const;

    /// Whether no tick can follow this one.
    bool isOver() const {
        const bool isRushDone = kind() == RunKind::Rush && state().phase == Phase::Cleared && state().phaseLeft <= 1;
        return state().phase == Phase::GameOver || isRushDone || (kind() == RunKind::Replay && m_timeline.isAtEnd());
    }
    bool isFinished() const { return m_progress.isGivenUp || (isOver() && !canContinue()); }
    /// Whether starting again would lose anything.
    bool hasProgress() const { return state().score > 0 || !m_progress.cleared.empty(); }
    /// Whether the run may still set a score or win medals, which using the lens ends.
    bool counts() const { return m_spec.isOwnGame() && !m_progress.isForfeit; }
    bool isRanked() const { return counts() && m_spec.isScored(); }
    bool winsMedals() const {
        return counts() && (kind() == RunKind::Course || kind() == RunKind::Rush) && m_records != nullptr &&
               !m_spec.isTogether();
    }
    bool isOnAutopilot() const { return m_isOnAutopilot; }
    bool isInvulnerable() const { return m_isInvulnerable; }
    /// For each tick of a playtest, whether the autopilot steered.
    const std::vector<bool>& autopilotTicks() const { return m_autopilotTicks; }

private:
    Events advance(const Input& input);
    void beginMaze();
    void noteClear();
    std::optional<Card> cardAfterTally() const;

    RunSpec m_spec;
    RunProgress m_progress;
    Records* m_records = nullptr;
    Timeline m_timeline;
    GameState m_previous;
    RoundResult m_result;
    ClearOutcome m_outcome;
    std::optional<Mark> m_markToBeat;
    /// The last card of the present maze that was passed.
    std::optional<Card> m_passedCard;
    Rival m_rival = Rival::Nobody;
    std::optional<Race> m_race;
    int m_speedPercent = 100;
    Autopilot m_autopilot;
    SeatBots m_seatBots{m_spec.bots, m_spec.game.seed};
    std::vector<bool> m_autopilotTicks;
    bool m_isOnAutopilot = false;
    bool m_isInvulnerable = false;
};

} // namespace mw
