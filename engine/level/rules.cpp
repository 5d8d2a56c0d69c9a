#include "engine/level/rules.h"

#include <cstdlib>

namespace mw {
namespace {

constexpr std::array<PresetInfo, 5> presets{{
    {"modern", translatable("Modern"), translatable("Classic ghosts with forgiving controls.")},
    {"arcade", translatable("Arcade"),
     translatable("The cabinet's quirks: ghosts plan a tile ahead, eating slows you, and turns must be held.")},
    {"skittish", translatable("Skittish"), translatable("Frightened ghosts run straight away from you.")},
    {"simple", translatable("Simple"), translatable("Square turns, and waves that repeat for ever.")},
    {"pathfinder", translatable("Pathfinder"),
     translatable("Ghosts know the shortest way, and stop scattering near the end.")},
}};

// Files hold these words as they are. Only the editor shows them translated.
constexpr std::array<std::string_view, 2> steeringKeys{translatable("greedy"), translatable("shortest_path")};
constexpr std::array<std::string_view, 2> decideKeys{translatable("at_center"), translatable("one_ahead")};
constexpr std::array<std::string_view, 2> reversalKeys{translatable("at_once"), translatable("next_center")};
constexpr std::array<std::string_view, 3> frightKeys{translatable("random"), translatable("clockwise"),
                                                     translatable("flee")};
constexpr std::array<std::string_view, 2> fruitMotionKeys{translatable("still"), translatable("wandering")};

constexpr int maxLead = 64;
constexpr int maxEatingPoints = 10000;

constexpr std::array<Field, 26> options{{
    {"steering", translatable("How ghosts find their way"),
     translatable("Whether a ghost takes the exit nearest its target in a straight line, or the shortest walk."),
     Unit::Choice, 0, 1, Shape::Single, steeringKeys},
    {"decide", translatable("When ghosts pick a turn"),
     translatable("Whether a ghost picks its exit on reaching a tile, or one tile earlier."), Unit::Choice, 0, 1,
     Shape::Single, decideKeys},
    {"reversal", translatable("When ghosts turn round"),
     translatable("Whether ghosts turn round at once, or at the next tile center."), Unit::Choice, 0, 1, Shape::Single,
     reversalKeys},
    {"frightened", translatable("Frightened turns"),
     translatable("How a frightened ghost turns: by chance, clockwise from a chance direction, or away from you."),
     Unit::Choice, 0, 2, Shape::Single, frightKeys},
    {"ambusher_lead", translatable("Ambusher's lead"), translatable("How far ahead of the player the ambusher aims."),
     Unit::Tiles, 0, maxLead},
    {"flanker_pivot", translatable("Flanker's lead"),
     translatable("How far ahead of the player lies the point that the flanker mirrors the hunter through."),
     Unit::Tiles, 0, maxLead},
    {"shy_radius", translatable("Wanderer's radius"),
     translatable("How near the wanderer comes before it retreats to its corner."), Unit::Tiles, 0, maxLead},
    {"shy_at_radius", translatable("Retreat at the radius too"),
     translatable("The wanderer also retreats at exactly its radius."), Unit::Switch, 0, 1},
    {"up_overflow", translatable("Skewed aim when facing up"),
     translatable("When the player faces up, the ambusher and the flanker aim up and to the left."), Unit::Switch, 0,
     1},
    {"corner_window", translatable("Early and late turns"),
     translatable("How far before or after a junction's center the player may turn."), Unit::Distance, 0,
     thousandths / 2},
    {"turn_buffer_seconds", translatable("Remember a turn for"),
     translatable("How long a direction is remembered after its key is let go."), Unit::Seconds, 0, maxSeconds},
    {"eat_pause", translatable("Eating pause"),
     translatable("The player stands for one tick on each dot, and three on an energizer."), Unit::Switch, 0, 1},
    {"pass_through", translatable("Slip past ghosts"),
     translatable("A ghost and the player that swap tiles in one tick miss each other."), Unit::Switch, 0, 1},
    {"house_quirk", translatable("Late release after a death"),
     translatable(
         "After a death, reaching the last ghost's number of dots does not let it out. It waits for its usual number."),
     Unit::Switch, 0, 1},
    {"waves_repeat", translatable("Waves repeat"), translatable("The list of waves starts again after its last entry."),
     Unit::Switch, 0, 1},
    {"relentless_dots", translatable("No scattering below"),
     translatable("With fewer dots than this left, no ghost scatters."), Unit::Dots, 0, maxDots},
    {"lives", translatable("Lives"), translatable("The lives that a game starts with."), Unit::Count, 1, 99},
    {"extra_life_at", translatable("Extra life at"), translatable("The score that earns one more life; 0 for none."),
     Unit::Points, 0, 100 * maxPoints},
    {"fruit", translatable("Fruit"),
     translatable("Whether the fruit stays on its spot, or wanders off through the maze."), Unit::Choice, 0, 1,
     Shape::Single, fruitMotionKeys, 2},
    {.key = "dot_points",
     .label = translatable("Dot points"),
     .help = translatable("What a dot scores."),
     .unit = Unit::Points,
     .least = 0,
     .most = maxEatingPoints,
     .format = 2},
    {.key = "energizer_points",
     .label = translatable("Energizer points"),
     .help = translatable("What an energizer scores."),
     .unit = Unit::Points,
     .least = 0,
     .most = maxEatingPoints,
     .format = 2},
    {.key = "ghost_points",
     .label = translatable("Ghost points"),
     .help = translatable("What the first ghost of a fright scores. Each of the next three scores double."),
     .unit = Unit::Points,
     .least = 0,
     .most = maxEatingPoints,
     .format = 2},
    {"goal", translatable("Goal"), translatable("What clears a round."), Unit::Choice, 0, goalKeys.size() - 1,
     Shape::Single, goalKeys, 3},
    {.key = "goal_points",
     .label = translatable("Points to reach"),
     .help = translatable("What must be scored in the round, where the goal is a score."),
     .unit = Unit::Points,
     .least = 0,
     .most = 100 * maxPoints,
     .format = 3},
    {.key = "light",
     .label = translatable("Lantern"),
     .help = translatable("How far the player sees in the dark, from 2 tiles; 0 if all is lit."),
     .unit = Unit::Tiles,
     .least = 0,
     .most = maxLead,
     .format = 3},
    {.key = "combo",
     .label = translatable("Combo"),
     .help = translatable("Eating without a break multiplies the dots' points, and the chain of ghosts has no end."),
     .unit = Unit::Switch,
     .least = 0,
     .most = 1,
     .format = 3},
}};

// One row for each option. Columns: modern, arcade, skittish, simple, pathfinder.
constexpr std::array<std::array<int, presets.size()>, options.size()> optionsByPreset{{
    {0, 0, 0, 0, 1},                     // steering
    {0, 1, 0, 0, 0},                     // decide
    {0, 1, 0, 0, 0},                     // reversal
    {0, 1, 2, 0, 0},                     // frightened
    {4, 4, 4, 4, 4},                     // ambusher_lead
    {2, 2, 2, 0, 2},                     // flanker_pivot
    {8, 8, 8, 8, 8},                     // shy_radius
    {1, 0, 1, 1, 1},                     // shy_at_radius
    {0, 1, 0, 0, 0},                     // up_overflow
    {420, 500, 0, 0, 420},               // corner_window
    {600, 0, 600, 600, 600},             // turn_buffer_seconds
    {0, 1, 0, 0, 0},                     // eat_pause
    {0, 1, 0, 0, 0},                     // pass_through
    {0, 1, 0, 0, 0},                     // house_quirk
    {0, 0, 0, 1, 1},                     // waves_repeat
    {0, 0, 0, 0, 20},                    // relentless_dots
    {3, 3, 3, 3, 3},                     // lives
    {10000, 10000, 10000, 10000, 10000}, // extra_life_at
    {0, 0, 0, 0, 0},                     // fruit
    {10, 10, 10, 10, 10},                // dot_points
    {50, 50, 50, 50, 50},                // energizer_points
    {200, 200, 200, 200, 200},           // ghost_points
    {0, 0, 0, 0, 0},                     // goal
    {0, 0, 0, 0, 0},                     // goal_points
    {0, 0, 0, 0, 0},                     // light
    {0, 0, 0, 0, 0},                     // combo
}};

} // namespace

std::string spell(const Field& field, int value) {
    if (field.unit == Unit::Switch)
        return value != 0 ? "true" : "false";
    if (field.unit == Unit::Choice && field.allows(value))
        return std::string(field.choices[value]);
    if (!field.hasDecimals())
        return std::to_string(value);
    std::string decimals = std::to_string(thousandths + std::abs(value % thousandths)).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return (value < 0 ? "-" : "") + std::to_string(std::abs(value / thousandths)) + (decimals.empty() ? "" : ".") +
           decimals;
}

std::span<const PresetInfo> presetInfos() {
    return presets;
}

std::span<const Field> optionFields() {
    return options;
}

int presetValue(Preset preset, Option option) {
    return optionsByPreset[ordinal(option)][ordinal(preset)];
}

SignalSet pulsedSignals(const RuleSettings& rules) {
    SignalSet pulsed;
    for (const auto& [signal, period] : rules.pulse)
        pulsed = pulsed.with(signal);
    return pulsed;
}

int optionValue(const RuleSettings& rules, Option option) {
    const auto set = rules.overrides.find(option);
    return set != rules.overrides.end() ? set->second : presetValue(rules.preset, option);
}

} // namespace mw
