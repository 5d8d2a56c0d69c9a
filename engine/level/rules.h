#pragma once

#include "engine/level/field.h"
#include "engine/level/geometry.h"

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

    bool operator==(const RuleSettings&) const = default;
};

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

} // namespace mw
