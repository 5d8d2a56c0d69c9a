#pragma once

#include "app/play/match.h"
#include "app/shell/store/profile.h"
#include "engine/sim/round_result.h"

namespace mw {

enum class RunKind : std::uint8_t {
    /// A campaign or a single level.
    Course,
    /// Generated mazes, which never come again, and so keep no progress.
    Endless,
    /// A recorded game, watched or taken over.
    Replay,
};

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
    RecordNews news{};

    static Run of(const GameSetup& setup, Purpose purpose);
    static Run endless();
    static Run replayOf(Timeline recorded, const QString& warning = {});

    /// The same kind of run from its start, with new luck.
    Run again() const;
    bool isPlaytest() const { return match.purpose() == Purpose::Playtest; }
    bool hasTimeBar() const { return isPlaytest() || match.purpose() == Purpose::Replay; }

    /// Call after every tick.
    void follow(Profile& profile, Events events);
    void endRound(Profile& profile) const;
    bool earnsPlace(const Profile& profile) const;
    /// Returns the place. An empty name gets a stand-in.
    int enter(Profile& profile, const QString& name);
};

} // namespace mw
