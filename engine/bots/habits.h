#pragma once

#include "engine/level/geometry.h"
#include "engine/sim/units.h"

namespace mw {

/// How a bot falls short of perfect play, in the ways that people do. The defaults fall short in none.
struct Habits {
    /// It sees the ghosts as they were this long ago.
    Ticks reaction = 0;
    /// How many tiles it thinks ahead.
    int sight = 16;
    /// Of a thousand decisions, how many are a turn taken at random.
    int slips = 0;
};

enum class Skill : std::uint8_t { Novice, Regular, Expert };

inline constexpr std::array allSkills{Skill::Novice, Skill::Regular, Skill::Expert};
inline constexpr std::array<std::string_view, 3> skillKeys{"novice", "regular", "expert"};

constexpr Habits habitsOf(Skill skill) {
    constexpr std::array<Habits, 3> habits{{{33, 4, 160}, {20, 8, 50}, {9, 13, 2}}};
    return habits[ordinal(skill)];
}

} // namespace mw
