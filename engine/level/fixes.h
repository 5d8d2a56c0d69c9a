#pragma once

#include "engine/level/level.h"
#include "engine/level/problem.h"

namespace mw {

/// One step that removes a problem.
struct Fix {
    Message label;
    Level result;
};

/// The fixes for one of this level's problems, best first. None for a warning brings an error in its place.
/// They cost several searches, so ask only for those shown.
std::vector<Fix> fixesFor(const Level& level, const Problem& problem);

/// The level after every fix that needs no judgment: dots out of reach go, and sealed floor becomes void.
/// What holds a piece, or lies behind one, stays.
Level withSafeFixes(Level level);

} // namespace mw
