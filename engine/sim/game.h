#pragma once

#include "engine/sim/step.h"
#include "engine/sim/versus.h"

#include <mutex>

namespace mw {

/// Why a campaign cannot be played.
struct Unplayable {
    std::size_t level = 0;
    std::vector<Problem> problems;
};

/// A campaign whose levels can be played. A single level is a course of one.
class Course {
public:
    /// For a new game: no level may have an error.
    static Result<std::shared_ptr<const Course>, Unplayable> from(Campaign campaign);
    /// For a game that was already played, which may have been on a level that cannot be won.
    static Result<std::shared_ptr<const Course>, Unplayable> ofRecording(Campaign campaign);

    const Campaign& campaign() const { return m_campaign; }
    /// A board is too large to keep for every level, so it is built here, and shared for as long as it is in use.
    Stage stageFor(Round round) const;

private:
#ifdef __STDCPP_THREADS__
    using Mutex = std::mutex;
#else
    /// The web player has one thread, and its library has no mutex.
    struct Mutex {
        void lock() {}
        void unlock() {}
    };
#endif

    using Refusal = bool (*)(const std::vector<Problem>&);

    static Result<std::shared_ptr<const Course>, Unplayable> checked(Campaign campaign, Refusal refuses);
    explicit Course(Campaign campaign) : m_campaign(std::move(campaign)), m_boards(m_campaign.levels.size()) {}

    Campaign m_campaign;
    mutable Mutex m_boardsLock;
    mutable std::vector<std::weak_ptr<const Board>> m_boards;
};

/// All that fixes a game, apart from its inputs.
struct GameSetup {
    std::shared_ptr<const Course> course;
    Round round = 1;
    Seed seed = 1;
    Countdown countdown = Countdown::Run;
    std::optional<VersusSetup> versus;
    /// A recording plays under the rules of its day.
    int rules = newestRules;
    /// More than one play together. Not in Versus.
    int players = 1;

    /// How many of an input's seats count. 0 in a game of one.
    int seats() const { return versus ? versus->seats : players > 1 ? players : 0; }
};

/// A game over any number of rounds. Copies are cheap, and independent.
class Game {
public:
    explicit Game(const GameSetup& setup);

    /// step(), and on to the next round once a cleared one has played out.
    Events advance(Input input);

    const Stage& stage() const { return *m_stage; }
    const GameState& state() const { return m_state; }

private:
    std::shared_ptr<const Stage> stageFor(Round round) const;

    GameSetup m_setup;
    std::shared_ptr<const Stage> m_stage;
    GameState m_state;
};

} // namespace mw
