#pragma once

#include "engine/sim/board.h"
#include "engine/sim/state.h"

#include <bit>
#include <limits>

namespace mw {

/// Calls `visit` with the tile of each dot that is in one set and not in the other. Both are of this board.
template <typename Visit>
void forEachChangedDot(const Board& board, const DotSet& before, const DotSet& after, Visit visit) {
    if (before == after)
        return;
    constexpr std::size_t wordBits = std::numeric_limits<std::uint64_t>::digits;
    for (std::size_t word = 0; word < after.words().size(); ++word)
        for (std::uint64_t bits = before.words()[word] ^ after.words()[word]; bits != 0; bits &= bits - 1)
            visit(board.dotTiles()[word * wordBits + std::countr_zero(bits)]);
}

} // namespace mw
