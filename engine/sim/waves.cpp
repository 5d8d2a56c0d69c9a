#include "engine/sim/waves.h"

#include "engine/sim/ghosts.h"

namespace mw {

[[gnu::noinline]] WaveClock waveFrom(const Stage& stage, int index) {
    const std::vector<Ticks>& waves = stage.tuning.waves;
    const auto hasLength = [](Ticks length) { return length > 0; };
    auto wave = std::find_if(waves.begin() + index, waves.end(), hasLength);
    if (wave == waves.end() && stage.rules.wavesRepeat)
        wave = std::ranges::find_if(waves, hasLength);
    return {static_cast<int>(wave - waves.begin()), wave == waves.end() ? 0 : *wave};
}

void advanceClocks(const Stage& stage, GameState& state) {
    if (state.frightLeft > 0) {
        if (--state.frightLeft == 0)
            for (Ghost& ghost : state.ghosts())
                ghost.frightened = false;
    } else if (state.waves.left > 0 && --state.waves.left == 0) {
        const Wave ended = state.waves.wave();
        state.waves = waveFrom(stage, state.waves.index + 1);
        if (state.waves.wave() != ended)
            reverseRoamingGhosts(stage, state, ReversalCause::Wave);
    }
}

void startFright(const Stage& stage, GameState& state) {
    reverseRoamingGhosts(stage, state, ReversalCause::Energizer);
    if (!stage.rules.combo || state.frightLeft == 0)
        state.ghostsEatenThisFright = 0;
    state.frightLeft = stage.tuning.fright;
    for (Ghost& ghost : state.ghosts())
        ghost.frightened = state.frightLeft > 0 && !ghost.isEaten();
}

} // namespace mw
