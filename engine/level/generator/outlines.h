#pragma once

#include "engine/level/level.h"
#include "engine/level/random.h"

namespace mw {

/// A maze in the shape of a thing, and named after it, with dots, a house, a start and a fruit spot. Scaling can tear
/// the shape, so at an unusual size the level may have problems.
Level outlinedLevel(int width, int height, Random& random);

} // namespace mw
