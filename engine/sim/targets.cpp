#include "engine/sim/targets.h"

namespace mw {

AimInputs aimInputsOf(const Rules& rules, Cell at, Cell corner, const Quarry& quarry) {
    const Cell facing = rules.upOverflow && quarry.facing == Direction::Up ? Cell{-1, -1} : offset(quarry.facing);
    return {quarry.player, facing, at, corner, quarry.hunter.value_or(at), quarry.dotsLeft};
}

Quarry quarryIn(const Board& board, const GameState& state) {
    Quarry quarry{board.square(state.player.tile).cell, state.player.facing, {}, state.dots.left()};
    if (board.firstHunter() >= 0)
        quarry.hunter = board.square(state.ghostSlots[board.firstHunter()].tile).cell;
    return quarry;
}

bool isChasing(const Stage& stage, const GameState& state, int ghost) {
    return state.waves.wave() == Wave::Chase || state.dots.left() < stage.rules.relentlessDots ||
           elroyOf(stage, state, ghost) != Elroy::Off;
}

std::optional<Cell> aimOf(const Stage& stage, const GameState& state, int ghost, const Quarry& quarry) {
    const BoardGhost& spec = stage.board->ghosts()[ghost];
    const Ghost& actor = state.ghostSlots[ghost];
    if (!spec.patrol.empty())
        return spec.patrol[actor.nextStop];
    const AimRule& rule = isChasing(stage, state, ghost) ? spec.chase : spec.scatter;
    return rule.target(aimInputsOf(stage.rules, stage.board->square(actor.tile).cell, spec.corner, quarry));
}

Cell targetOf(const Stage& stage, const GameState& state, int ghost, const Quarry& quarry) {
    return aimOf(stage, state, ghost, quarry).value_or(stage.board->square(state.ghostSlots[ghost].tile).cell);
}

} // namespace mw
