#include "engine/sim/targets.h"

#include "engine/sim/player.h"

namespace mw {
namespace {

bool isLooking(const BoardGhost& spec, const Ghost& ghost) {
    return spec.sight > 0 && ghost.status == GhostStatus::Roaming;
}

} // namespace

AimInputs aimInputsOf(const Rules& rules, Cell at, Cell corner, const TargetInputs& inputs, const Senses& senses,
                      Cell stop) {
    const Cell facing = rules.upOverflow && inputs.facing == Direction::Up ? Cell{-1, -1} : offset(inputs.facing);
    return {inputs.player, facing, at, corner, inputs.hunter.value_or(at), inputs.dotsLeft, senses, stop};
}

TargetInputs targetInputsOf(const Board& board, const GameState& state, Cell at) {
    const Player& player = nearestPlayer(board, state, at);
    TargetInputs inputs{board.square(player.tile).cell, player.facing, {}, state.dots.left()};
    if (board.firstHunter() >= 0)
        inputs.hunter = board.square(state.ghostSlots[board.firstHunter()].tile).cell;
    return inputs;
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
    return rule.aim(aimInputsOf(stage.rules, at, spec.corner, targetInputsOf(board, state, at), senses, stop), working);
}

int beamLength(const Maze& maze, Cell from, Direction facing, int most, SignalSet on) {
    for (int length = 1; length <= most; ++length) {
        const Cell cell = from + offset(facing) * length;
        if (!maze.contains(cell) || !canWalk(Walker::Ghost, maze[cell]))
            return length - 1;
        if (portalOf(maze[cell]) || !canStep(Walker::Ghost, Tile::Floor, maze[cell], facing, on))
            return length;
    }
    return most;
}

int beamLength(const Board& board, const GameState& state, int ghost) {
    const BoardGhost& spec = board.ghosts()[ghost];
    const Ghost& actor = state.ghostSlots[ghost];
    if (!isLooking(spec, actor))
        return 0;
    return beamLength(board.maze(), board.square(actor.tile).cell, actor.facing, spec.sight, state.signalsOn);
}

[[gnu::noinline]] bool sees(const Board& board, const GameState& state, int ghost) {
    const BoardGhost& spec = board.ghosts()[ghost];
    const Ghost& actor = state.ghostSlots[ghost];
    if (!isLooking(spec, actor))
        return false;
    const Cell from = board.square(actor.tile).cell;
    return std::ranges::any_of(state.players(), [&](const Player& player) {
        const Cell apart = board.square(player.tile).cell - from;
        const int tiles = std::abs(apart.x + apart.y);
        return !player.isDown() && tiles <= spec.sight && apart == offset(actor.facing) * tiles &&
               beamLength(board.maze(), from, actor.facing, tiles, state.signalsOn) == tiles;
    });
}

Senses sensesOf(const Board& board, const GameState& state, int ghost) {
    Senses senses{
        .sees = sees(board, state, ghost), .seconds = state.lifeTicks / ticksPerSecond, .signalsOn = state.signalsOn};
    if (const Ticks sawAt = senses.sees ? state.lifeTicks : state.ghostSlots[ghost].sawAt; sawAt >= 0)
        senses.secondsUnseen = (state.lifeTicks - sawAt) / ticksPerSecond;
    return senses;
}

bool watchForPlayer(const Board& board, GameState& state) {
    const Cell player = board.square(state.player().tile).cell;
    bool isNews = false;
    for (unsigned rest = board.lookers(); rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        Ghost& ghost = state.ghostSlots[index];
        const Cell cell = board.square(ghost.tile).cell;
        if ((cell.x != player.x && cell.y != player.y && state.playerCount == 1) || !sees(board, state, index))
            [[likely]]
            continue;
        if (!ghost.frightened && (ghost.sawAt < 0 || state.lifeTicks - ghost.sawAt > ticksPerSecond)) {
            ghost.spottedAt = state.lifeTicks;
            isNews = true;
        }
        ghost.sawAt = state.lifeTicks;
    }
    return isNews;
}

bool isInLight(const Stage& stage, const GameState& state, Cell cell) {
    const int radius = stage.rules.light;
    return radius == 0 ||
           distanceSquared(cell, stage.board->square(nearestPlayer(*stage.board, state, cell).tile).cell) <=
               radius * radius;
}

} // namespace mw
