#include "engine/sim/progress.h"

#include <bit>

namespace mw {

void RoundResult::follow(const GameState& previous, const GameState& state, Events events) {
    if (events.has(Event::RoundStarted)) {
        *this = {.round = state.round};
        return;
    }
    round = state.round;
    time += Ticks{isOnTheClock(previous)};
    score += state.score - previous.score;
    deaths += int{events.has(Event::Caught)};
    ghostsEaten += events.has(Event::GhostEaten) ? std::popcount(state.ghostsMet) : 0;
    fruitEaten += int{events.has(Event::FruitEaten)};
    for (int seat = 0; state.playerCount > 1 && seat < state.playerCount; ++seat)
        deeds[seat] = state.playerSlots[seat].deeds;
    isCleared |= events.has(Event::Cleared);
}

} // namespace mw
