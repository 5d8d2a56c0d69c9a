#include "engine/sim/step.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/house.h"
#include "engine/sim/motion.h"
#include "engine/sim/player.h"
#include "engine/sim/scoring.h"
#include "engine/sim/shortest_path.h"
#include "engine/sim/versus.h"
#include "engine/sim/waves.h"

namespace mw {
namespace {

void enterPhase(GameState& state, Phase phase, Ticks length, GhostMask ghostsMet = 0) {
    state.phase = phase;
    state.phaseLeft = length;
    state.ghostsMet = ghostsMet;
}

void startLife(const Stage& stage, GameState& state, bool afterDeath) {
    const Board& board = *stage.board;
    state.player = {actorAt(board.maze(), board.playerStart(), board.level().playerFacing)};
    state.ghostCount = static_cast<int>(board.ghosts().size());
    for (int index = 0; index < state.ghostCount; ++index) {
        const BoardGhost& spec = board.ghosts()[index];
        Ghost ghost{actorAt(board.maze(), spec.start, spec.facing)};
        ghost.status = spec.startsIndoors ? GhostStatus::Waiting : GhostStatus::Roaming;
        if (spec.wakesWithin > 0)
            ghost.status = GhostStatus::Asleep;
        ghost.dotsCounted = state.ghostSlots[index].dotsCounted;
        state.ghostSlots[index] = ghost;
    }
    resetHouse(state, afterDeath);
    state.waves = waveFrom(stage, 0);
    state.frightLeft = 0;
    state.fruit.left = 0;
    state.timeLeft = stage.tuning.timeLimit;
    enterPhase(state, Phase::Ready, readyTicks);
}

[[gnu::noinline]] void meetGhosts(const Stage& stage, GameState& state, GhostMask met, Input input, Events& events) {
    GhostMask deadly = 0;
    GhostMask edible = 0;
    for (int index = 0; index < state.ghostCount; ++index)
        if (const Ghost& ghost = state.ghostSlots[index]; !ghost.isEaten())
            (ghost.frightened ? edible : deadly) |= met & (1U << index);
    if (deadly != 0 && !input.invulnerable) {
        enterPhase(state, Phase::Dying, dyingTicks, deadly);
        events.add(Event::Caught);
    } else if (edible != 0) {
        eatGhosts(stage, state, edible, events);
        enterPhase(state, Phase::GhostEaten, ghostEatenTicks * std::popcount(edible), edible);
    }
}

void runClockDown(GameState& state, Events& events) {
    // After a ghost was met in the last tick, the clock waits for play to go on.
    if ((state.timeLeft == 1 && state.phase != Phase::Play) || --state.timeLeft > 0)
        return;
    enterPhase(state, Phase::Dying, dyingTicks);
    events.add(Event::Caught);
    events.add(Event::TimeUp);
}

/// The whole order of a tick of live play.
void playTick(const Stage& stage, GameState& state, Input input, Events& events) {
    advanceClocks(stage, state);
    const TileIndex playerWasOn = state.player.tile;
    movePlayer(stage, state);
    if (state.player.tile != playerWasOn) {
        eatDot(stage, state, events);
        takeKey(stage, state, events);
        if (state.player.hasJumped)
            events.add(Event::Teleported);
    }
    if (state.dots.left() == 0) {
        enterPhase(state, Phase::Cleared, clearedTicks);
        events.add(Event::Cleared);
        return;
    }
    if (state.fruit.left > 0)
        tendFruit(stage, state, events);
    if (state.house.nextOut >= 0)
        releaseGhosts(stage, state);
    if (const GhostMask met = moveGhosts(stage, state, playerWasOn); met != 0)
        meetGhosts(stage, state, met, input, events);
    if (state.timeLeft > 0) [[unlikely]]
        runClockDown(state, events);
}

[[gnu::noinline]] void endPhase(const Stage& stage, GameState& state, Events& events) {
    if (state.phase == Phase::Ready)
        events.add(Event::PlayStarted);
    if (state.phase == Phase::Ready || state.phase == Phase::GhostEaten) {
        enterPhase(state, Phase::Play, 0);
    } else if (state.phase == Phase::Dying && state.versus.seatCount > 0) {
        passPlayerOn(state.versus);
        startLife(stage, state, true);
    } else if (state.phase == Phase::Dying && --state.lives > 0) {
        startLife(stage, state, true);
    } else if (state.phase == Phase::Dying) {
        enterPhase(state, Phase::GameOver, 0);
        events.add(Event::GameOver);
    }
}

Events advanceTick(const Stage& stage, GameState& state, Input input) {
    Events events;
    ++state.tick;
    bufferTurn(stage.rules, state.player, input.held);
    if (state.phase == Phase::Play)
        playTick(stage, state, input, events);
    else if (state.phaseLeft > 0 && --state.phaseLeft == 0)
        endPhase(stage, state, events);
    return events;
}

[[gnu::noinline]] Events advanceVersusTick(const Stage& stage, GameState& state, Input input) {
    const Score before = state.score;
    input.held = takeSeatInputs(stage.rules, state.versus, input);
    // A person does not wait for dots.
    if (state.house.nextOut >= 0 && state.versus.seatOf(state.house.nextOut))
        state.house.idle = stage.tuning.releaseIdle;
    Events events = advanceTick(stage, state, input);
    if (state.versus.winner < 0)
        settleVersusTick(state, state.score - before, events);
    return events;
}

} // namespace

GameState newGame(const Stage& stage, Seed seed, Countdown countdown) {
    GameState state;
    state.lives = stage.rules.lives;
    state.random = Random(seed);
    startRound(stage, state);
    if (countdown == Countdown::Skip)
        enterPhase(state, Phase::Play, 0);
    return state;
}

void startRound(const Stage& stage, GameState& state) {
    if (stage.board->hasPathfinders())
        reserveSearchBuffers(*stage.board);
    state.round = stage.round;
    state.dots = DotSet(static_cast<int>(stage.board->dotTiles().size()));
    state.fruit = {};
    state.signalsOn = {};
    state.signalChangedAt = {};
    state.ghostSlots = {};
    startLife(stage, state, false);
}

// What every tick runs is inlined here, and what is rare is marked noinline. That saves a tenth of a tick.
[[gnu::flatten]] Events step(const Stage& stage, GameState& state, Input input) {
    return state.versus.seatCount == 0 ? advanceTick(stage, state, input) : advanceVersusTick(stage, state, input);
}

} // namespace mw
