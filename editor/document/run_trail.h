#pragma once

#include "engine/level/grid.h"

#include <vector>

namespace mw {

class Timeline;

/// Where the player went in a playtest.
struct RunTrail {
    /// For each tile, the sides that the player came in or went out by.
    Grid<Exits> walked;
    /// In the order that they happened.
    std::vector<Cell> deaths;
};

/// The run up to the timeline's present tick, in the rounds played on one level of its campaign.
RunTrail trailOf(const Timeline& timeline, std::size_t level);

} // namespace mw
