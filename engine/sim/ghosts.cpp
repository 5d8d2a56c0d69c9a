#include "engine/sim/ghosts.h"

#include "engine/sim/motion.h"
#include "engine/sim/steering.h"
#include "engine/sim/targets.h"

#include <utility>

namespace mw {
namespace {

constexpr Speed eyesSpeed = 160;
constexpr Speed houseSpeed = 40;

Speed roamingSpeed(const Stage& stage, const GameState& state, const Square& square, const Ghost& ghost, int index) {
    if (square.tile == Tile::Tunnel) [[unlikely]]
        return stage.tuning.ghostTunnelSpeed;
    if (ghost.frightened)
        return stage.tuning.ghostFrightSpeed;
    return huntingSpeed(stage, state, index);
}

/// Direction::None on a tile with no way out.
Direction chooseExit(const Stage& stage, GameState& state, int index, TileIndex tile, Direction arrivedFacing) {
    const Square& square = stage.board->square(tile);
    const bool frightened = state.ghostSlots[index].frightened;
    const Exits exits =
        frightened ? onwardExits(square, arrivedFacing, state.keys) : huntingExits(square, arrivedFacing, state.keys);
    if (exits.isSingle() || exits.empty())
        return exits.first();
    if (frightened)
        return frightenedExit(stage, state, tile, exits);
    return exitTowards(stage, tile, exits, targetOf(stage, state, index, quarryIn(*stage.board, state)), state.keys);
}

/// Direction::None while a lock outside the door is shut.
Direction exitFromHouse(const Board& board, TileIndex tile, KeySet keys) {
    const Square& square = board.square(tile);
    const std::vector<int>& steps = board.outOfHouse().values();
    for (const Direction way : allDirections)
        if (const int left = steps[square.neighbor(way)];
            left < steps[tile] && (left > 0 || square.ghostExitsWith(keys).has(way)))
            return way;
    return Direction::None;
}

Direction roamingExit(const Stage& stage, GameState& state, int index) {
    Ghost& ghost = state.ghostSlots[index];
    const Square& square = stage.board->square(ghost.tile);
    Direction exit = std::exchange(ghost.plannedExit, Direction::None);
    if (std::exchange(ghost.reversesAtCenter, false) && square.ghostExitsWith(state.keys).has(opposite(ghost.facing)))
        exit = opposite(ghost.facing);
    if (exit == Direction::None)
        exit = chooseExit(stage, state, index, ghost.tile, ghost.facing);
    if (stage.rules.decide == Decide::OneAhead && exit != Direction::None)
        ghost.plannedExit = chooseExit(stage, state, index, stage.board->after(ghost.tile, exit), exit);
    return exit;
}

} // namespace

Direction exitFromCenter(const Stage& stage, GameState& state, int index) {
    const Board& board = *stage.board;
    Ghost& ghost = state.ghostSlots[index];
    if (ghost.status == GhostStatus::Eyes) {
        const DistanceField& toHome = board.ghosts()[index].toHome;
        // A portal into a closed room leaves no way home. Then it re-forms where it is.
        if (const int steps = toHome.values()[ghost.tile]; steps != 0 && steps != unreachable)
            return downhill(board, toHome, ghost.tile);
        const bool indoors = isIndoors(board.square(ghost.tile).tile);
        ghost.status = indoors ? GhostStatus::Leaving : GhostStatus::Reforming;
        ghost.reformLeft = indoors ? 0 : reformTicks;
        return Direction::None;
    }
    if (ghost.status == GhostStatus::Leaving) {
        if (isIndoors(board.square(ghost.tile).tile))
            return exitFromHouse(board, ghost.tile, state.keys);
        ghost.status = GhostStatus::Roaming;
    }
    return roamingExit(stage, state, index);
}

namespace {

[[gnu::noinline]] void passCenter(const Stage& stage, GameState& state, int index) {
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
    const std::span squares = stage.board->squares();
    const TileIndex playerTile = state.player.tile;
    const auto swapsWithPlayer = [&](TileIndex from, TileIndex to) {
        return from == playerTile && to == playerWasOn && !stage.rules.passThrough;
    };
    unsigned met = 0;
    unsigned pastEdge = 0;
    for (int index = 0, count = state.ghostCount; index < count; ++index) {
        Ghost& ghost = state.ghostSlots[index];
        const Length before = ghost.along;
        if (ghost.status == GhostStatus::Roaming) [[likely]] {
            ghost.along += roamingSpeed(stage, state, squares[ghost.tile], ghost, index);
        } else if (ghost.status == GhostStatus::Waiting) {
            continue;
        } else if (ghost.status == GhostStatus::Reforming) {
            reform(ghost, state.player);
            continue;
        } else {
            ghost.along += ghost.status == GhostStatus::Eyes ? eyesSpeed : houseSpeed;
        }
        if (before <= 0 && ghost.along >= 0) [[unlikely]] {
            const TileIndex left = ghost.tile;
            if (jumpIfPortal(squares[left], ghost) && swapsWithPlayer(left, ghost.tile))
                met |= 1U << index;
            if (ghost.along > 0)
                passCenter(stage, state, index);
        }
        if (ghost.along >= halfTile && isPastEdge(ghost)) [[unlikely]]
            pastEdge |= 1U << index;
        else if (ghost.tile == playerTile) [[unlikely]]
            met |= 1U << index;
    }

    // Tiles change only after every choice is made, so that the flanker sees the same hunter in any list order.
    for (; pastEdge != 0; pastEdge &= pastEdge - 1) {
        const int index = std::countr_zero(pastEdge);
        Ghost& ghost = state.ghostSlots[index];
        const TileIndex left = ghost.tile;
        enterNextTile(*stage.board, ghost);
        if (ghost.tile == playerTile || swapsWithPlayer(left, ghost.tile))
            met |= 1U << index;
    }
    return static_cast<GhostMask>(met);
}

namespace {

template <typename MayTurn>
void reverseGhostsThat(const Rules& rules, GameState& state, MayTurn mayTurn) {
    for (Ghost& ghost : state.ghosts()) {
        if (ghost.status != GhostStatus::Roaming)
            continue;
        ghost.plannedExit = Direction::None;
        if (rules.reversal == Reversal::NextCenter)
            ghost.reversesAtCenter = true;
        else if (ghost.along == 0)
            ghost.reversesAtCenter = !ghost.reversesAtCenter;
        else if (mayTurn(ghost))
            turnRound(ghost);
    }
}

} // namespace

void reverseRoamingGhosts(const Rules& rules, GameState& state) {
    reverseGhostsThat(rules, state, [](const Ghost&) { return true; });
}

[[gnu::noinline]] void reverseRoamingGhosts(const Stage& stage, GameState& state) {
    reverseGhostsThat(stage.rules, state,
                      [&](const Ghost& ghost) { return canTurnRound(stage.board->square(ghost.tile), ghost); });
}

[[gnu::noinline]] void sendDown(const Board& board, const DistanceField& field, Ghost& ghost, GhostStatus status) {
    ghost.status = status;
    ghost.reversesAtCenter = false;
    ghost.plannedExit = Direction::None;
    if (ghost.along == 0)
        return;
    const bool leavingOwnTile = ghost.along > 0;
    const TileIndex other = board.after(ghost.tile, leavingOwnTile ? ghost.facing : opposite(ghost.facing));
    const TileIndex own = ghost.hasJumped ? ghost.tile : board.square(ghost.tile).twin;
    const bool otherIsBetter = field.values()[other] < field.values()[own];
    if (otherIsBetter != leavingOwnTile)
        turnRound(ghost);
}

} // namespace mw
