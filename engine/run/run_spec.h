#pragma once

#include "engine/bots/seat_bots.h"
#include "engine/sim/game.h"

namespace mw {

/// The first four are stored by number in a run's file.
enum class RunKind : std::uint8_t {
    /// A campaign or a single level.
    Course,
    /// Generated mazes, which never come again.
    Endless,
    Replay,
    /// The day's generated maze.
    Daily,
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

/// All that fixes a run, apart from its inputs.
struct RunSpec {
    /// The course is as its designer wrote it. Medals belong to that one, whatever the difficulty makes of it.
    GameSetup game;
    RunKind kind = RunKind::Course;
    Difficulty difficulty = Difficulty::Normal;
    /// In Together and Versus. A run steers these seats itself.
    BotSeats bots{};

    static RunSpec endless(Seed seed, Difficulty difficulty);
    /// The seed is the date, as in 20270131, so that `mazewright generate --seed` gives the same maze.
    static RunSpec daily(Seed date);

    const Campaign& campaign() const { return game.course->campaign(); }
    /// The game at this difficulty.
    GameSetup played() const;
    /// The same mazes from the start, under today's rules. Generated mazes keep their seed.
    RunSpec again(Seed freshSeed) const;

    int seats() const { return game.seats(); }
    bool isTogether() const { return game.players > 1; }
    /// A game of one's own, alone or together, which has cards, can be continued and may set a score.
    bool isOwnGame() const { return kind == RunKind::Course || kind == RunKind::Endless || kind == RunKind::Daily; }
    bool isScored() const {
        return isOwnGame() && (difficulty == Difficulty::Normal || difficulty == Difficulty::Hard);
    }
    bool isAsWritten() const { return difficulty == Difficulty::Normal || difficulty == Difficulty::Unscored; }
    bool canRewind() const { return kind == RunKind::Playtest || kind == RunKind::Replay; }
};

} // namespace mw
