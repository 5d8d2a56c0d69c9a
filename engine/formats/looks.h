#pragma once

#include "engine/level/validate.h"

// The names of sceneries and props are those of files in the resources, which validate() cannot see.
namespace mw {

/// A warning for each name that this version has no picture for.
std::vector<Problem> unknownLooks(const Level& level);
/// With the nearest known name. None for a campaign's own scenery, which is not the level's to change.
std::vector<Fix> fixUnknownLook(Level level, const Problem& problem);

} // namespace mw
