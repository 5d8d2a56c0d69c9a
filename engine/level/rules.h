#pragma once

#include "engine/level/field.h"
#include "engine/level/tile.h"

#include <map>

namespace mw {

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

} // namespace mw
