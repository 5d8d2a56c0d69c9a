#include "engine/sim/scoring.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/house.h"
#include "engine/sim/view.h"
#include "engine/sim/waves.h"

namespace mw {
namespace {

constexpr int dotPoints = 10;
constexpr int energizerPoints = 50;
constexpr std::array ghostPointsInTurn{200, 400, 800, 1600};
constexpr Ticks dotPause = 1;
constexpr Ticks energizerPause = 3;
/// The longest walk to the fruit that the presets' 9 to 10 seconds allow for, in tiles.
constexpr int presetFruitWalk = 30;

void award(const Rules& rules, GameState& state, int points, Events& events) {
    state.score += points;
    if (!state.extraLifeGiven && rules.extraLifeAt > 0 && state.score >= rules.extraLifeAt) {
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
    events.add(Event::FruitShown);
}

} // namespace

void eatDot(const Stage& stage, GameState& state, Events& events) {
    const Square& square = stage.board->square(state.player.tile);
    if (!state.dots.has(square.dot))
        return;
    const bool energizer = square.tile == Tile::Energizer;
    state.dots.remove(square.dot);
    events.add(energizer ? Event::EnergizerEaten : Event::DotEaten);
    award(stage.rules, state, energizer ? energizerPoints : dotPoints, events);
    if (stage.rules.eatPause)
        state.player.pause = energizer ? energizerPause : dotPause;
    if (state.dots.left() == 0)
        return;
    countDotInHouse(state);
    showFruitIfDue(stage, state, events);
    if (energizer)
        startFright(stage, state);
}

void tendFruit(const Stage& stage, GameState& state, Events& events) {
    --state.fruit.left;
    const Square& square = stage.board->square(state.player.tile);
    if (square.tile != Tile::Fruit)
        return;
    const Spot spot = *fruitSpot(*stage.board, state);
    if (square.cell == spot.cell() || square.cell == spot.lowerCell()) {
        state.fruit.left = 0;
        events.add(Event::FruitEaten);
        award(stage.rules, state, stage.tuning.fruitPoints, events);
    }
}

void eatGhosts(const Stage& stage, GameState& state, GhostMask eaten, Events& events) {
    state.ghostPoints = 0;
    for (unsigned rest = eaten; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        Ghost& ghost = state.ghostSlots[index];
        ghost.frightened = false;
        sendDown(*stage.board, stage.board->ghosts()[index].toHome, ghost, GhostStatus::Eyes);
        state.ghostPoints +=
            ghostPointsInTurn[std::min<std::size_t>(state.ghostsEatenThisFright++, ghostPointsInTurn.size() - 1)];
    }
    events.add(Event::GhostEaten);
    award(stage.rules, state, state.ghostPoints, events);
}

} // namespace mw
