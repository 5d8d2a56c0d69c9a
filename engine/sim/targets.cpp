#include "engine/sim/targets.h"

namespace mw {

Cell aheadOfPlayer(const Rules& rules, const Quarry& quarry, int lead) {
    const bool overflows = rules.upOverflow && quarry.facing == Direction::Up;
    return quarry.player + (overflows ? Cell{-1, -1} : offset(quarry.facing)) * lead;
}

Cell chaseTarget(const Rules& rules, Personality personality, Cell at, Cell corner, const Quarry& quarry) {
    switch (personality) {
    case Personality::Hunter:
        break;
    case Personality::Ambusher:
        return aheadOfPlayer(rules, quarry, rules.ambusherLead);
    case Personality::Flanker:
        return aheadOfPlayer(rules, quarry, rules.flankerPivot) * 2 - quarry.hunter.value_or(at);
    case Personality::Wanderer:
        if (distanceSquared(at, quarry.player) < rules.shyRadius * rules.shyRadius + (rules.shyAtRadius ? 1 : 0))
            return corner;
        break;
    }
    return quarry.player;
}

Quarry quarryIn(const Board& board, const GameState& state) {
    Quarry quarry{board.square(state.player.tile).cell, state.player.facing};
    if (board.firstHunter() >= 0)
        quarry.hunter = board.square(state.ghostSlots[board.firstHunter()].tile).cell;
    return quarry;
}

bool isChasing(const Stage& stage, const GameState& state, int ghost) {
    return state.waves.wave() == Wave::Chase || state.dots.left() < stage.rules.relentlessDots ||
           elroyOf(stage, state, ghost) != Elroy::Off;
}

Cell targetOf(const Stage& stage, const GameState& state, int ghost, const Quarry& quarry) {
    const BoardGhost& seat = stage.board->ghosts()[ghost];
    if (!isChasing(stage, state, ghost))
        return seat.corner;
    return chaseTarget(stage.rules, seat.personality, stage.board->square(state.ghostSlots[ghost].tile).cell,
                       seat.corner, quarry);
}

} // namespace mw
