#pragma once

#include "engine/level/message.h"
#include "engine/level/tile.h"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

// A level's rule options and its goal, and the Field that describes any such setting.

namespace mw {

/// What a field's numbers count. Seconds and Distance are stored in thousandths, a Switch as 0 or 1, and a Choice as
/// its place in the field's choices.
enum class Unit : std::uint8_t { Percent, Seconds, Distance, Tiles, Dots, Points, Count, Switch, Choice };

enum class Shape : std::uint8_t { Single, Pair, List };

inline constexpr int thousandths = 1000;
inline constexpr int maxSeconds = 3600 * thousandths;
inline constexpr int maxDots = 65536;
inline constexpr int maxPoints = 1'000'000;

/// The one description of a table column or a rule option. The reader, writer, validator and forms all follow it.
struct Field {
    std::string_view key;
    const char* label;
    const char* help;
    Unit unit;
    int least;
    int most;
    Shape shape = Shape::Single;
    std::span<const std::string_view> choices = {};
    /// The first level format in which the key counts.
    int format = 1;

    constexpr bool hasDecimals() const { return unit == Unit::Seconds || unit == Unit::Distance; }
    constexpr bool allows(int value) const { return value >= least && value <= most; }
};

/// A stored number as a level file spells it, in any locale: 80, 0.017, true, at_center.
std::string spell(const Field& field, int value);

enum class Preset : std::uint8_t { Modern, Arcade, Skittish, Simple, Pathfinder };

enum class Option : std::uint8_t {
    Steering,
    Decide,
    Reversal,
    Frightened,
    AmbusherLead,
    FlankerPivot,
    ShyRadius,
    ShyAtRadius,
    UpOverflow,
    CornerWindow,
    TurnBufferSeconds,
    EatPause,
    PassThrough,
    HouseQuirk,
    WavesRepeat,
    RelentlessDots,
    Lives,
    ExtraLifeAt,
    Fruit,
    DotPoints,
    EnergizerPoints,
    GhostPoints,
    Goal,
    GoalPoints,
    Light,
    Combo,
};

enum class Steering : std::uint8_t { Greedy, ShortestPath };
enum class Decide : std::uint8_t { AtCenter, OneAhead };
enum class Reversal : std::uint8_t { AtOnce, NextCenter };
enum class FrightSteering : std::uint8_t { Random, Clockwise, Flee };
enum class FruitMotion : std::uint8_t { Still, Wandering };

/// A level's `rules` section.
struct RuleSettings {
    Preset preset = Preset::Modern;
    std::map<Option, int> overrides;
    /// The time between a signal's flips, as pulseField stores it.
    std::map<Signal, int> pulse;

    bool operator==(const RuleSettings&) const = default;
};

inline constexpr Field pulseField{
    "pulse",       "",          "For each signal that flips by itself, the seconds between flips.",
    Unit::Seconds, thousandths, 600 * thousandths,
    Shape::Single, {},          3};
/// A lantern that is not 0 has at least this radius.
inline constexpr int leastLight = 2;

struct PresetInfo {
    std::string_view key;
    const char* label;
    const char* help;
};

/// In the order of Preset.
std::span<const PresetInfo> presetInfos();
/// In the order of Option.
std::span<const Field> optionFields();

inline const Field& fieldOf(Option option) {
    return optionFields()[ordinal(option)];
}

int presetValue(Preset preset, Option option);
int optionValue(const RuleSettings& rules, Option option);
SignalSet pulsedSignals(const RuleSettings& rules);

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
