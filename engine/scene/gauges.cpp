#include "engine/scene/gauges.h"

#include <algorithm>
#include <bit>

namespace mw {

bool doesClockWin(const Stage& stage, const GameState& state) {
    const Goal goal = stage.rules.goal;
    const bool lacksPoints = goal.needsPoints() && state.versus.seatCount == 0 && progressOf(stage, state).left() > 0;
    return goal.endsOnClock() && !lacksPoints;
}

bool hasMissedPoints(const Stage& stage, const GameState& state) {
    return state.phase == Phase::GameOver && stage.rules.goal.needsPoints() && state.timeLeft == 0;
}

GoalGauge gaugeOf(const Stage& stage, const GameState& state) {
    using enum GoalProgress::Quest;
    const auto [quest, done, total] = progressOf(stage, state);
    if (quest == Time)
        return {Task::Survive, done / ticksPerSecond, (total + ticksPerSecond - 1) / ticksPerSecond};
    if (quest == Dots)
        return {stage.rules.goal.needsExit() ? Task::DotsBeforeExit : Task::Dots, done, total};
    if (quest != Exit)
        return {quest == Ghosts ? Task::Ghosts : Task::Points, done, total};
    const Board& board = *stage.board;
    std::optional<int> steps;
    for (const Player& player : state.players()) {
        const TileIndex tile = player.hasJumped ? player.tile : board.square(player.tile).twin;
        if (const int own = board.toExit()[board.square(tile).cell]; own != unreachable && !player.isDown())
            steps = std::min(own, steps.value_or(own));
    }
    if (!steps)
        return {Task::Trapped};
    const int whole = std::max(*steps, board.toExit()[board.playerStart().cell()]);
    return {Task::Exit, whole - *steps, whole};
}

std::vector<SignalLamp> lampsOf(const Stage& stage, const GameState& state) {
    std::vector<SignalLamp> lamps;
    for (const Signal signal : allSignals) {
        const bool isOn = state.signalsOn.has(signal);
        if (stage.board->keys().has(signal))
            lamps.push_back({KeySprite{signal}, isOn});
        else if (stage.board->switches().has(signal) || stage.rules.pulse[ordinal(signal)] > 0)
            lamps.push_back({SwitchSprite{signal, isOn ? SwitchSprite::swingFrames : 0}, isOn});
    }
    return lamps;
}

std::optional<int> catcherOf(const GameState& state) {
    const bool isCaught = state.phase == Phase::Dying && state.ghostsMet != 0;
    return isCaught ? std::optional(std::countr_zero(state.ghostsMet)) : std::nullopt;
}

} // namespace mw
