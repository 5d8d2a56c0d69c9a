#pragma once

#include "engine/sim/view.h"

#include <bit>
#include <limits>

// Moments that the rules ignore, but that the picture and the sound mark together.
namespace mw {

/// From here on the clock is urgent, to the eye and to the ear.
inline constexpr int urgentSeconds = 10;

inline constexpr int lastChainStep = 5;

/// Near misses this soon after one that was marked belong to the same escape.
inline constexpr Ticks nearMissCooldownTicks = 90;

/// The player from whom a deadly ghost that had all but touched fell away between two states, a tick or a few apart.
/// One that merely trails behind does not count.
std::optional<int> seatOfNearMiss(const Stage& stage, const GameState& previous, const GameState& state);

/// Whether a round that needs every dot is down to its last ten dots, or to the last fifth of a maze with fewer than
/// fifty.
bool areLastDots(const Stage& stage, const GameState& state);

/// How far a chain of eaten ghosts has climbed, from 0 to 3, or with a combo to lastChainStep.
int chainStepOf(const Stage& stage, const GameState& state);
/// Of a ghost's points, which grow along the chain.
inline double chainScaleOf(const Stage& stage, const GameState& state) {
    return 1.25 + 0.3 * chainStepOf(stage, state);
}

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
