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

int fewestStepsToFruit(const Situation& situation, TileIndex from) {
    const Board& board = *situation.stage.board;
    if (situation.stage.rules.fruit == FruitMotion::Wandering)
        return fewestSteps(board, from, situation.state.fruit.walker.tile);
    int fewest = never;
    // A spot may also lie on the tile beside its own.
    for (const Spot spot : board.fruitSpots())
        fewest = std::min(fewest, fewestSteps(board, from, board.maze().indexOf(spot.cell())) - 1);
    return fewest;
}

int fewestStepsToPrey(const Situation& situation, TileIndex from) {
    int fewest = never;
    for (const Ghost& ghost : situation.ghosts)
        if (ghost.frightened)
            fewest = std::min(fewest, fewestSteps(*situation.stage.board, from, ghost.tile));
    return fewest;
}

bool holdsHunter(const Situation& situation, TileIndex tile) {
    return std::ranges::any_of(situation.ghosts, [&](const Ghost& ghost) {
        return ghost.tile == tile && !ghost.frightened && !ghost.isEaten();
    });
}

} // namespace

[[gnu::noinline]] void Planner::setBoard(const std::shared_ptr<const Board>& board) {
    m_board = board;
    const std::size_t tiles = board->squares().size();
    m_districts = Districts(*board);
    m_marks.resize(tiles);
    m_moves.resize(tiles);
    m_walked.resize(tiles * (keysOn(*board).bits() + 1));
    m_queue.resize(tiles + 1);
    m_ghostQueue.resize(tiles + 1);
    m_routeQueue.resize(m_walked.size() + 1);
    m_route.clear();
}

[[gnu::noinline]] void Planner::listMoves(SignalSet keys) {
    m_keys = keys;
    for (TileIndex tile = 0; tile < std::ssize(m_moves); ++tile) {
        const Square& square = m_board->square(tile);
        Moves& moves = m_moves[tile];
        const Exits open = square.playerExitsWith(keys);
        moves.isTunnel = square.tile == Tile::Tunnel;
        for (const Direction way : allDirections) {
            moves.after[ordinal(way)] = m_board->after(tile, way);
            // The way back from a portal's twin is not the way that the player came.
            moves.playerExits[ordinal(way)] = square.twin != tile ? open : open.without(opposite(way));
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
    if (isNewBoard || state.signalsOn != m_keys)
        listMoves(state.signalsOn);
    m_here = departureOf(*m_board, state.player);
    m_wanted = m_districts.withDots(state.dots);
    if (m_wanted != 0)
        m_wanted &= m_districts.reachedFrom(m_here, state.signalsOn);
}

inline Exits Planner::prudentExits(TileIndex tile, SignalSet keys) const {
    return prudentOf(m_board->square(tile).playerExitsWith(keys), tile, keys);
}

inline Exits Planner::prudentOf(Exits exits, TileIndex tile, SignalSet keys) const {
    if (m_wanted == 0) [[likely]]
        return exits;
    for (const Direction exit : exits)
        if ((m_wanted & ~m_districts.reachedFrom(m_moves[tile].after[ordinal(exit)], keys)) != 0)
            exits = exits.without(exit);
    return exits;
}

Planner::Mark& Planner::markOf(TileIndex tile) {
    Mark& mark = m_marks[tile];
    if (mark.plan != m_plan) {
        mark.plan = m_plan;
        mark.danger = never;
        mark.holdsPrey = false;
    }
    return mark;
}

int Planner::Scope::rangeOf(int appeal) const {
    const int ofDots = std::min(thousandths / appeal, depth);
    const int range = ofDots >= dotDistance ? ofDots : 0;
    if (prizeDistance > detour)
        return range;
    const int ofPrizes = std::min(prizeWorth * thousandths / appeal, detour);
    return ofPrizes >= prizeDistance ? std::max(range, ofPrizes) : range;
}

void Planner::setScope(const Situation& situation) {
    const GameState& state = situation.state;
    const Habits& habits = situation.habits;
    const Speed speed = situation.stage.tuning.playerSpeed;
    const bool takesDetours = !isHurried(state, speed);
    m_scope.pace = fineTimeFor(tileLength, speed);
    m_scope.horizon = habits.sight * m_scope.pace + safetyMargin;
    const int toPrey = takesDetours && state.frightLeft > lastOfFright ? fewestStepsToPrey(situation, m_here) : never;
    const bool hunts = toPrey <= habits.greed;
    m_scope.huntEnds = hunts ? state.frightLeft * finePerTick : 0;
    m_scope.wantsFruit = takesDetours && state.fruit.left > 0;
    m_scope.detour = hunts || m_scope.wantsFruit ? habits.greed : 0;
    m_scope.depth = std::max(habits.sight, m_scope.detour);
    m_scope.prizeDistance = std::min(toPrey, m_scope.wantsFruit ? fewestStepsToFruit(situation, m_here) : never);
    m_scope.prizeWorth = hunts ? preyWorth : fruitWorth;
    m_scope.dotDistance = followRoute(state) ? static_cast<int>(m_route.size()) - 1 : 0;
}

void Planner::addPendingGhost(const Situation& situation, int index) {
    const Stage& stage = situation.stage;
    const Board& board = *stage.board;
    const Ghost& ghost = situation.ghosts[index];
    const BoardGhost& kind = board.ghosts()[index];
    const Speed speed = ownSpeed(kind, huntingSpeed(stage, situation.state, index));
    const FineTime pace = fineTimeFor(tileLength, speed);
    const FineTime tunnelPace = fineTimeFor(tileLength, ownSpeed(kind, stage.tuning.ghostTunnelSpeed));
    const FineTime entered = ghost.reformLeft * finePerTick - fineTimeFor(halfTile + ghost.along, speed);
    const int range = std::max(m_scope.horizon - entered, 0) / std::min(pace, tunnelPace);
    const int gap = fewestSteps(board, ghost.tile, m_here) - range;
    if (gap > m_scope.depth)
        return;
    m_pending[m_pendingCount++] = {{departureOf(board, ghost), ghost.facing, entered}, pace, tunnelPace, gap};
    m_leastGap = std::min(m_leastGap, gap);
}

void Planner::markDanger(PendingGhost pending) {
    const FineTime horizon = m_scope.horizon;
    const std::uint32_t visit = ++m_visit;
    Mark& first = markOf(pending.start.tile);
    first.danger = std::min(first.danger, pending.start.arrival);
    auto end = m_ghostQueue.begin();
    *end++ = pending.start;
    for (auto next = m_ghostQueue.begin(); next != end; ++next) {
        const Moves& moves = m_moves[next->tile];
        const FineTime arrival = next->arrival + (moves.isTunnel ? pending.tunnelPace : pending.pace);
        if (arrival > horizon)
            continue;
        for (const Direction exit : moves.ghostExits[ordinal(next->facing)]) {
            const TileIndex tile = moves.after[ordinal(exit)];
            Mark& mark = markOf(tile);
            if (std::exchange(mark.ghostVisit, visit) != visit) {
                mark.danger = std::min(mark.danger, arrival);
                *end++ = {tile, exit, arrival};
            }
        }
    }
}

[[gnu::noinline, gnu::flatten]] void Planner::markDangerWithin(int distance) {
    m_leastGap = never;
    for (PendingGhost& pending : std::span(m_pending).first(m_pendingCount)) {
        if (pending.gap <= distance) {
            markDanger(pending);
            pending.gap = never;
        }
        m_leastGap = std::min(m_leastGap, pending.gap);
    }
}

void Planner::markGhosts(const Situation& situation) {
    ++m_plan;
    m_pendingCount = 0;
    m_leastGap = never;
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
            addPendingGhost(situation, index);
    }
}

inline int Planner::worthOf(const Situation& situation, const PlayerStep& at) const {
    if (at.distance >= m_scope.prizeDistance && at.distance <= m_scope.detour) {
        if (m_marks[at.tile].holdsPrey && at.distance * m_scope.pace + safetyMargin < m_scope.huntEnds)
            return preyWorth;
        if (m_scope.wantsFruit && holdsFruit(situation, at.tile))
            return fruitWorth;
    }
    return int{situation.state.dots.has(m_board->square(at.tile).dot)};
}

[[gnu::noinline, gnu::flatten]] Planner::Rating Planner::rateExit(const Situation& situation, Direction exit,
                                                                  int needed) {
    const Board& board = *m_board;
    const GameState& state = situation.state;
    const Scope& scope = m_scope;
    const std::uint32_t visit = ++m_visit;
    m_marks[m_here].visit = visit;
    Rating rating;
    // Beyond this, nothing gives the exit the appeal that it needs, or more than it has.
    int range = scope.rangeOf(std::max(needed, 1));
    auto end = m_queue.begin();
    *end++ = {m_moves[m_here].after[ordinal(exit)], exit, 1};
    for (auto next = m_queue.begin(); next != end; ++next) {
        const PlayerStep& at = *next;
        if (at.distance > range && (rating.escapes || rating.appeal < needed))
            break;
        if (at.distance >= m_leastGap)
            markDangerWithin(at.distance);
        const Square& square = board.square(at.tile);
        const Mark& mark = markOf(at.tile);
        const bool isPortal = square.twin != at.tile;
        // Whoever jumps touches both ends.
        const FineTime danger = isPortal ? std::min(mark.danger, markOf(square.twin).danger) : mark.danger;
        if (at.distance * scope.pace + safetyMargin >= danger)
            continue;
        rating.room = at.distance;
        if (const int worth = worthOf(situation, at); worth > 0) {
            rating.appeal = std::max(rating.appeal, worth * thousandths / rating.room);
            range = scope.rangeOf(std::max(needed, rating.appeal + 1));
            const bool endsTheChase =
                state.dots.left() == 1 || (square.tile == Tile::Energizer && situation.stage.tuning.fright > 0);
            rating.escapes |= endsTheChase && state.dots.has(square.dot);
        }
        // Where no ghost can come in time, there is room to turn round.
        rating.escapes |= danger == never || rating.room >= situation.habits.sight;
        // Once a dot is found, only prey or fruit further on could appeal more.
        if (rating.room >= scope.depth || (rating.escapes && rating.appeal > 0 && rating.room >= scope.detour))
            break;
        const Moves& moves = m_moves[at.tile];
        for (const Direction way : prudentOf(moves.playerExits[ordinal(at.facing)], at.tile, m_keys))
            if (const TileIndex tile = moves.after[ordinal(way)]; std::exchange(m_marks[tile].visit, visit) != visit)
                *end++ = {tile, way, at.distance + 1};
    }
    return rating;
}

Planner::Ratings Planner::rateExits(const Situation& situation) {
    Ratings ratings;
    const Direction back = opposite(situation.state.player.facing);
    int best = 0;
    const auto rate = [&](Direction exit) {
        // Turning round loses a tie.
        const int needed = best > 0 && exit == back ? best + 1 : best;
        if (needed > 0 && m_scope.rangeOf(needed) == 0)
            return;
        const Rating& rating = ratings[ordinal(exit)] = rateExit(situation, exit, needed);
        best = std::max(best, rating.escapes ? rating.appeal : 0);
    };
    // The likeliest exits come first, so that the others are soon given up.
    Exits exits = prudentExits(m_here, m_keys);
    if (m_scope.dotDistance > 0) {
        const Direction onRoute = firstStepOfRoute();
        rate(onRoute);
        // With nothing to eat in sight, a safe route cannot be beaten.
        if (ratings[ordinal(onRoute)].escapes && m_scope.rangeOf(1) == 0)
            return ratings;
        exits = exits.without(onRoute);
    }
    for (const Direction exit : exits.without(back))
        rate(exit);
    if (exits.has(back))
        rate(back);
    return ratings;
}

bool Planner::needsRoute(const Ratings& ratings) const {
    if (std::ranges::any_of(ratings, [](const Rating& way) { return way.escapes && way.appeal > 0; }))
        return false;
    // Where every step can be taken back, some route exists, and it only decides between exits that escape.
    return !m_districts.empty() || std::ranges::count_if(ratings, &Rating::escapes) > 1;
}

template <typename IsGoal>
[[gnu::noinline]] bool Planner::findRoute(const GameState& state, IsGoal isGoal) {
    const Board& board = *m_board;
    const std::size_t tiles = m_moves.size();
    const bool hasPortals = board.hasPortals();
    const std::uint32_t visit = ++m_visit;
    m_route.clear();
    std::uint32_t end = 0;
    m_routeQueue[end++] = {m_here, Direction::None, state.signalsOn, 0};
    for (std::uint32_t next = 0; next < end; ++next) {
        const RouteStep at = m_routeQueue[next];
        const SignalSet keys = signalsAfter(at.keys, board.square(at.tile).tile);
        const std::span walked = std::span(m_walked).subspan(keys.bits() * tiles);
        // Going back leads nowhere new, unless it is with a new key, through a portal, or to the start.
        const bool mayTurnRound = keys != at.keys || hasPortals || at.previous == 0;
        const Exits exits = prudentExits(at.tile, keys);
        for (const Direction way : mayTurnRound ? exits : exits.without(opposite(at.facing))) {
            const TileIndex tile = m_moves[at.tile].after[ordinal(way)];
            if (std::exchange(walked[tile], visit) == visit)
                continue;
            m_routeQueue[end++] = {tile, way, keys, next};
            if (isGoal(tile)) {
                for (std::uint32_t back = end - 1; back > 0; back = m_routeQueue[back].previous)
                    m_route.push_back(m_routeQueue[back]);
                m_route.push_back(m_routeQueue.front());
                return true;
            }
        }
    }
    return false;
}

bool Planner::followRoute(const GameState& state) {
    if (m_route.size() > 1 && m_route[m_route.size() - 2].tile == m_here && m_route.back().tile != m_here)
        m_route.pop_back();
    return m_route.size() > 1 && m_route.back().tile == m_here && m_route.back().keys == state.signalsOn &&
           m_routeDots == state.dots;
}

bool Planner::findRouteToDot(const GameState& state) {
    if (m_scope.dotDistance > 0)
        return true;
    m_routeDots = state.dots;
    return findRoute(state, [&](TileIndex tile) { return state.dots.has(m_board->square(tile).dot); });
}

Direction Planner::slip(const Situation& situation, Random& random) {
    prepare(situation);
    followRoute(situation.state);
    const Exits exits = prudentExits(m_here, situation.state.signalsOn);
    return exits.empty() ? choose(situation, random) : anyExit(exits, random);
}

// As in step(), the common path is inlined here, and what is rare or long is marked noinline.
[[gnu::flatten]] Direction Planner::choose(const Situation& situation, Random& random) {
    const GameState& state = situation.state;
    prepare(situation);
    setScope(situation);
    markGhosts(situation);

    Ratings ratings = rateExits(situation);
    if (needsRoute(ratings)) {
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
    for (const Direction exit : prudentExits(m_here, state.signalsOn)) {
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
