#include "engine/sim/scoring.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/house.h"
#include "engine/sim/motion.h"
#include "engine/sim/steering.h"
#include "engine/sim/view.h"
#include "engine/sim/waves.h"

namespace mw {
namespace {

constexpr int mostGhostDoublings = 3;
constexpr Speed wanderingFruitSpeed = 50;
constexpr Ticks dotPause = 1;
constexpr Ticks energizerPause = 3;
/// The longest walk to the fruit that the presets' 9 to 10 seconds allow for, in tiles.
constexpr int presetFruitWalk = 30;

void award(const Rules& rules, GameState& state, int points, Events& events) {
    state.score += points;
    if (!state.extraLifeGiven && state.versus.seatCount == 0 && rules.extraLifeAt > 0 &&
        state.score >= rules.extraLifeAt) {
        state.extraLifeGiven = true;
        ++state.lives;
        events.add(Event::ExtraLife);
    }
}

void showFruitIfDue(const Stage& stage, GameState& state, Events& events) {
    const auto& due = stage.tuning.fruitAtDotsLeft;
    if (state.fruit.shown == std::ssize(due) || state.dots.left() > due[state.fruit.shown] ||
        stage.board->fruitSpots().empty())
        return;
    const Ticks stay = 9 * ticksPerSecond + state.random.below(ticksPerSecond + 1);
    state.fruit.left = stay * std::max(presetFruitWalk, stage.board->longestFruitWalk()) / presetFruitWalk;
    ++state.fruit.shown;
    if (stage.rules.fruit == FruitMotion::Wandering)
        state.fruit.walker = actorAt(stage.board->maze(), *fruitSpot(*stage.board, state), Direction::None);
    events.add(Event::FruitShown);
}

/// Where the player can go, turning by chance but not back.
void walkFruit(const Board& board, GameState& state) {
    Actor& fruit = state.fruit.walker;
    const bool wasBeforeCenter = fruit.along <= 0;
    fruit.along += wanderingFruitSpeed;
    if (wasBeforeCenter && fruit.along >= 0) {
        jumpIfPortal(board.square(fruit.tile), fruit);
        if (fruit.along == 0)
            return;
        const Exits open = board.square(fruit.tile).playerExitsWith(state.signalsOn);
        const Exits onward = fruit.facing == Direction::None ? open : open.without(opposite(fruit.facing));
        if (open.empty())
            fruit.along = 0;
        else
            fruit.facing = anyExit(onward.empty() ? open : onward, state.random);
    } else if (isPastEdge(fruit)) {
        enterNextTile(board, fruit);
    }
}

/// A wandering fruit is met before and after its own move, so it cannot slip past the player.
bool meetsFruit(const Stage& stage, GameState& state) {
    if (stage.rules.fruit == FruitMotion::Wandering) {
        if (state.fruit.walker.tile == state.player.tile)
            return true;
        walkFruit(*stage.board, state);
        return state.fruit.walker.tile == state.player.tile;
    }
    const Square& square = stage.board->square(state.player.tile);
    if (square.tile != Tile::Fruit)
        return false;
    const Spot spot = *fruitSpot(*stage.board, state);
    return square.cell == spot.cell() || square.cell == spot.lowerCell();
}

} // namespace

[[gnu::noinline]] void eatDot(const Stage& stage, GameState& state, Events& events) {
    const Square& square = stage.board->square(state.player.tile);
    if (!state.dots.has(square.dot))
        return;
    const bool energizer = square.tile == Tile::Energizer;
    state.dots.remove(square.dot);
    events.add(energizer ? Event::EnergizerEaten : Event::DotEaten);
    award(stage.rules, state, energizer ? stage.rules.energizerPoints : stage.rules.dotPoints, events);
    if (stage.rules.eatPause)
        state.player.pause = energizer ? energizerPause : dotPause;
    if (state.dots.left() == 0)
        return;
    countDotInHouse(state);
    showFruitIfDue(stage, state, events);
    if (energizer)
        startFright(stage, state);
}

void takeKey(const Stage& stage, GameState& state, Events& events) {
    const std::optional<Signal> key = keyOf(stage.board->square(state.player.tile).tile);
    if (!key || state.signalsOn.has(*key))
        return;
    state.signalsOn = state.signalsOn.with(*key);
    state.signalChangedAt[ordinal(*key)] = state.tick;
    events.add(Event::KeyTaken);
}

[[gnu::noinline]] void tendFruit(const Stage& stage, GameState& state, Events& events) {
    --state.fruit.left;
    if (meetsFruit(stage, state)) {
        state.fruit.left = 0;
        events.add(Event::FruitEaten);
        award(stage.rules, state, stage.tuning.fruitPoints, events);
    }
}

int pointsInChain(int ghostPoints, int eatenBefore) {
    return ghostPoints << std::min(eatenBefore, mostGhostDoublings);
}

void eatGhosts(const Stage& stage, GameState& state, GhostMask eaten, Events& events) {
    state.ghostPoints = 0;
    for (unsigned rest = eaten; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        Ghost& ghost = state.ghostSlots[index];
        ghost.frightened = false;
        sendDown(*stage.board, stage.board->ghosts()[index].toHome, ghost, GhostStatus::Eyes);
        state.ghostPoints += pointsInChain(stage.rules.ghostPoints, state.ghostsEatenThisFright++);
    }
    events.add(Event::GhostEaten);
    award(stage.rules, state, state.ghostPoints, events);
}

} // namespace mw
