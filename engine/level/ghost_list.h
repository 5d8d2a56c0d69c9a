#pragma once

#include "engine/level/level.h"

namespace mw {

/// A ghost's place in its level's list.
using GhostIndex = std::size_t;

/// The level's own list, to change. The default ghosts are written out first if it has none.
std::vector<GhostSpec>& ownGhosts(Level& level);

/// Also drops its entry from the table's release lists, so that the other ghosts keep theirs.
void removeGhost(Level& level, GhostIndex ghost);

} // namespace mw
