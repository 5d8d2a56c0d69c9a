#include "engine/scene/gauges.h"

#include <algorithm>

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
    const TileIndex tile = state.player().hasJumped ? state.player().tile : board.square(state.player().tile).twin;
    const int steps = board.toExit()[board.square(tile).cell];
    const int whole = std::max(steps, board.toExit()[board.playerStart().cell()]);
    return steps == unreachable ? GoalGauge{Task::Trapped} : GoalGauge{Task::Exit, whole - steps, whole};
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

} // namespace mw
