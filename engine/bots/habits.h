#pragma once

#include "engine/level/geometry.h"
#include "engine/level/units.h"

namespace mw {

/// How a bot falls short of perfect play, in the ways that people do. The defaults see all and never slip.
struct Habits {
    /// It sees the ghosts as they were this long ago.
    Ticks reaction = 0;
    /// How many tiles it thinks ahead. It fears every turn that a ghost could take, so more is not always better: far
    /// ahead of fast ghosts, no way looks safe.
    int sight = 16;
    /// Of a thousand decisions, how many are a turn taken at random.
    int slips = 0;
    /// How many tiles it goes after a frightened ghost or a fruit. That scores, but spends the time in which dots are
    /// safe to eat, and an eaten ghost comes back as a hunter.
    int greed = 16;
};

enum class Skill : std::uint8_t { Novice, Regular, Expert };

inline constexpr std::array allSkills{Skill::Novice, Skill::Regular, Skill::Expert};
inline constexpr std::array<std::string_view, 3> skillKeys{"novice", "regular", "expert"};

/// A reaction much longer than the planner's safety margin makes a bot turn into slow ghosts on its heels, so that they
/// rate harder than faster ones. Slips weaken a bot evenly.
constexpr Habits habitsOf(Skill skill) {
    constexpr std::array<Habits, 3> habits{{{28, 4, 220, 7}, {18, 6, 115, 6}, {9, 6, 2, 3}}};
    return habits[ordinal(skill)];
}

} // namespace mw
