#include "engine/scene/flashing.h"

#include <algorithm>

namespace mw {
namespace {

constexpr Ticks wallFlashTicks = 16;
constexpr Ticks fadeTicks = 16;
/// Each step repaints the whole maze, so a fade has 30 steps a second and not 60.
constexpr Ticks ticksPerFadeStep = 2;
/// A game paused in mid-fade still shows its maze.
constexpr double thickestVeil = 0.85;

/// A faster game gets more ticks to a color, and so the same time.
Ticks atSpeed(Ticks ticks, int speedPercent) {
    return ticks * std::max(speedPercent, 100) / 100;
}

} // namespace

bool Flashing::lightsGhosts(const Stage& stage, const GameState& state) const {
    return enabled && isFlashLit(stage, state, atSpeed(flashColorTicks, speedPercent));
}

bool Flashing::lightsWalls(const GameState& state) const {
    return enabled && state.phase == Phase::Cleared && state.phaseLeft > 0 &&
           (clearedTicks - state.phaseLeft) / atSpeed(wallFlashTicks, speedPercent) % 2 == 1;
}

double veilOf(const GameState& state) {
    Ticks fromCut = fadeTicks;
    if (state.phase == Phase::Ready)
        fromCut = readyTicks - state.phaseLeft;
    else if (state.phase == Phase::Cleared || (state.phase == Phase::Dying && state.lives > 1))
        fromCut = state.phaseLeft;
    fromCut -= fromCut % ticksPerFadeStep;
    return thickestVeil * std::max(fadeTicks - fromCut, 0) / fadeTicks;
}

} // namespace mw
