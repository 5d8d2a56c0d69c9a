#include "engine/sim/view.h"

#include "engine/sim/targets.h"

namespace mw {

Position positionOf(const Board& board, const Actor& actor) {
    const Cell place = board.square(actor.tile).cell * tileLength + offset(actor.facing) * actor.along;
    return {place.x, place.y};
}

Position positionOf(const Board& board, const Player& player) {
    if (player.isDown())
        return player.bubble;
    Position position = positionOf(board, static_cast<const Actor&>(player));
    (isHorizontal(player.facing) ? position.y : position.x) += player.slide;
    return position;
}

GhostMode ghostMode(const Stage& stage, const GameState& state, int ghost) {
    const Ghost& actor = state.ghostSlots[ghost];
    if (actor.isEaten())
        return actor.status == GhostStatus::Gone ? GhostMode::Gone : GhostMode::Eaten;
    if (actor.status == GhostStatus::Asleep)
        return GhostMode::Asleep;
    if (actor.status != GhostStatus::Roaming)
        return actor.status == GhostStatus::Waiting ? GhostMode::House : GhostMode::Leaving;
    if (actor.frightened)
        return GhostMode::Frightened;
    return isChasing(stage, state, ghost) ? GhostMode::Chase : GhostMode::Scatter;
}

std::optional<Cell> ghostTarget(const Stage& stage, const GameState& state, int ghost) {
    const Ghost& actor = state.ghostSlots[ghost];
    if (actor.status != GhostStatus::Roaming || actor.frightened || state.versus.seatOf(ghost))
        return std::nullopt;
    return aimOf(stage, state, ghost).target();
}

bool isFrightEnding(const Stage& stage, const GameState& state) {
    return state.frightLeft > 0 && state.frightLeft <= stage.tuning.frightFlashes * 2 * flashColorTicks;
}

bool isFlashLit(const Stage& stage, const GameState& state, Ticks colorTicks) {
    return isFrightEnding(stage, state) && (state.frightLeft - 1) / colorTicks % 2 == 1;
}

std::optional<Position> fruitPosition(const Stage& stage, const GameState& state) {
    if (state.fruit.left == 0)
        return std::nullopt;
    if (stage.rules.fruit == FruitMotion::Wandering)
        return positionOf(*stage.board, state.fruit.walker);
    const Spot spot = *fruitSpot(*stage.board, state);
    return Position{spot.halfX * halfTile, spot.halfY * halfTile};
}

std::optional<Spot> fruitSpot(const Board& board, const GameState& state) {
    if (state.fruit.shown == 0)
        return std::nullopt;
    return board.fruitSpots()[(state.fruit.shown - 1) % board.fruitSpots().size()];
}

Ticks ticksUntilPulse(const Rules& rules, const GameState& state, Signal signal) {
    const Ticks period = rules.pulse[ordinal(signal)];
    return period > 0 ? period - state.lifeTicks % period : 0;
}

} // namespace mw
