#pragma once

#include "app/play/match.h"
#include "app/shell/store/profile.h"
#include "engine/sim/round_result.h"

namespace mw {

/// Stored by number in a run's file.
enum class RunKind : std::uint8_t {
    /// A campaign or a single level.
    Course,
    /// Generated mazes, which never come again, and so keep no progress.
    Endless,
    /// A recorded game, watched or taken over.
    Replay,
    /// The day's generated maze, which keeps no progress either.
    Daily,
};

QString nameOf(Difficulty difficulty);
/// An empty name gets a stand-in.
QString nameForScore(const QString& name);

/// One game from start to finish, and what it has added to the profile so far.
struct Run {
    Match match;
    RunKind kind = RunKind::Course;
    ScoreBoard board{};
    /// Shown in the time bar.
    QString warning{};
    /// A run takes only one place among the scores.
    bool isEntered = false;
    /// The maze being played, and those cleared before it.
    RoundResult current{};
    std::vector<RoundResult> cleared{};
    /// The slowest speed played at, since it can change during a pause.
    int speedPercent = fastestGamePercent;
    /// What the latest clear did to its maze's record. Empty in a run that keeps none.
    RecordChange recordChange{};
    Difficulty difficulty = Difficulty::Normal;
    /// As its designer wrote it. Medals and progress belong to this one; on Hard, the match plays another.
    std::shared_ptr<const Course> course = match.setup().course;
    /// After a retry, the match starts at a later one.
    Round firstRound = match.setup().round;
    /// Names its file and its score's replay.
    QUuid id = QUuid::createUuid();
    bool isGivenUp = false;

    static Run of(const GameSetup& setup, Purpose purpose, Difficulty difficulty = Difficulty::Normal);
    static Run endless(Seed seed, Difficulty difficulty = Difficulty::Normal);
    static Run daily(QDate date);
    static Run replayOf(Timeline recorded, const QString& warning = {});

    /// The same mazes from the start. A course gets a new seed, and generated mazes keep theirs.
    Run again() const;
    /// The same run, at the start of the present maze with all its lives and no points.
    Run retried() const;
    /// What is being played, in a line: its name or seed, and any difficulty but Normal.
    QString caption() const;
    /// The maze being played, from `course`.
    const Level& level() const;
    /// Whether it is kept for Continue.
    bool isKeepable() const { return match.purpose() == Purpose::Play && kind != RunKind::Replay && !match.isVersus(); }
    bool canRetry() const { return difficulty == Difficulty::Relaxed && match.isOver(); }
    bool isFinished() const { return isGivenUp || (match.isOver() && !canRetry()); }
    /// Whether its score may be entered.
    bool isRanked() const { return match.counts() && difficulty != Difficulty::Relaxed; }
    /// Whether starting again would lose anything.
    bool hasProgress() const { return match.state().score > 0 || !cleared.empty(); }
    bool isPlaytest() const { return match.purpose() == Purpose::Playtest; }
    bool hasTimeBar() const { return isPlaytest() || match.purpose() == Purpose::Replay; }

    /// Call after every tick.
    void follow(Profile& profile, Events events);
    void endRound(Profile& profile) const;
    bool earnsPlace(const Profile& profile) const;
    /// The score as it stands, with no name.
    ScoreEntry scoreEntry() const;
    /// Returns the place. An unfinished run's entry gives way to its later one.
    int enter(Profile& profile, const QString& name);
};

} // namespace mw
