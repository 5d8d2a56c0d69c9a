#pragma once

#include "engine/sim/stage.h"
#include "engine/sim/state.h"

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

} // namespace mw
