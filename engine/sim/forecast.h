#pragma once

#include "engine/sim/targets.h"

namespace mw {

/// A walk, tile by tile. Two tiles in a row that do not touch are the two sides of a seam, or twin portals.
struct GhostPath {
    std::vector<Cell> cells;
    /// Where in `cells` the loop begins, if the walk ends in one. The last cell is then that tile again.
    std::optional<std::size_t> loopStart;

    bool operator==(const GhostPath&) const = default;
};

/// The ghost's tile and up to `steps` more that it will take if all else stands still. The path ends early where it
/// closes a loop, where eyes get home, and where chance decides.
GhostPath forecastPath(const Stage& stage, const GameState& state, int ghost, int steps);

/// From the ghost's start, out of the house and once round its scatter loop. The work is bounded, so a very long
/// route is cut short and has no loopStart.
GhostPath scatterRoute(const Stage& stage, int ghost);

/// A target, and how it was arrived at.
struct Aim {
    Cell target;
    Cell player;
    AimWorking working;
    /// The text that the working's spans point into. Empty for a ghost that only patrols.
    std::string rule;
    /// Then there is no target.
    bool isRandom = false;
    /// Then the target is a stop of the patrol, and the working's points are all its stops.
    bool isPatrol = false;

    bool operator==(const Aim&) const = default;
};

/// The chase target of a ghost that stands on `at`, and has noticed nothing.
Aim chaseAim(const Stage& stage, int ghost, Cell at, const TargetInputs& inputs);
/// What the ghost aims at now; none unless it scatters or chases, and no person steers it.
std::optional<Aim> currentAim(const Stage& stage, const GameState& state, int ghost);

} // namespace mw
