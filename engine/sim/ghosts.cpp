#include "engine/sim/ghosts.h"

#include "engine/sim/motion.h"
#include "engine/sim/player.h"
#include "engine/sim/targets.h"

#include <utility>

namespace mw {
namespace {

/// The first of the exits with the least cost.
template <typename Cost>
Direction cheapestExit(Exits exits, Cost costOf) {
    Direction best = Direction::None;
    int least = std::numeric_limits<int>::max();
    for (const Direction exit : exits) {
        if (const int cost = costOf(exit); cost < least) {
            least = cost;
            best = exit;
        }
    }
    return best;
}

Direction clockwiseExit(Exits exits, Random& random) {
    // allDirections runs counterclockwise.
    auto place = static_cast<std::size_t>(random.below(allDirections.size()));
    while (!exits.has(allDirections[place]))
        place = (place + allDirections.size() - 1) % allDirections.size();
    return allDirections[place];
}

constexpr Speed eyesSpeed = 160;
constexpr Speed houseSpeed = 40;

Speed roamingSpeed(const Stage& stage, const GameState& state, const Square& square, const Ghost& ghost, int index) {
    if (square.tile == Tile::Tunnel) [[unlikely]]
        return stage.tuning.ghostTunnelSpeed;
    if (ghost.frightened)
        return stage.tuning.ghostFrightSpeed;
    return huntingSpeed(stage, state, index);
}

/// Empty for a ghost that has no loop to lose, and in a recording from before patrols kept to theirs.
std::span<const Exits> strayExitsIn(const Stage& stage, int index) {
    return stage.rulesVersion >= loopKeepingRules ? stage.board->ghosts()[index].strayExits : std::span<const Exits>();
}

/// The exit that a scattering or chasing ghost takes, of several.
Direction exitTowards(const Stage& stage, TileIndex tile, Exits exits, Cell target, SignalSet on) {
    if (stage.rules.steering == Steering::ShortestPath)
        return shortestPathExit(*stage.board, tile, exits, target, on);
    // Not the wrapped neighbor: across a seam the next tile counts as lying just outside the edge.
    const Cell at = stage.board->square(tile).cell;
    return cheapestExit(exits, [&](Direction exit) { return distanceSquared(at + offset(exit), target); });
}

/// The exit that a frightened ghost takes, of several.
Direction frightenedExit(const Stage& stage, GameState& state, TileIndex tile, Exits exits) {
    if (stage.rules.frightened == FrightSteering::Random)
        return anyExit(exits, state.random);
    if (stage.rules.frightened == FrightSteering::Clockwise)
        return clockwiseExit(exits, state.random);
    const Cell at = stage.board->square(tile).cell;
    const Cell player = stage.board->square(nearestPlayer(*stage.board, state, at).tile).cell;
    return cheapestExit(exits, [&](Direction exit) { return -distanceSquared(at + offset(exit), player); });
}

[[gnu::noinline]] Direction chooseAmong(Exits exits, const Stage& stage, GameState& state, int index, TileIndex tile) {
    if (state.ghostSlots[index].frightened)
        return frightenedExit(stage, state, tile, exits);
    const AimResult aim = aimOf(stage, state, index);
    if (aim.kind == AimResult::Kind::Random)
        return anyExit(exits, state.random);
    if (aim.kind == AimResult::Kind::Patrol)
        return shortestPathExit(*stage.board, tile, exits, aim.cell, state.signalsOn, strayExitsIn(stage, index));
    return exitTowards(stage, tile, exits, aim.cell, state.signalsOn);
}

Exits allowedExits(const Square& square, const Ghost& ghost, Direction arrivedFacing, SignalSet on) {
    return ghost.frightened ? onwardExits(square, arrivedFacing, on) : huntingExits(square, arrivedFacing, on);
}

/// Direction::None on a tile with no way out.
Direction chooseExit(const Stage& stage, GameState& state, int index, TileIndex tile, Direction arrivedFacing) {
    const Exits exits =
        allowedExits(stage.board->square(tile), state.ghostSlots[index], arrivedFacing, state.signalsOn);
    return exits.isSingle() || exits.empty() ? exits.first() : chooseAmong(exits, stage, state, index, tile);
}

/// The way that a person wants, if a ghost may take it. Otherwise straight on, or round the corner.
[[gnu::noinline]] Direction steeredExit(const Square& square, const GameState& state, Ghost& ghost) {
    const Exits exits = allowedExits(square, ghost, ghost.facing, state.signalsOn);
    if (exits.has(ghost.wanted))
        return std::exchange(ghost.wanted, Direction::None);
    return exits.has(ghost.facing) ? ghost.facing : exits.first();
}

/// A stop on a portal is passed at either end.
[[gnu::noinline]] void passPatrolStop(const Board& board, const std::vector<Cell>& patrol, Ghost& ghost) {
    const Square& square = board.square(ghost.tile);
    const auto isHere = [&](Cell stop) { return stop == square.cell || stop == board.square(square.twin).cell; };
    for (std::size_t passed = 0; passed < patrol.size() && isHere(patrol[ghost.nextStop]); ++passed)
        ghost.nextStop = (ghost.nextStop + 1) % static_cast<int>(patrol.size());
}

/// A patrol takes no exit that loses its loop, even in fright. It sooner turns back, or waits for a gate to open.
[[gnu::noinline]] Direction exitOnLoop(const Stage& stage, GameState& state, int index, Direction reversal) {
    const Ghost& ghost = state.ghostSlots[index];
    const Square& square = stage.board->square(ghost.tile);
    const Exits stray = strayExitsIn(stage, index)[ghost.tile];
    if (reversal != Direction::None && !stray.has(reversal))
        return reversal;
    Exits exits = allowedExits(square, ghost, ghost.facing, state.signalsOn).without(stray);
    if (exits.empty())
        exits = square.ghostExitsWith(state.signalsOn).without(stray);
    return exits.count() < 2 ? exits.first() : chooseAmong(exits, stage, state, index, ghost.tile);
}

/// Direction::None while a gate outside the door is shut.
[[gnu::noinline]] Direction exitFromHouse(const Board& board, TileIndex tile, SignalSet on) {
    const Square& square = board.square(tile);
    const std::vector<int>& steps = board.outOfHouse().values();
    for (const Direction way : allDirections)
        if (const int left = steps[square.neighbor(way)];
            left < steps[tile] && (left > 0 || square.ghostExitsWith(on).has(way)))
            return way;
    return Direction::None;
}

Direction roamingExit(const Stage& stage, GameState& state, int index) {
    Ghost& ghost = state.ghostSlots[index];
    const Square& square = stage.board->square(ghost.tile);
    Direction exit = std::exchange(ghost.plannedExit, Direction::None);
    if (square.isBesideGate() && !square.ghostExitsWith(state.signalsOn).has(exit)) [[unlikely]]
        exit = Direction::None;
    if (std::exchange(ghost.reversesAtCenter, false) &&
        square.ghostExitsWith(state.signalsOn).has(opposite(ghost.facing)))
        exit = opposite(ghost.facing);
    if (ghost.isSteered)
        return exit != Direction::None ? exit : steeredExit(square, state, ghost);
    const std::vector<Cell>& patrol = stage.board->ghosts()[index].patrol;
    if (!patrol.empty()) {
        passPatrolStop(*stage.board, patrol, ghost);
        if (!strayExitsIn(stage, index).empty() && aimOf(stage, state, index).kind == AimResult::Kind::Patrol)
            return exitOnLoop(stage, state, index, exit);
    }
    if (exit == Direction::None)
        exit = chooseExit(stage, state, index, ghost.tile, ghost.facing);
    // A patrol decides at each center, since its next stop may be the next tile.
    if (stage.rules.decide == Decide::OneAhead && exit != Direction::None && patrol.empty())
        ghost.plannedExit = chooseExit(stage, state, index, stage.board->after(ghost.tile, exit), exit);
    return exit;
}

[[gnu::noinline, gnu::flatten]] void passCenter(const Stage& stage, GameState& state, int index) {
    Ghost& ghost = state.ghostSlots[index];
    if (const Direction exit = exitFromCenter(stage, state, index); exit != Direction::None)
        ghost.facing = exit;
    else
        ghost.along = 0;
}

/// The tick of a ghost that re-forms, sleeps or is gone. A steered ghost does not sleep.
[[gnu::noinline]] void rest(const Board& board, GameState& state, int index) {
    Ghost& ghost = state.ghostSlots[index];
    const Square& square = board.square(ghost.tile);
    const int apart = distanceSquared(square.cell, board.square(nearestPlayer(board, state, square.cell).tile).cell);
    if (ghost.status == GhostStatus::Reforming) {
        ghost.reformLeft = std::max(ghost.reformLeft - 1, 0);
        if (ghost.reformLeft == 0 && apart > 0)
            ghost.status = GhostStatus::Roaming;
    } else if (const int radius = board.ghosts()[index].wakesWithin;
               ghost.status == GhostStatus::Asleep &&
               (ghost.frightened || ghost.isSteered || apart <= radius * radius)) {
        ghost.status = GhostStatus::Roaming;
        if (isIndoors(square.tile))
            sendDown(board, board.outOfHouse(), ghost, GhostStatus::Leaving);
    }
}

/// Compiled twice, so that plain ghosts pay nothing for own speeds.
template <bool hasOwnSpeeds>
void moveEachGhost(const Stage& stage, GameState& state, GhostMoves& moves) {
    const std::span squares = stage.board->squares();
    const TileIndex firstPlayer = state.player().tile;
    unsigned pastEdge = 0;
    for (int index = 0, count = state.ghostCount; index < count; ++index) {
        Ghost& ghost = state.ghostSlots[index];
        const Length before = ghost.along;
        if (ghost.status == GhostStatus::Roaming) [[likely]] {
            const Speed speed = roamingSpeed(stage, state, squares[ghost.tile], ghost, index);
            ghost.along += hasOwnSpeeds ? ownSpeed(stage.board->ghosts()[index], speed) : speed;
        } else if (ghost.status == GhostStatus::Waiting) {
            continue;
        } else if (ghost.status >= GhostStatus::Reforming) [[unlikely]] {
            moves.mayMeetFirst = true;
            rest(*stage.board, state, index);
            continue;
        } else {
            ghost.along += ghost.status == GhostStatus::Eyes ? eyesSpeed : houseSpeed;
        }
        if (before <= 0 && ghost.along >= 0) [[unlikely]] {
            moves.from[index] = ghost.tile;
            if (jumpIfPortal(squares[ghost.tile], ghost)) {
                moves.moved |= 1U << index;
                moves.mayMeetFirst = true;
            }
            if (ghost.along > 0)
                passCenter(stage, state, index);
        }
        if (ghost.tile == firstPlayer) [[unlikely]]
            moves.mayMeetFirst = true;
        if (ghost.along >= halfTile && isPastEdge(ghost)) [[unlikely]]
            pastEdge |= 1U << index;
    }

    // Tiles change only after every choice is made, so that the flanker sees the same hunter in any list order.
    moves.moved |= pastEdge;
    for (; pastEdge != 0; pastEdge &= pastEdge - 1) {
        const int index = std::countr_zero(pastEdge);
        Ghost& ghost = state.ghostSlots[index];
        moves.from[index] = ghost.tile;
        if (ghost.status == GhostStatus::Eyes)
            enterNextTile(*stage.board, ghost);
        else if (!crossEdge(*stage.board, ghost, state.signalsOn))
            ghost.plannedExit = Direction::None;
        moves.mayMeetFirst |= ghost.tile == firstPlayer;
    }
}

void reverseGhost(const Rules& rules, Ghost& ghost, bool mayTurnAtOnce) {
    if (ghost.status != GhostStatus::Roaming)
        return;
    ghost.plannedExit = Direction::None;
    if (rules.reversal == Reversal::NextCenter)
        ghost.reversesAtCenter = true;
    else if (ghost.along == 0)
        ghost.reversesAtCenter = !ghost.reversesAtCenter;
    else if (mayTurnAtOnce)
        turnRound(ghost);
}

} // namespace

Direction anyExit(Exits exits, Random& random) {
    for (int skipped = random.below(exits.count()); skipped > 0; --skipped)
        ++exits;
    return exits.first();
}

[[gnu::noinline]] Direction downhill(const Board& board, const DistanceField& field, TileIndex tile) {
    return std::ranges::min(allDirections, {}, [&](Direction way) { return field.values()[board.after(tile, way)]; });
}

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
            return exitFromHouse(board, ghost.tile, state.signalsOn);
        ghost.status = GhostStatus::Roaming;
    }
    return roamingExit(stage, state, index);
}

void moveGhosts(const Stage& stage, GameState& state, GhostMoves& moves) {
    stage.board->hasOwnSpeeds() ? moveEachGhost<true>(stage, state, moves) : moveEachGhost<false>(stage, state, moves);
}

GhostMask ghostsMeeting(const Rules& rules, const GameState& state, const GhostMoves& moves, const Player& player,
                        TileIndex wasOn) {
    unsigned met = 0;
    for (int index = 0, count = state.ghostCount; index < count; ++index)
        if (state.ghostSlots[index].tile == player.tile) [[unlikely]]
            met |= 1U << index;
    for (unsigned rest = wasOn != player.tile && !rules.passThrough ? moves.moved : 0; rest != 0; rest &= rest - 1)
        if (const int index = std::countr_zero(rest);
            moves.from[index] == player.tile && state.ghostSlots[index].tile == wasOn)
            met |= 1U << index;
    return static_cast<GhostMask>(met);
}

[[gnu::noinline]] void reverseRoamingGhosts(const Stage& stage, GameState& state, ReversalCause cause) {
    for (int index = 0; index < state.ghostCount; ++index) {
        Ghost& ghost = state.ghostSlots[index];
        const bool heedsWaves = stage.board->ghosts()[index].heedsWaves && !ghost.isSteered;
        const Square& square = stage.board->square(ghost.tile);
        // Back through a portal, a patrol might find no way to its loop.
        const bool wouldStray = !strayExitsIn(stage, index).empty() && !ghost.isSteered && ghost.along < 0 &&
                                portalOf(stage.board->square(square.neighbor(opposite(ghost.facing))).tile);
        if (heedsWaves || cause == ReversalCause::Energizer)
            reverseGhost(stage.rules, ghost, canTurnRound(square, ghost) && !wouldStray);
    }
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
