#pragma once

#include "engine/bots/seat_bots.h"
#include "engine/sim/game.h"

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

} // namespace mw
