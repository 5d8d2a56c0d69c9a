#include "engine/sim/player.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/motion.h"
#include "engine/sim/view.h"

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
    if (!state.extraLifeGiven && rules.extraLifeAt > 0 && state.score >= rules.extraLifeAt) {
        state.extraLifeGiven = true;
        ++state.lives;
        events.add(Event::ExtraLife);
    }
}

void showFruitIfDue(const Stage& stage, GameState& state, Events& events) {
    const auto& due = stage.tuning.fruitAtDotsLeft;
    if (state.fruit.shownOnTheseDots == std::ssize(due) || state.dots.left() > due[state.fruit.shownOnTheseDots] ||
        stage.board->fruitSpots().empty())
        return;
    const Ticks stay = 9 * ticksPerSecond + state.random.below(ticksPerSecond + 1);
    state.fruit.left = stay * std::max(presetFruitWalk, stage.board->longestFruitWalk()) / presetFruitWalk;
    ++state.fruit.shown;
    ++state.fruit.shownOnTheseDots;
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
        crossEdge(board, fruit, state.signalsOn);
    }
}

/// A wandering fruit is met before and after its own move, so it cannot slip past the player.
bool meetsFruit(const Stage& stage, GameState& state) {
    const auto isMetOn = [&](TileIndex tile) {
        return std::ranges::any_of(state.players(),
                                   [&](const Player& player) { return player.tile == tile && !player.isDown(); });
    };
    if (stage.rules.fruit == FruitMotion::Wandering) {
        if (isMetOn(state.fruit.walker.tile))
            return true;
        walkFruit(*stage.board, state);
        return isMetOn(state.fruit.walker.tile);
    }
    const Spot spot = *fruitSpot(*stage.board, state);
    return isMetOn(stage.board->maze().indexOf(spot.cell())) || isMetOn(stage.board->maze().indexOf(spot.lowerCell()));
}

/// Returns what the dot's points are multiplied by.
int feedCombo(Combo& combo, Events& events) {
    const int multiplier = combo.multiplier();
    combo = {combo.dots + 1, Combo::patience};
    if (combo.multiplier() > multiplier)
        events.add(Event::ComboRaised);
    return multiplier;
}

/// Ghosts and fruit are food too, so they keep a combo from dropping.
void sustainCombo(Combo& combo) {
    if (combo.left > 0)
        combo.left = Combo::patience;
}

void followLastDot(const Stage& stage, GameState& state, Events& events) {
    if (stage.rules.goal.refillsDots()) {
        state.dots.refill(static_cast<int>(stage.board->dotTiles().size()));
        state.fruit.shownOnTheseDots = 0;
        events.add(Event::DotsRefilled);
    } else if (stage.rules.goal.needsEveryDot()) {
        events.add(Event::ExitOpened);
    }
}

} // namespace

[[gnu::noinline]] void eatDot(const Stage& stage, GameState& state, Player& player, Events& events) {
    const Square& square = stage.board->square(player.tile);
    if (!state.dots.has(square.dot))
        return;
    const bool energizer = square.tile == Tile::Energizer;
    state.dots.remove(square.dot);
    ++player.deeds.dots;
    events.add(energizer ? Event::EnergizerEaten : Event::DotEaten);
    const int multiplier = stage.rules.combo ? feedCombo(state.combo, events) : 1;
    award(stage.rules, state, energizer ? stage.rules.energizerPoints : stage.rules.dotPoints * multiplier, events);
    if (stage.rules.eatPause)
        player.pause = energizer ? energizerPause : dotPause;
    if (state.dots.left() == 0) {
        if (stage.rules.goal.kind == GoalKind::Dots)
            return;
        followLastDot(stage, state, events);
    }
    countDotInHouse(state);
    showFruitIfDue(stage, state, events);
    if (energizer)
        startFright(stage, state);
}

[[gnu::noinline]] void restockEnergizers(const Board& board, GameState& state, Events& events) {
    if (std::ranges::any_of(board.energizers(), [&](int dot) { return state.dots.has(dot); }))
        return;
    for (const int dot : board.energizers())
        state.dots.putBack(dot);
    events.add(Event::DotsRefilled);
}

void runComboDown(Combo& combo, Events& events) {
    if (--combo.left > 0)
        return;
    if (combo.multiplier() > 1)
        events.add(Event::ComboDropped);
    combo = {};
}

[[gnu::noinline]] void tendFruit(const Stage& stage, GameState& state, Events& events) {
    --state.fruit.left;
    if (meetsFruit(stage, state)) {
        state.fruit.left = 0;
        events.add(Event::FruitEaten);
        sustainCombo(state.combo);
        award(stage.rules, state, stage.tuning.fruitPoints, events);
    }
}

int pointsInChain(int ghostPoints, int eatenBefore, bool isCombo) {
    const int beyond = isCombo ? std::clamp(eatenBefore, mostGhostDoublings, longestChain - 1) - mostGhostDoublings : 0;
    return (ghostPoints << std::min(eatenBefore, mostGhostDoublings)) + 2 * ghostPoints * beyond;
}

void eatGhosts(const Stage& stage, GameState& state, GhostMask eaten, Events& events) {
    state.ghostPoints = 0;
    for (unsigned rest = eaten; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        Ghost& ghost = state.ghostSlots[index];
        ghost.frightened = false;
        sendDown(*stage.board, stage.board->ghosts()[index].toHome, ghost, GhostStatus::Eyes);
        // A steered ghost counts as hunted, but comes back, so that nobody sits out the round.
        if (stage.rules.goal.needsGhosts() && !ghost.isSteered)
            ghost.status = GhostStatus::Gone;
        state.ghostPoints += pointsInChain(stage.rules.ghostPoints, state.ghostsEatenThisFright++, stage.rules.combo);
    }
    if (stage.rules.goal.needsGhosts())
        state.ghostsHunted |= eaten;
    sustainCombo(state.combo);
    events.add(Event::GhostEaten);
    award(stage.rules, state, state.ghostPoints, events);
}

} // namespace mw
