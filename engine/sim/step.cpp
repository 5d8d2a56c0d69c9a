#include "engine/sim/step.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/motion.h"
#include "engine/sim/player.h"
#include "engine/sim/progress.h"
#include "engine/sim/targets.h"
#include "engine/sim/together.h"
#include "engine/sim/versus.h"

namespace mw {
namespace {

void flipSignal(GameState& state, Signal signal) {
    state.signalsOn = state.signalsOn.flipped(signal);
    state.signalChangedAt[ordinal(signal)] = state.tick;
}

/// Takes the key or presses the switch on the tile that the player has just entered, if there is one.
void touchSource(Tile entered, GameState& state, Events& events) {
    if (signalsAfter(state.signalsOn, entered) == state.signalsOn)
        return;
    flipSignal(state, *sourceOf(entered));
    events.add(keyOf(entered) ? Event::KeyTaken : Event::SignalFlipped);
}

/// Flips each signal whose pulse is due.
void beatPulses(const Rules& rules, GameState& state, Events& events) {
    if (rules.pulseBeat == 0 || state.lifeTicks % rules.pulseBeat != 0) [[likely]]
        return;
    for (const Signal signal : allSignals) {
        if (const Ticks period = rules.pulse[ordinal(signal)]; period > 0 && state.lifeTicks % period == 0) {
            flipSignal(state, signal);
            events.add(Event::SignalFlipped);
        }
    }
}

void enterPhase(GameState& state, Phase phase, Ticks length, GhostMask ghostsMet = 0) {
    state.phase = phase;
    state.phaseLeft = length;
    state.ghostsMet = ghostsMet;
}

void clearRound(GameState& state, Events& events, GhostMask lastEaten = 0) {
    enterPhase(state, Phase::Cleared, clearedTicks, lastEaten);
    events.add(Event::Cleared);
}

void endGame(GameState& state, Events& events) {
    state.lives = 0;
    enterPhase(state, Phase::GameOver, 0);
    events.add(Event::GameOver);
}

void startLife(const Stage& stage, GameState& state, bool afterDeath) {
    const Board& board = *stage.board;
    placePlayers(board, state);
    state.ghostCount = static_cast<int>(board.ghosts().size());
    for (int index = 0; index < state.ghostCount; ++index) {
        const BoardGhost& spec = board.ghosts()[index];
        Ghost ghost{actorAt(board.maze(), spec.start, spec.facing)};
        ghost.status = spec.startsIndoors ? GhostStatus::Waiting : GhostStatus::Roaming;
        if (spec.wakesWithin > 0)
            ghost.status = GhostStatus::Asleep;
        if (state.ghostSlots[index].status == GhostStatus::Gone)
            ghost.status = GhostStatus::Gone;
        ghost.dotsCounted = state.ghostSlots[index].dotsCounted;
        state.ghostSlots[index] = ghost;
    }
    resetHouse(state, afterDeath);
    state.waves = waveFrom(stage, 0);
    state.frightLeft = 0;
    state.fruit.left = 0;
    state.combo = {};
    state.lifeTicks = 0;
    if (!afterDeath || !stage.rules.goal.needsPoints())
        state.timeLeft = stage.tuning.timeLimit;
    if (!afterDeath || board.hasMovingGates()) {
        state.signalsOn = {};
        state.signalChangedAt = {};
    }
    if (Events unseen; stage.rules.goal.needsGhosts())
        restockEnergizers(board, state, unseen);
    enterPhase(state, Phase::Ready, readyTicks);
}

[[gnu::noinline]] void meetGhosts(const Stage& stage, GameState& state, int seat, GhostMask met, Input input,
                                  Events& events) {
    Player& player = state.playerSlots[seat];
    if (met == 0 || player.isDown())
        return;
    GhostMask deadly = 0;
    GhostMask edible = 0;
    for (int index = 0; index < state.ghostCount; ++index)
        if (const Ghost& ghost = state.ghostSlots[index]; !ghost.isEaten())
            (ghost.frightened ? edible : deadly) |= met & (1U << index);
    if (deadly != 0 && !input.invulnerable && player.shieldLeft == 0) {
        ++player.deeds.falls;
        if (putInBubble(*stage.board, state, player, events))
            return;
        state.playerMet = seat;
        enterPhase(state, Phase::Dying, dyingTicks, deadly);
        events.add(Event::Caught);
    } else if (edible != 0) {
        state.playerMet = seat;
        player.deeds.ghosts += std::popcount(edible);
        eatGhosts(stage, state, edible, events);
        const Ticks pause = stage.rules.combo ? comboGhostEatenTicks : ghostEatenTicks;
        if (std::popcount(state.ghostsHunted) == state.ghostCount)
            clearRound(state, events, edible);
        else
            enterPhase(state, Phase::GhostEaten, pause * std::popcount(edible), edible);
    }
}

void runClockDown(const Stage& stage, GameState& state, Events& events) {
    // After a ghost was met in the last tick, the clock waits for play to go on.
    if ((state.timeLeft == 1 && state.phase != Phase::Play) || --state.timeLeft > 0)
        return;
    if (!stage.rules.goal.endsOnClock()) {
        enterPhase(state, Phase::Dying, dyingTicks);
        events.add(Event::Caught);
        events.add(Event::TimeUp);
    } else if (progressOf(stage, state).left() == 0) {
        clearRound(state, events);
    } else {
        endGame(state, events);
        events.add(Event::TimeUp);
    }
}

/// True if that clears the round.
bool enterTile(const Stage& stage, GameState& state, Player& player, Events& events) {
    eatDot(stage, state, player, events);
    const Tile tile = stage.board->square(player.tile).tile;
    if (isPiece(tile)) [[unlikely]] {
        touchSource(tile, state, events);
        if (player.hasJumped)
            events.add(Event::Teleported);
        if (tile == Tile::Exit && isExitOpen(stage, state))
            return true;
    }
    return state.dots.left() == 0 && stage.rules.goal.kind == GoalKind::Dots;
}

/// The clocks that only level format 3 has.
void advanceFormat3Clocks(const Stage& stage, GameState& state, Events& events) {
    ++state.lifeTicks;
    beatPulses(stage.rules, state, events);
    if (state.combo.left > 0)
        runComboDown(state.combo, events);
    if (stage.rules.goal.needsGhosts() && state.frightLeft == 0)
        restockEnergizers(*stage.board, state, events);
}

/// The whole order of a tick of live play. Compiled twice, so that a game of one pays nothing for the list.
template <bool hasPartners>
void playTick(const Stage& stage, GameState& state, Input input, Events& events) {
    const bool usesFormat3 = stage.board->usesFormat3();
    advanceClocks(stage, state);
    if (usesFormat3) [[unlikely]]
        advanceFormat3Clocks(stage, state, events);
    const int players = hasPartners ? state.playerCount : 1;
    std::array<TileIndex, hasPartners ? maxSeats : 1> wasOn{};
    for (int seat = 0; seat < players; ++seat) {
        Player& player = state.playerSlots[seat];
        wasOn[seat] = player.tile;
        if (!hasPartners || !player.isDown())
            movePlayer(stage, state, player);
        if (player.tile != wasOn[seat] && enterTile(stage, state, player, events)) {
            clearRound(state, events);
            return;
        }
    }
    if (state.fruit.left > 0)
        tendFruit(stage, state, events);
    if (state.house.nextOut >= 0)
        releaseGhosts(stage, state);
    GhostMoves moves;
    moveGhosts(stage, state, moves);
    if (hasPartners || moves.mayMeetFirst)
        for (int seat = 0; seat < players && state.phase == Phase::Play; ++seat)
            meetGhosts(stage, state, seat,
                       ghostsMeeting(stage.rules, state, moves, state.playerSlots[seat], wasOn[seat]), input, events);
    if (hasPartners && state.phase == Phase::Play)
        tendPartners(stage, state, events);
    if (usesFormat3 && watchForPlayer(*stage.board, state)) [[unlikely]]
        events.add(Event::Spotted);
    if (state.timeLeft > 0) [[unlikely]]
        runClockDown(stage, state, events);
}

[[gnu::noinline]] void endPhase(const Stage& stage, GameState& state, Events& events) {
    if (state.phase == Phase::Ready)
        events.add(Event::PlayStarted);
    if (state.phase == Phase::Ready || state.phase == Phase::GhostEaten) {
        enterPhase(state, Phase::Play, 0);
    } else if (state.phase == Phase::Dying && --state.lives > 0) {
        startLife(stage, state, true);
    } else if (state.phase == Phase::Dying) {
        endGame(state, events);
    }
}

template <bool hasPartners>
Events advanceTick(const Stage& stage, GameState& state, Input input) {
    Events events;
    ++state.tick;
    for (int seat = 0; seat < (hasPartners ? state.playerCount : 1); ++seat)
        bufferTurn(stage.rules, state.playerSlots[seat], hasPartners ? input.seats[seat] : input.held);
    if (state.phase == Phase::Play)
        playTick<hasPartners>(stage, state, input, events);
    else if (state.phaseLeft > 0 && --state.phaseLeft == 0)
        endPhase(stage, state, events);
    return events;
}

} // namespace

GameState newGame(const Stage& stage, Seed seed, Countdown countdown, int players) {
    GameState state;
    state.playerCount = players;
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
    if (state.playerCount > 1)
        reserveStrandedSearch(*stage.board);
    state.round = stage.round;
    state.playerSlots = {};
    state.dots = DotSet(static_cast<int>(stage.board->dotTiles().size()));
    state.fruit = {};
    state.scoreBeforeRound = state.score;
    state.ghostsHunted = 0;
    state.ghostSlots = {};
    startLife(stage, state, false);
}

[[gnu::noinline]] Events stepPlayers(const Stage& stage, GameState& state, Input input) {
    return state.playerCount > 1 ? advanceTick<true>(stage, state, input) : advanceTick<false>(stage, state, input);
}

// What every tick runs is inlined here, and what is rare is marked noinline. That saves a tenth of a tick.
[[gnu::flatten]] Events step(const Stage& stage, GameState& state, Input input) {
    if (state.versus.seatCount > 0)
        return stepVersus(stage, state, input);
    return state.playerCount > 1 ? stepPlayers(stage, state, input) : advanceTick<false>(stage, state, input);
}

} // namespace mw
