#pragma once

#include "engine/level/starter.h"

namespace mw::bench {

/// The first level of the file named on the command line, or else of the built-in campaign. It is playable.
const Level& classicLevel();

inline Level largestLevel() {
    return starterLevel(maxMazeSide, maxMazeSide);
}

} // namespace mw::bench
