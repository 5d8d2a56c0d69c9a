#pragma once

#include "engine/sim/step.h"

namespace mw::test {

/// Ticks of live play in a row. The last may end in a death, an eaten ghost or a clear.
struct Stretch {
    GameState start;
    std::vector<Input> inputs;
};

/// Games of at most two minutes, given a random direction every 16 ticks, with all but live play left out.
inline std::vector<Stretch> livePlay(const Stage& stage, int games, bool invulnerable) {
    constexpr Ticks holdTicks = 16;
    constexpr Ticks longest = 120 * ticksPerSecond;
    std::vector<Stretch> stretches;
    Random random;
    for (int game = 0; game < games; ++game) {
        GameState state = newGame(stage, random.next(), Countdown::Skip);
        Input input{.invulnerable = invulnerable};
        bool wasLive = false;
        while (state.tick < longest) {
            if (state.tick % holdTicks == 0)
                input.held = allDirections[random.below(allDirections.size())];
            const bool isLive = state.phase == Phase::Play;
            if (isLive && !wasLive)
                stretches.push_back({state, {}});
            if (isLive)
                stretches.back().inputs.push_back(input);
            wasLive = isLive;
            step(stage, state, input);
        }
    }
    return stretches;
}

} // namespace mw::test
