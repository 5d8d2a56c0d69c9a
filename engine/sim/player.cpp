#include "engine/sim/player.h"

#include "engine/sim/motion.h"

namespace mw {
namespace {

/// `fromCenter` is how far past the center the corner is cut; it becomes the slide onto the new center line.
void takeCorner(Player& player, Length fromCenter) {
    player.slide = isAscending(player.facing) ? fromCenter : -fromCenter;
    player.along -= fromCenter;
    player.facing = player.wanted;
}

void steerPlayer(const Rules& rules, const Square& square, Exits exits, Player& player) {
    if (player.wanted == opposite(player.facing)) {
        if (player.along == 0 ? exits.has(player.wanted) : canTurnRound(square, player))
            turnRound(player);
    } else if (player.wanted != player.facing && exits.has(player.wanted) && player.slide == 0 &&
               std::abs(player.along) <= (square.twin == player.tile ? rules.cornerWindow : 0)) {
        takeCorner(player, player.along);
    }
}

} // namespace

void movePlayer(const Stage& stage, const GameState& state, Player& player) {
    if (player.pause > 0) {
        --player.pause;
        return;
    }
    const Square& square = stage.board->square(player.tile);
    Exits exits = square.playerExitsWith(state.signalsOn);
    if (player.wanted != Direction::None)
        steerPlayer(stage.rules, square, exits, player);

    const Speed speed = state.frightLeft > 0 ? stage.tuning.playerFrightSpeed : stage.tuning.playerSpeed;
    if (player.slide != 0) [[unlikely]]
        player.slide -= std::clamp(player.slide, -speed, speed);
    if (facesShutGate(square, player, state.signalsOn)) [[unlikely]] {
        // The player waits there, or goes back to the center to take another way.
        if (player.wanted == Direction::None || player.wanted == player.facing)
            return;
        turnRound(player);
    }
    const bool wasBeforeCenter = player.along <= 0;
    player.along += speed;
    if (wasBeforeCenter && player.along >= 0) {
        if (jumpIfPortal(square, player))
            exits = stage.board->square(player.tile).playerExitsWith(state.signalsOn);
        // A window narrower than a tick's step would be jumped, so passing the center always counts.
        if (exits.has(player.wanted) && player.slide == 0 && isHorizontal(player.wanted) != isHorizontal(player.facing))
            takeCorner(player, 0);
        else if (!exits.has(player.facing))
            player.along = 0;
    } else if (isPastEdge(player)) {
        enterNextTile(*stage.board, player);
    }
    if (player.wanted == player.facing)
        player.wanted = Direction::None;
}

[[gnu::noinline]] int nearestSeat(const Board& board, const GameState& state, Cell cell) {
    const auto distance = [&](const Player& player) {
        return std::pair(player.isDown(), distanceSquared(board.square(player.tile).cell, cell));
    };
    return static_cast<int>(std::ranges::min_element(state.players(), {}, distance) - state.players().begin());
}

} // namespace mw
