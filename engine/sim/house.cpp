#include "engine/sim/house.h"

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
