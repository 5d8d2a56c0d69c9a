#include "engine/sim/targets.h"

#include "engine/sim/player.h"
#include "engine/sim/sight.h"

namespace mw {

AimInputs aimInputsOf(const Rules& rules, Cell at, Cell corner, const Quarry& quarry, const Senses& senses, Cell stop) {
    const Cell facing = rules.upOverflow && quarry.facing == Direction::Up ? Cell{-1, -1} : offset(quarry.facing);
    return {quarry.player, facing, at, corner, quarry.hunter.value_or(at), quarry.dotsLeft, senses, stop};
}

Quarry quarryIn(const Board& board, const GameState& state, Cell at) {
    const Player& player = nearestPlayer(board, state, at);
    Quarry quarry{board.square(player.tile).cell, player.facing, {}, state.dots.left()};
    if (board.firstHunter() >= 0)
        quarry.hunter = board.square(state.ghostSlots[board.firstHunter()].tile).cell;
    return quarry;
}

bool isChasing(const Stage& stage, const GameState& state, int ghost) {
    return state.waves.wave() == Wave::Chase || state.dots.left() < stage.rules.relentlessDots ||
           elroyOf(stage, state, ghost) != Elroy::Off;
}

AimResult aimOf(const Stage& stage, const GameState& state, int ghost, AimWorking* working) {
    const Board& board = *stage.board;
    const BoardGhost& spec = board.ghosts()[ghost];
    const Ghost& actor = state.ghostSlots[ghost];
    const AimRule& rule = isChasing(stage, state, ghost) ? spec.chase : spec.scatter;
    const Senses senses = board.usesFormat3() ? sensesOf(board, state, ghost) : Senses();
    const Cell stop = spec.patrol.empty() ? spec.corner : spec.patrol[actor.nextStop];
    const Cell at = board.square(actor.tile).cell;
    return rule.aim(aimInputsOf(stage.rules, at, spec.corner, quarryIn(board, state, at), senses, stop), working);
}

} // namespace mw
