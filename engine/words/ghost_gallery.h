#pragma once

#include "engine/level/level.h"

#include <QString>

#include <span>

namespace mw {

/// In the gallery's order. The first four are in the order of Personality.
enum class Behavior : std::uint8_t {
    Hunter,
    Ambusher,
    Flanker,
    Wanderer,
    Shadow,
    Guard,
    Mirror,
    Coward,
    Gambler,
    Drifter,
    Patrol,
    Sleeper,
    Sentry,
    Alarm,
    OwnRule
};

struct BehaviorNumber {
    const char* label;
    int least;
    int most;
    /// The number is then a Signal, and is written as its letter.
    bool isSignal = false;
};

struct BehaviorInfo {
    Behavior behavior;
    const char* title;
    const char* sentence;
    std::vector<BehaviorNumber> numbers;
    /// Rules, with %1 to %3 for the numbers. An empty one is left to the personality.
    QString chase;
    QString scatter;
};

inline constexpr std::size_t mostBehaviorNumbers = 3;

std::span<const BehaviorInfo> allBehaviors();
const BehaviorInfo& infoOf(Behavior behavior);

struct BehaviorSettings {
    Behavior behavior = Behavior::OwnRule;
    /// One for each of the behavior's.
    std::vector<int> numbers;

    bool operator==(const BehaviorSettings&) const = default;
};

/// As a rule and a field spell it.
QString numberText(const BehaviorNumber& range, int number);
/// The pattern with the numbers in its blanks.
QString filledRule(QString pattern, const BehaviorInfo& info, const std::vector<int>& numbers);
/// None for a text that is no number, or no signal.
std::optional<int> numberOf(const BehaviorNumber& range, const QString& text);

/// Its patrol is then part of its rule, and does not replace the rule.
bool chaseNamesPatrol(const GhostSpec& ghost);

/// What the gallery would call this ghost, however its rule is spaced.
BehaviorSettings behaviorOf(const GhostSpec& ghost, const RuleSettings& rules);

/// What the ghost does, as its name: "Guard".
QString roleOf(GhostSpec ghost);

/// Changes one of behaviorOf()'s numbers.
void setBehaviorNumber(GhostSpec& ghost, std::size_t place, int value, const RuleSettings& rules);

/// A rule that is blank, or the personality's own, is not written down.
void setChaseRule(GhostSpec& ghost, const QString& rule, const RuleSettings& rules);
void setScatterRule(GhostSpec& ghost, const QString& rule);

} // namespace mw
