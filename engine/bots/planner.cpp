#include "engine/bots/planner.h"

#include "engine/sim/steering.h"
#include "engine/sim/targets.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

namespace mw {
namespace {

constexpr int finePerTick = 256;
/// By how much a bot wants to be on a tile's center before a ghost enters the tile.
constexpr int safetyMargin = 14 * finePerTick;
constexpr int never = std::numeric_limits<std::int32_t>::max();
/// With less fright left than this, a frightened ghost counts as a hunter.
constexpr Ticks lastOfFright = 72;
constexpr int preyWorth = 8;
constexpr int fruitWorth = 4;

int fineTimeFor(Length way, Speed speed) {
    return way * finePerTick / speed;
}

/// Whether the clock leaves no time for detours. A bot walks two or three tiles for each dot.
bool isHurried(const GameState& state, Speed speed) {
    constexpr int tilesPerDot = 3;
    constexpr Ticks reserve = 10 * ticksPerSecond;
    return state.timeLeft > 0 && state.timeLeft < state.dots.left() * tilesPerDot * tileLength / speed + reserve;
}

/// No walk between the two tiles is shorter.
int fewestSteps(const Board& board, TileIndex from, TileIndex to) {
    if (board.hasPortals())
        return 0;
    const int across = std::abs(board.square(from).cell.x - board.square(to).cell.x);
    const int down = std::abs(board.square(from).cell.y - board.square(to).cell.y);
    return std::min(across, board.maze().width() - across) + std::min(down, board.maze().height() - down);
}

/// A bot knows when it has come too near a sleeper, before it sees it move.
bool sleepsOn(const Situation& situation, int index) {
    const Board& board = *situation.stage.board;
    const Ghost& ghost = situation.ghosts[index];
    const int radius = board.ghosts()[index].wakesWithin;
    return ghost.status == GhostStatus::Asleep &&
           distanceSquared(board.square(ghost.tile).cell, board.square(situation.state.player.tile).cell) >
               radius * radius;
}

bool holdsFruit(const Situation& situation, TileIndex tile) {
    return situation.stage.rules.fruit == FruitMotion::Wandering
               ? tile == situation.state.fruit.walker.tile
               : situation.stage.board->square(tile).tile == Tile::Fruit;
}

bool holdsHunter(const Situation& situation, TileIndex tile) {
    return std::ranges::any_of(situation.ghosts, [&](const Ghost& ghost) {
        return ghost.tile == tile && !ghost.frightened && !ghost.isEaten();
    });
}

} // namespace

void Planner::setBoard(const std::shared_ptr<const Board>& board) {
    m_board = board;
    const std::size_t tiles = board->squares().size();
    m_districts = Districts(*board);
    m_marks.resize(tiles);
    m_moves.resize(tiles);
    m_walked.resize(tiles * (keysOn(*board).bits() + 1));
    m_queue.resize(tiles + 1);
    m_routeQueue.resize(m_walked.size() + 1);
    m_route.clear();
}

void Planner::listMoves(KeySet keys) {
    m_keys = keys;
    for (TileIndex tile = 0; tile < std::ssize(m_moves); ++tile) {
        const Square& square = m_board->square(tile);
        Moves& moves = m_moves[tile];
        moves.isTunnel = square.tile == Tile::Tunnel;
        for (const Direction way : allDirections) {
            moves.after[ordinal(way)] = m_board->after(tile, way);
            moves.ghostExits[ordinal(way)] = isIndoors(square.tile)
                                                 ? Exits().with(downhill(*m_board, m_board->outOfHouse(), tile))
                                                 : onwardExits(square, way, keys);
        }
    }
}

void Planner::prepare(const Situation& situation) {
    const GameState& state = situation.state;
    const bool isNewBoard = m_board != situation.stage.board;
    if (isNewBoard)
        setBoard(situation.stage.board);
    if (isNewBoard || state.keys != m_keys)
        listMoves(state.keys);
    m_here = departureOf(*m_board, state.player);
    m_wanted = m_districts.withDots(state.dots);
    if (m_wanted != 0)
        m_wanted &= m_districts.reachedFrom(m_here, state.keys);
}

inline Exits Planner::prudentExits(TileIndex tile, KeySet keys) const {
    const Exits open = m_board->square(tile).playerExitsWith(keys);
    if (m_wanted == 0)
        return open;
    Exits exits;
    for (const Direction exit : open)
        if ((m_wanted & ~m_districts.reachedFrom(m_moves[tile].after[ordinal(exit)], keys)) == 0)
            exits = exits.with(exit);
    return exits;
}

Planner::Mark& Planner::markOf(TileIndex tile) {
    Mark& mark = m_marks[tile];
    if (mark.plan != m_plan)
        mark = {mark.visit, m_plan, never, false};
    return mark;
}

bool Planner::visitOnce(TileIndex tile) {
    return std::exchange(m_marks[tile].visit, m_visit) != m_visit;
}

void Planner::setScope(const Situation& situation) {
    const GameState& state = situation.state;
    const Habits& habits = situation.habits;
    const Speed speed = situation.stage.tuning.playerSpeed;
    const bool takesDetours = !isHurried(state, speed);
    m_scope.pace = fineTimeFor(tileLength, speed);
    m_scope.horizon = habits.sight * m_scope.pace + safetyMargin;
    const auto isPreyInReach = [&](const Ghost& ghost) {
        return ghost.frightened && fewestSteps(*m_board, ghost.tile, m_here) <= habits.greed;
    };
    const bool hunts =
        takesDetours && state.frightLeft > lastOfFright && std::ranges::any_of(situation.ghosts, isPreyInReach);
    m_scope.huntEnds = hunts ? state.frightLeft * finePerTick : 0;
    m_scope.wantsFruit = takesDetours && state.fruit.left > 0;
    m_scope.detour = hunts || m_scope.wantsFruit ? habits.greed : 0;
    m_scope.depth = std::max(habits.sight, m_scope.detour);
}

void Planner::markDanger(const Situation& situation, int index) {
    const Stage& stage = situation.stage;
    const Board& board = *stage.board;
    const Ghost& ghost = situation.ghosts[index];
    const BoardGhost& kind = board.ghosts()[index];
    const Speed speed = ownSpeed(kind, huntingSpeed(stage, situation.state, index));
    const Speed tunnelSpeed = ownSpeed(kind, stage.tuning.ghostTunnelSpeed);
    const FineTime horizon = m_scope.horizon;
    const Length range = horizon / finePerTick * std::max(speed, tunnelSpeed);
    if (fewestSteps(board, ghost.tile, m_here) > m_scope.depth + range / tileLength + 2)
        return;

    const FineTime pace = fineTimeFor(tileLength, speed);
    const FineTime tunnelPace = fineTimeFor(tileLength, tunnelSpeed);
    const FineTime entered = ghost.reformLeft * finePerTick - fineTimeFor(halfTile + ghost.along, speed);
    ++m_visit;
    std::size_t end = 0;
    m_queue[end++] = {departureOf(board, ghost), ghost.facing, entered};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Moves& moves = m_moves[at.tile];
        Mark& mark = markOf(at.tile);
        mark.danger = std::min(mark.danger, at.arrival);
        const FineTime arrival = at.arrival + (moves.isTunnel ? tunnelPace : pace);
        if (arrival > horizon)
            continue;
        for (const Direction exit : moves.ghostExits[ordinal(at.facing)])
            if (const TileIndex tile = moves.after[ordinal(exit)]; visitOnce(tile))
                m_queue[end++] = {tile, exit, arrival};
    }
}

void Planner::markGhosts(const Situation& situation) {
    ++m_plan;
    for (int index = 0; index < std::ssize(situation.ghosts); ++index) {
        const Ghost& ghost = situation.ghosts[index];
        if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Eyes)
            continue;
        // A sleeper only bars its tile. Fearing more would leave the dots round it uneaten for ever.
        if (ghost.frightened && situation.state.frightLeft > lastOfFright)
            markOf(ghost.tile).holdsPrey = true;
        else if (sleepsOn(situation, index))
            markOf(ghost.tile).danger = 0;
        else
            markDanger(situation, index);
    }
}

Planner::Rating Planner::rateExit(const Situation& situation, Direction exit) {
    const Board& board = *situation.stage.board;
    const GameState& state = situation.state;
    const Scope scope = m_scope;
    Rating rating;
    ++m_visit;
    visitOnce(m_here);
    std::size_t end = 0;
    m_queue[end++] = {m_moves[m_here].after[ordinal(exit)], exit, scope.pace};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        const Mark& mark = markOf(at.tile);
        const bool isPortal = square.twin != at.tile;
        // Whoever jumps touches both ends.
        const FineTime danger = isPortal ? std::min(mark.danger, markOf(square.twin).danger) : mark.danger;
        if (at.arrival + safetyMargin >= danger)
            continue;
        rating.room = at.arrival / scope.pace;
        const bool hasDot = state.dots.has(square.dot);
        int worth = int{hasDot};
        if (rating.room <= scope.detour) {
            if (mark.holdsPrey && at.arrival + safetyMargin < scope.huntEnds)
                worth = preyWorth;
            else if (scope.wantsFruit && holdsFruit(situation, at.tile))
                worth = fruitWorth;
        }
        if (worth > 0)
            rating.appeal = std::max(rating.appeal, worth * thousandths / rating.room);
        const bool endsTheChase =
            hasDot && (state.dots.left() == 1 || (square.tile == Tile::Energizer && situation.stage.tuning.fright > 0));
        // Where no ghost can come in time, there is room to turn round.
        rating.escapes |= endsTheChase || danger == never || rating.room >= situation.habits.sight;
        // Once a dot is found, only prey or fruit further on could appeal more.
        if (rating.room >= scope.depth || (rating.escapes && rating.appeal > 0 && rating.room >= scope.detour))
            break;
        // The way back from a portal's twin is not the way that the player came.
        const Exits exits = prudentExits(at.tile, m_keys);
        for (const Direction way : isPortal ? exits : exits.without(opposite(at.facing)))
            if (const TileIndex tile = m_moves[at.tile].after[ordinal(way)]; visitOnce(tile))
                m_queue[end++] = {tile, way, at.arrival + scope.pace};
    }
    return rating;
}

Planner::Ratings Planner::rateExits(const Situation& situation) {
    Ratings ratings;
    for (const Direction exit : prudentExits(m_here, situation.state.keys))
        ratings[ordinal(exit)] = rateExit(situation, exit);
    return ratings;
}

template <typename IsGoal>
bool Planner::findRoute(const GameState& state, IsGoal isGoal) {
    const Board& board = *m_board;
    const std::size_t tiles = m_moves.size();
    const std::uint32_t visit = ++m_visit;
    m_route.clear();
    std::uint32_t end = 0;
    m_routeQueue[end++] = {m_here, Direction::None, state.keys, 0};
    for (std::uint32_t next = 0; next < end; ++next) {
        const RouteStep at = m_routeQueue[next];
        if (next > 0 && isGoal(at.tile)) {
            for (std::uint32_t back = next; back > 0; back = m_routeQueue[back].previous)
                m_route.push_back(m_routeQueue[back]);
            m_route.push_back(m_routeQueue.front());
            return true;
        }
        const KeySet keys = keysAfter(at.keys, board.square(at.tile).tile);
        const std::span walked = std::span(m_walked).subspan(keys.bits() * tiles);
        for (const Direction way : prudentExits(at.tile, keys))
            if (const TileIndex tile = m_moves[at.tile].after[ordinal(way)];
                std::exchange(walked[tile], visit) != visit)
                m_routeQueue[end++] = {tile, way, keys, next};
    }
    return false;
}

bool Planner::findRouteToDot(const GameState& state) {
    if (!m_route.empty() && m_route.back().tile != m_here)
        m_route.pop_back();
    if (m_route.size() > 1 && m_route.back().tile == m_here && m_route.back().keys == state.keys &&
        m_routeDots == state.dots)
        return true;
    m_routeDots = state.dots;
    return findRoute(state, [&](TileIndex tile) { return state.dots.has(m_board->square(tile).dot); });
}

Direction Planner::slip(const Situation& situation, Random& random) {
    prepare(situation);
    const Exits exits = prudentExits(m_here, situation.state.keys);
    return exits.empty() ? choose(situation, random) : anyExit(exits, random);
}

Direction Planner::choose(const Situation& situation, Random& random) {
    const GameState& state = situation.state;
    prepare(situation);
    setScope(situation);
    markGhosts(situation);

    Ratings ratings = rateExits(situation);
    if (std::ranges::none_of(ratings, [](const Rating& way) { return way.escapes && way.appeal > 0; })) {
        if (findRouteToDot(state)) {
            ++ratings[ordinal(firstStepOfRoute())].appeal;
        } else {
            // One life cannot eat them all. It takes what it can, and then the ghost that sends it back to the start.
            const DistrictMask wanted = std::exchange(m_wanted, 0);
            const bool reachesDot = findRouteToDot(state);
            // Neither route is prudent, so neither is kept.
            m_routeDots = {};
            if (reachesDot)
                m_wanted = wanted & m_districts.reachedFrom(m_route.front().tile, m_route.front().keys);
            else if (findRoute(state, [&](TileIndex tile) { return holdsHunter(situation, tile); }))
                return firstStepOfRoute();
            ratings = rateExits(situation);
            if (reachesDot)
                ++ratings[ordinal(firstStepOfRoute())].appeal;
        }
    }

    Direction best = Direction::None;
    std::array<int, 3> bestRank{-1};
    for (const Direction exit : prudentExits(m_here, state.keys)) {
        const Rating& way = ratings[ordinal(exit)];
        const int onwards = exit == opposite(state.player.facing) ? 0 : 1 + random.below(8);
        if (const std::array rank{int{way.escapes}, way.escapes ? way.appeal : way.room, onwards}; rank > bestRank) {
            bestRank = rank;
            best = exit;
        }
    }
    return best;
}

} // namespace mw
