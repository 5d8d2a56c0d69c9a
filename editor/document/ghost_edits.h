#pragma once

#include "engine/level/level.h"

namespace mw {

/// A ghost's place in its level's list.
using GhostIndex = std::size_t;

/// The level's own list, to change. The default ghosts are written out first if it has none.
std::vector<GhostSpec>& ownGhosts(Level& level);

/// Without a start, it is placed as a default ghost is. None if the level has all the ghosts it may.
std::optional<GhostIndex> addGhost(Level& level, Personality personality, std::optional<Spot> start = {});

/// Also drops its entry from the table's release lists, so that the other ghosts keep theirs.
void removeGhost(Level& level, GhostIndex ghost);

/// The last of the placed ghosts that touches a cell, which is the one drawn on top.
std::optional<GhostIndex> ghostAt(const std::vector<GhostSpec>& placed, Cell cell);

} // namespace mw
