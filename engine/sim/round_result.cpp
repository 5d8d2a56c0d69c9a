#include "engine/sim/round_result.h"

#include <bit>

namespace mw {

void RoundResult::follow(const GameState& previous, const GameState& state, Events events) {
    if (events.has(Event::RoundStarted)) {
        *this = {.round = state.round};
        return;
    }
    round = state.round;
    time += Ticks{previous.phase == Phase::Play || previous.phase == Phase::GhostEaten};
    score += state.score - previous.score;
    deaths += int{events.has(Event::Caught)};
    ghostsEaten += events.has(Event::GhostEaten) ? std::popcount(state.ghostsMet) : 0;
    fruitEaten += int{events.has(Event::FruitEaten)};
    isCleared |= events.has(Event::Cleared);
}

Medals medalsFor(const RoundResult& result, std::optional<Ticks> timeToBeat) {
    if (!result.isCleared)
        return {};
    return {true, result.deaths == 0, timeToBeat && result.time < *timeToBeat};
}

} // namespace mw
