#pragma once

#include "engine/sim/board.h"
#include "engine/sim/state.h"

// How any actor moves along the grid. No speed reaches half a tile a tick, so a tick crosses at most one center or
// edge.
namespace mw {

/// Whether a direction leads to higher coordinates.
constexpr bool isAscending(Direction direction) {
    return direction >= Direction::Down;
}

/// An edge belongs to the higher tile, so moving down or right enters a tile on its edge, and up or left just after.
constexpr bool isPastEdge(const Actor& actor) {
    return actor.along >= halfTile + (isAscending(actor.facing) ? 0 : 1);
}

inline void enterNextTile(const Board& board, Actor& actor) {
    actor.tile = board.square(actor.tile).neighbor(actor.facing);
    actor.along -= tileLength;
    actor.hasJumped = false;
}

/// For an actor that has come to the center of `square`. True if that is a portal, and took it to the twin.
inline bool jumpIfPortal(const Square& square, Actor& actor) {
    if (square.twin == actor.tile || actor.hasJumped) [[likely]]
        return false;
    actor.tile = square.twin;
    actor.hasJumped = true;
    return true;
}

/// Between centers, whether no arrow forbids it: the actor's own, or that of the tile it has just left.
inline bool canTurnRound(const Square& square, const Actor& actor) {
    return actor.along > 0 ? square.tile != arrowTile(actor.facing) : square.ghostExits.has(opposite(actor.facing));
}

constexpr void turnRound(Actor& actor) {
    actor.facing = opposite(actor.facing);
    actor.along = -actor.along;
}

/// Whether an actor is past its tile's center, on its way to a gate that has since shut.
inline bool facesShutGate(const Square& square, const Actor& actor, SignalSet on) {
    return square.isBesideGate() && actor.along > 0 && square.shutWith(on).has(actor.facing);
}

/// For a ghost or a fruit that has come to the edge of its tile. False if a gate has shut there, and turned it round.
inline bool crossEdge(const Board& board, Actor& actor, SignalSet on) {
    if (board.hasMovingGates() && facesShutGate(board.square(actor.tile), actor, on)) [[unlikely]] {
        actor.along = halfTile - 1;
        turnRound(actor);
        return false;
    }
    enterNextTile(board, actor);
    return true;
}

inline Actor actorAt(const Maze& maze, Spot spot, Direction facing) {
    const Cell apart = spot.cell() - spot.lowerCell();
    facing = facingInPlay(spot, facing);
    const Length fromCenter = (apart.x + apart.y) * halfTile;
    return {maze.indexOf(spot.cell()), isAscending(facing) ? -fromCenter : fromCenter, facing,
            fromCenter == 0 && portalOf(maze[spot.cell()])};
}

} // namespace mw
