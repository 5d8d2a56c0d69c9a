#include "engine/scene/moments.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

/// Under two tiles, so that no wall fits between.
constexpr Length nearMissReach = tileLength * 7 / 4;
constexpr int mostLastDots = 10;

Length gapOverSeam(Length from, Length to, int tiles) {
    const Length gap = std::abs(to - from);
    return std::min(gap, tiles * tileLength - gap);
}

bool isAtPlayersHeels(const Board& board, const GameState& state, int seat, int index) {
    const Position player = positionOf(board, state.playerSlots[seat]);
    const Position ghost = positionOf(board, state.ghosts()[index]);
    return gapOverSeam(player.x, ghost.x, board.maze().width()) +
               gapOverSeam(player.y, ghost.y, board.maze().height()) <
           nearMissReach;
}

} // namespace

std::optional<int> seatOfNearMiss(const Stage& stage, const GameState& previous, const GameState& state) {
    if (previous.phase != Phase::Play || state.phase != Phase::Play || previous.round != state.round ||
        previous.ghostCount != state.ghostCount || previous.tick >= state.tick)
        return std::nullopt;
    for (int seat = 0; seat < state.playerCount; ++seat) {
        const Player& player = state.playerSlots[seat];
        for (int index = 0; index < state.ghostCount && !player.isDown() && player.shieldLeft == 0; ++index) {
            const Ghost& ghost = state.ghosts()[index];
            if (ghost.status == GhostStatus::Roaming && !ghost.frightened && ghost.facing != player.facing &&
                isAtPlayersHeels(*stage.board, previous, seat, index) &&
                !isAtPlayersHeels(*stage.board, state, seat, index))
                return seat;
        }
    }
    return std::nullopt;
}

int chainStepOf(const Stage& stage, const GameState& state) {
    return std::clamp(state.ghostsEatenThisFright - 1, 0, stage.rules.combo ? lastChainStep : 3);
}

bool areLastDots(const Stage& stage, const GameState& state) {
    const int whole = static_cast<int>(stage.board->dotTiles().size());
    return stage.rules.goal.needsEveryDot() && state.dots.left() > 0 &&
           state.dots.left() <= std::min(mostLastDots, whole / 5);
}

} // namespace mw
