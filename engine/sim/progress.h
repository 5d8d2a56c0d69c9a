#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"
#include "engine/sim/step.h"

namespace mw {

/// How near a game is to its round's goal.
struct GoalProgress {
    /// What the player is after now. The exit comes after the dots, where a goal has both.
    enum class Quest : std::uint8_t { Dots, Exit, Time, Ghosts, Points };

    Quest quest = Quest::Dots;
    /// In dots, ticks, ghosts or points; for the exit, 0 of 1 until it is reached. Points may pass their total.
    Score done = 0;
    Score total = 0;

    Score left() const { return std::max<Score>(0, total - done); }
    bool operator==(const GoalProgress&) const = default;
};

inline bool isExitOpen(const Stage& stage, const GameState& state) {
    const Goal goal = stage.rules.goal;
    return goal.needsExit() && (!goal.needsEveryDot() || state.dots.left() == 0);
}

inline GoalProgress progressOf(const Stage& stage, const GameState& state) {
    using enum GoalProgress::Quest;
    const Goal goal = stage.rules.goal;
    if (isExitOpen(stage, state))
        return {Exit, state.phase == Phase::Cleared ? 1 : 0, 1};
    if (goal.needsGhosts())
        return {Ghosts, std::popcount(state.ghostsHunted), state.ghostCount};
    if (goal.needsPoints())
        return {Points, state.score - state.scoreBeforeRound, goal.points};
    if (goal.endsOnClock())
        return {Time, stage.tuning.timeLimit - state.timeLeft, stage.tuning.timeLimit};
    const Score dots = std::ssize(stage.board->dotTiles());
    return {Dots, dots - state.dots.left(), dots};
}

/// Whether the tick after this state counts toward a maze's time.
inline bool isOnTheClock(const GameState& state) {
    return state.phase == Phase::Play || state.phase == Phase::GhostEaten;
}

/// How one maze went, or is going.
struct RoundResult {
    Round round = 1;
    /// Live play and the pauses for eaten ghosts, over all lives. A proof's moves count the same ticks.
    Ticks time = 0;
    Score score = 0;
    int deaths = 0;
    int ghostsEaten = 0;
    int fruitEaten = 0;
    bool isCleared = false;
    /// By seat, where several play together.
    std::array<Deeds, maxSeats> deeds{};

    /// Call after every tick. It starts afresh when a new round does.
    void follow(const GameState& previous, const GameState& state, Events events);
    bool operator==(const RoundResult&) const = default;
};

/// What a clear is judged by: its time in ticks, or its points where the goal makes every clear take as long.
/// The difference of two marks is a mark too.
struct Mark {
    Score value = 0;
    bool isScore = false;

    static Mark of(const RoundResult& result, bool isScore) { return {isScore ? result.score : result.time, isScore}; }
    /// More is better.
    Score merit() const { return isScore ? value : -value; }
    bool beats(Mark other) const { return merit() > other.merit(); }
    Mark operator-(Mark other) const { return {value - other.value, isScore}; }
    bool operator==(const Mark&) const = default;
};

} // namespace mw
