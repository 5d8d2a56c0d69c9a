#pragma once

#include "engine/level/level.h"
#include "engine/level/problem.h"

namespace mw {

/// One step that removes a problem.
struct Fix {
    Message label;
    Level result;
    /// False where no designer would object, as in turning sealed floor to void.
    bool needsJudgment = true;
};

/// The fixes for one of this level's problems, best first. They cost a search, so ask only for those shown.
std::vector<Fix> fixesFor(const Level& level, const Problem& problem);

/// The level after every fix that needs no judgment.
Level withSafeFixes(Level level);

} // namespace mw
