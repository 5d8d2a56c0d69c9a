#include "engine/sim/ghosts.h"

#include "engine/sim/motion.h"
#include "engine/sim/steering.h"
#include "engine/sim/targets.h"

#include <utility>

namespace mw {
namespace {

constexpr Speed eyesSpeed = 160;
constexpr Speed houseSpeed = 40;

Speed roamingSpeed(const Stage& stage, const GameState& state, const Ghost& ghost, int index) {
    if (stage.board->square(ghost.tile).tile == Tile::Tunnel) [[unlikely]]
        return stage.tuning.ghostTunnelSpeed;
    if (ghost.frightened)
        return stage.tuning.ghostFrightSpeed;
    return huntingSpeed(stage, state, index);
}

/// Direction::None on a tile with no way out.
Direction chooseExit(const Stage& stage, GameState& state, int index, TileIndex tile, Direction arrivedFacing) {
    const Square& square = stage.board->square(tile);
    const bool frightened = state.ghostSlots[index].frightened;
    const Exits exits = frightened ? onwardExits(square, arrivedFacing) : huntingExits(square, arrivedFacing);
    if (exits.isSingle() || exits.empty())
        return exits.first();
    if (frightened)
        return frightenedExit(stage, state, tile, exits);
    return exitTowards(stage, tile, exits, targetOf(stage, state, index, quarryIn(*stage.board, state)));
}

Direction roamingExit(const Stage& stage, GameState& state, int index) {
    Ghost& ghost = state.ghostSlots[index];
    const Square& square = stage.board->square(ghost.tile);
    Direction exit = std::exchange(ghost.plannedExit, Direction::None);
    if (std::exchange(ghost.reversesAtCenter, false) && square.ghostExits.has(opposite(ghost.facing)))
        exit = opposite(ghost.facing);
    if (exit == Direction::None)
        exit = chooseExit(stage, state, index, ghost.tile, ghost.facing);
    if (stage.rules.decide == Decide::OneAhead && exit != Direction::None)
        ghost.plannedExit = chooseExit(stage, state, index, square.neighbor(exit), exit);
    return exit;
}

} // namespace

Direction exitFromCenter(const Stage& stage, GameState& state, int index) {
    const Board& board = *stage.board;
    Ghost& ghost = state.ghostSlots[index];
    if (ghost.status == GhostStatus::Eyes) {
        const DistanceField& toHome = board.ghosts()[index].toHome;
        if (toHome.values()[ghost.tile] != 0)
            return downhill(board, toHome, ghost.tile);
        const bool indoors = isIndoors(board.square(ghost.tile).tile);
        ghost.status = indoors ? GhostStatus::Leaving : GhostStatus::Reforming;
        ghost.reformLeft = indoors ? 0 : reformTicks;
        return Direction::None;
    }
    if (ghost.status == GhostStatus::Leaving) {
        if (isIndoors(board.square(ghost.tile).tile))
            return downhill(board, board.outOfHouse(), ghost.tile);
        ghost.status = GhostStatus::Roaming;
    }
    return roamingExit(stage, state, index);
}

namespace {

void passCenter(const Stage& stage, GameState& state, int index) {
    Ghost& ghost = state.ghostSlots[index];
    if (const Direction exit = exitFromCenter(stage, state, index); exit != Direction::None)
        ghost.facing = exit;
    else
        ghost.along = 0;
}

void reform(Ghost& ghost, const Player& player) {
    if (ghost.reformLeft > 0)
        --ghost.reformLeft;
    if (ghost.reformLeft == 0 && ghost.tile != player.tile)
        ghost.status = GhostStatus::Roaming;
}

} // namespace

GhostMask moveGhosts(const Stage& stage, GameState& state, TileIndex playerWasOn) {
    const TileIndex playerTile = state.player.tile;
    unsigned met = 0;
    unsigned pastEdge = 0;
    for (int index = 0; index < state.ghostCount; ++index) {
        Ghost& ghost = state.ghostSlots[index];
        const Length before = ghost.along;
        if (ghost.status == GhostStatus::Roaming) [[likely]] {
            ghost.along += roamingSpeed(stage, state, ghost, index);
        } else if (ghost.status == GhostStatus::Waiting) {
            continue;
        } else if (ghost.status == GhostStatus::Reforming) {
            reform(ghost, state.player);
            continue;
        } else {
            ghost.along += ghost.status == GhostStatus::Eyes ? eyesSpeed : houseSpeed;
        }
        if (before <= 0 && ghost.along > 0) [[unlikely]]
            passCenter(stage, state, index);
        if (ghost.along >= halfTile && isPastEdge(ghost)) [[unlikely]]
            pastEdge |= 1U << index;
        else if (ghost.tile == playerTile) [[unlikely]]
            met |= 1U << index;
    }

    // Tiles change only after every choice is made, so that the flanker sees the same hunter in any list order.
    for (; pastEdge != 0; pastEdge &= pastEdge - 1) {
        const int index = std::countr_zero(pastEdge);
        Ghost& ghost = state.ghostSlots[index];
        const bool leavesPlayer = ghost.tile == playerTile;
        enterNextTile(*stage.board, ghost);
        if (ghost.tile == playerTile || (leavesPlayer && ghost.tile == playerWasOn && !stage.rules.passThrough))
            met |= 1U << index;
    }
    return static_cast<GhostMask>(met);
}

void reverseRoamingGhosts(const Rules& rules, GameState& state) {
    for (Ghost& ghost : state.ghosts()) {
        if (ghost.status != GhostStatus::Roaming)
            continue;
        ghost.plannedExit = Direction::None;
        if (rules.reversal == Reversal::NextCenter)
            ghost.reversesAtCenter = true;
        else if (ghost.along == 0)
            ghost.reversesAtCenter = !ghost.reversesAtCenter;
        else
            turnRound(ghost);
    }
}

void sendDown(const Board& board, const DistanceField& field, Ghost& ghost, GhostStatus status) {
    ghost.status = status;
    ghost.reversesAtCenter = false;
    ghost.plannedExit = Direction::None;
    if (ghost.along == 0)
        return;
    const bool leavingOwnTile = ghost.along > 0;
    const TileIndex other = board.square(ghost.tile).neighbor(leavingOwnTile ? ghost.facing : opposite(ghost.facing));
    const bool otherIsBetter = field.values()[other] < field.values()[ghost.tile];
    if (otherIsBetter != leavingOwnTile)
        turnRound(ghost);
}

} // namespace mw
