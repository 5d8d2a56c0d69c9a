#pragma once

#include "engine/scene/sprites.h"
#include "engine/sim/progress.h"

// What a HUD shows of the round's goal, its clock and its signals. The window and the web page both ask here.
namespace mw {

/// What the player must do now. engine/words/goal_words.h has the words for each.
enum class Task : std::uint8_t { Dots, DotsBeforeExit, Exit, Trapped, Survive, Ghosts, Points };

struct GoalGauge {
    Task task = Task::Dots;
    /// In dots, steps, seconds, ghosts or points.
    Score done = 0;
    Score total = 0;

    bool operator==(const GoalGauge&) const = default;
};

struct SignalLamp {
    /// The signal's key, or a switch for one that flips.
    Sprite sprite;
    bool isOn = false;

    bool operator==(const SignalLamp&) const = default;
};

GoalGauge gaugeOf(const Stage& stage, const GameState& state);
/// One for each signal that a key, a switch or a pulse can turn on.
std::vector<SignalLamp> lampsOf(const Stage& stage, const GameState& state);
/// Whether the time limit, if it ran out now, would clear the round.
bool doesClockWin(const Stage& stage, const GameState& state);
/// Whether the game is over because the time limit ran out before the goal's points were reached.
bool hasMissedPoints(const Stage& stage, const GameState& state);
/// Which ghost made the catch, while the player is dying. None if the clock did.
std::optional<int> catcherOf(const GameState& state);

} // namespace mw
