#pragma once

#include "engine/sim/board.h"

namespace mw {

/// Of `exits`, the one that starts the shortest walk to the target that a hunting ghost may take. A target that it
/// cannot walk to is replaced by the nearest tile that it can, the first in reading order.
/// `barred`, unless it is empty, has for each tile the exits that the walk may not take.
Direction shortestPathExit(const Board& board, TileIndex from, Exits exits, Cell target, SignalSet on,
                           std::span<const Exits> barred = {});

/// Searches share scratch space, one for each thread. This makes it large enough, so that no tick has to.
void reserveSearchBuffers(const Board& board);

} // namespace mw
