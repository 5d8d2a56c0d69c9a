#include "engine/bots/recorded_clear.h"

namespace mw {
namespace {

Ticks firstTickOfLatestRound(const Timeline& game) {
    Ticks first = 0;
    for (Ticks last = game.now(); first < last;) {
        const Ticks middle = first + (last - first) / 2;
        if (game.gameAt(middle).state().round < game.game().state().round)
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

} // namespace

RecordedClear latestRoundOf(const Timeline& game) {
    const Ticks first = firstTickOfLatestRound(game);
    const Game atStart = game.gameAt(first);
    const GameState& start = atStart.state();
    RecordedClear clear{start.random.state(), start.score, start.lives, start.extraLifeGiven,
                        start.phase == Phase::Ready ? Countdown::Run : Countdown::Skip};
    clear.moves.reserve(game.now() - first);
    for (Ticks tick = first; tick < game.now(); ++tick)
        clear.moves.push_back(game.inputs()[tick].held);
    return clear;
}

GameState startOf(const Stage& stage, const RecordedClear& clear) {
    GameState state = newGame(stage, clear.seed, clear.countdown);
    state.score = clear.score;
    state.lives = clear.lives;
    state.extraLifeGiven = clear.extraLifeGiven;
    return state;
}

} // namespace mw
