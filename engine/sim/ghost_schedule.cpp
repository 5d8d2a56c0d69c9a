#include "engine/sim/ghosts.h"

namespace mw {
namespace {

constexpr Ticks releaseGap = 30;

int firstWaitingFrom(const GameState& state, int index) {
    for (; index < state.ghostCount; ++index)
        if (state.ghostSlots[index].status == GhostStatus::Waiting)
            return index;
    return -1;
}

bool hasCountedEnough(const Stage& stage, GameState& state) {
    House& house = state.house;
    if (house.sharedCounting) {
        if (house.sharedDots < stage.tuning.releaseDotsAfterDeath[house.nextOut])
            return false;
        if (!stage.rules.houseQuirk || firstWaitingFrom(state, house.nextOut + 1) >= 0)
            return true;
        house.sharedCounting = false;
    }
    return state.ghostSlots[house.nextOut].dotsCounted >= stage.tuning.releaseDots[house.nextOut];
}

} // namespace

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

void resetHouse(GameState& state, bool afterDeath) {
    state.house = {.nextOut = firstWaitingFrom(state, 0), .sharedCounting = afterDeath};
    state.elroyPaused = afterDeath && state.house.nextOut >= 0;
}

void countDotInHouse(GameState& state) {
    House& house = state.house;
    if (house.nextOut < 0)
        return;
    house.idle = 0;
    ++(house.sharedCounting ? house.sharedDots : state.ghostSlots[house.nextOut].dotsCounted);
}

void releaseGhosts(const Stage& stage, GameState& state) {
    House& house = state.house;
    ++house.idle;
    if (house.untilNextRelease > 0 && --house.untilNextRelease > 0)
        return;
    if (!hasCountedEnough(stage, state)) {
        if (house.idle < stage.tuning.releaseIdle)
            return;
        house.idle = 0;
    }
    sendDown(*stage.board, stage.board->outOfHouse(), state.ghostSlots[house.nextOut], GhostStatus::Leaving);
    house.untilNextRelease = releaseGap;
    house.nextOut = firstWaitingFrom(state, house.nextOut);
    if (house.nextOut < 0)
        state.elroyPaused = false;
}

} // namespace mw
