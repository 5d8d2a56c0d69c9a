#pragma once

#include "engine/level/message.h"
#include "engine/level/rules.h"

namespace mw {

enum class GoalKind : std::uint8_t { Dots, Exit, DotsThenExit, Survive, Ghosts, Score };

inline constexpr std::array<std::string_view, 6> goalKeys{translatable("dots"),           translatable("exit"),
                                                          translatable("dots_then_exit"), translatable("survive"),
                                                          translatable("ghosts"),         translatable("score")};

/// In thousandths of a second: the least fright that a preset or the tuner gives a hunt.
inline constexpr int leastHuntFright = 2 * thousandths;

/// What clears a round. The tick, the validator, the bots and the HUD ask what it needs, and not which kind it is.
struct Goal {
    GoalKind kind = GoalKind::Dots;
    /// What must be scored in the round. 0 unless the goal is a score.
    int points = 0;

    constexpr bool needsEveryDot() const { return kind == GoalKind::Dots || kind == GoalKind::DotsThenExit; }
    constexpr bool needsExit() const { return kind == GoalKind::Exit || kind == GoalKind::DotsThenExit; }
    /// Eaten ghosts then stay away, and spent energizers come back.
    constexpr bool needsGhosts() const { return kind == GoalKind::Ghosts; }
    /// The time limit then runs once, through deaths, and too few points end the game.
    constexpr bool needsPoints() const { return kind == GoalKind::Score; }
    constexpr bool needsADot() const { return needsEveryDot() || needsPoints(); }
    /// Whether the time limit ends the round, where it otherwise costs a life.
    constexpr bool endsOnClock() const { return kind == GoalKind::Survive || needsPoints(); }
    /// Whether the last dot brings them all back.
    constexpr bool refillsDots() const { return !needsEveryDot() && !needsExit(); }
    /// Every clear takes as long, so the better one is that with more points.
    constexpr bool isJudgedByScore() const { return endsOnClock(); }
    bool operator==(const Goal&) const = default;
};

inline Goal goalOf(const RuleSettings& rules) {
    const auto kind = static_cast<GoalKind>(optionValue(rules, Option::Goal));
    return {kind, kind == GoalKind::Score ? optionValue(rules, Option::GoalPoints) : 0};
}

} // namespace mw
