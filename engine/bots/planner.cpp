#include "engine/bots/planner.h"

#include "engine/sim/ghosts.h"
#include "engine/sim/targets.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace mw {
namespace {

constexpr int finePerTick = 256;
/// By how much a bot wants to be on a tile's center before a ghost enters the tile.
constexpr int safetyMargin = 14 * finePerTick;
constexpr int never = std::numeric_limits<std::int32_t>::max();
/// A route sooner goes this many tiles round a beam than waits for it to move on.
constexpr int beamDetour = 24;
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

/// A bot knows when it has come too near a sleeper, before it sees it move.
bool sleepsOn(const Situation& situation, int index) {
    const Board& board = *situation.stage.board;
    const Ghost& ghost = situation.ghosts[index];
    const int radius = board.ghosts()[index].wakesWithin;
    return ghost.status == GhostStatus::Asleep &&
           distanceSquared(board.square(ghost.tile).cell, board.square(situation.player.tile).cell) > radius * radius;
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

/// Whether entering the tile frightens the ghosts or clears the round.
bool endsTheChase(const Situation& situation, const Square& square) {
    const Stage& stage = situation.stage;
    if (!situation.state.dots.has(square.dot))
        return square.tile == Tile::Exit && isExitOpen(stage, situation.state);
    return (square.tile == Tile::Energizer && stage.tuning.fright > 0) ||
           (situation.state.dots.left() == 1 && stage.rules.goal.kind == GoalKind::Dots);
}

/// Whether an exit only follows a partner, who will have eaten what lies that way. Of two on one tile, the first leads.
bool trailsPartner(const Situation& situation, Direction exit) {
    const Board& board = *situation.stage.board;
    const Player& self = situation.player;
    const TileIndex next = board.after(self.tile, exit);
    return !isExitOpen(situation.stage, situation.state) && situation.state.dots.left() > 1 &&
           std::ranges::any_of(situation.state.players(), [&](const Player& other) {
               const bool isAhead = other.tile == next || (other.tile == self.tile && &other < &self);
               return isAhead && !other.isDown() && other.facing == exit;
           });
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
    m_pulsed = pulsedSignals(board->level().rules);
    m_walked.resize(tiles * ((signalsIn(board->maze(), sourceOf) | m_pulsed).bits() + 1));
    m_queue.resize(tiles + 1);
    m_ghostQueue.resize(tiles + 1);
    m_route.clear();
}

[[gnu::noinline]] void Planner::listMoves(SignalSet on, bool isNewBoard) {
    m_signals = on;
    for (TileIndex tile = 0; tile < std::ssize(m_moves); ++tile) {
        const Square& square = m_board->square(tile);
        if (!isNewBoard && !square.isBesideGate())
            continue;
        Moves& moves = m_moves[tile];
        const Exits open = square.playerExitsWith(on);
        moves.isTunnel = square.tile == Tile::Tunnel;
        for (const Direction way : allDirections) {
            moves.after[ordinal(way)] = m_board->after(tile, way);
            // The way back from a portal's twin is not the way that the player came.
            moves.playerExits[ordinal(way)] = square.twin != tile ? open : open.without(opposite(way));
            moves.ghostExits[ordinal(way)] = isIndoors(square.tile)
                                                 ? Exits().with(downhill(*m_board, m_board->outOfHouse(), tile))
                                                 : onwardExits(square, way, on);
        }
    }
}

void Planner::prepare(const Situation& situation) {
    const GameState& state = situation.state;
    const bool isNewBoard = m_board != situation.stage.board;
    if (isNewBoard)
        setBoard(situation.stage.board);
    if (isNewBoard || state.signalsOn != m_signals)
        listMoves(state.signalsOn, isNewBoard);
    m_here = departureOf(*m_board, situation.player);
    m_scope.want = wantOf(situation);
    m_wanted = m_districts.wanted(state.dots);
    if (m_wanted != 0)
        m_wanted &= m_districts.reachedFrom(m_here, state.signalsOn);
}

SignalSet Planner::withPulsesAfter(const Situation& situation, SignalSet on, int distance) const {
    if (m_pulsed.empty()) [[likely]]
        return on;
    const auto ahead = static_cast<Ticks>(std::int64_t{distance} * m_scope.pace / finePerTick);
    for (const Signal signal : allSignals)
        if (const Ticks period = situation.stage.rules.pulse[ordinal(signal)]; period > 0)
            on = (situation.state.lifeTicks % period + ahead) / period % 2 == 1 ? on.flipped(signal) : on;
    return on;
}

inline Exits Planner::withoutTraps(Exits exits, TileIndex tile, SignalSet on) const {
    if (m_wanted == 0) [[likely]]
        return exits;
    for (const Direction exit : exits) {
        const TileIndex next = m_moves[tile].after[ordinal(exit)];
        if ((m_wanted & ~m_districts.reachedFrom(next, signalsAfter(on, m_board->square(next).tile))) != 0)
            exits = exits.without(exit);
    }
    return exits;
}

Planner::Mark& Planner::markOf(TileIndex tile) {
    Mark& mark = m_marks[tile];
    if (mark.plan != m_plan) {
        mark.plan = m_plan;
        mark.danger = never;
        mark.holdsPrey = false;
        mark.isWatched = false;
    }
    return mark;
}

int Planner::Scope::rangeOf(int appeal) const {
    const int ofDots = std::min(thousandths / appeal, depth);
    const int range = ofDots >= routeDistance ? ofDots : 0;
    if (prizeDistance > detour)
        return range;
    const int ofPrizes = std::min(prizeWorth * thousandths / appeal, detour);
    return ofPrizes >= prizeDistance ? std::max(range, ofPrizes) : range;
}

void Planner::setScope(const Situation& situation) {
    const GameState& state = situation.state;
    const Habits& habits = situation.habits;
    const Speed speed = situation.stage.tuning.playerSpeed;
    const Goal goal = situation.stage.rules.goal;
    const bool takesDetours = goal.endsOnClock() || !isHurried(state, speed);
    // Where points are the goal, a good player is no less greedy than a poor one.
    const int greed = goal.needsPoints() ? Habits{}.greed : habits.greed;
    m_scope.pace = fineTimeFor(tileLength, speed);
    m_scope.horizon = habits.sight * m_scope.pace + safetyMargin;
    const int toPrey = takesDetours && state.frightLeft > frightMargin ? fewestStepsToPrey(situation, m_here) : never;
    const bool hunts = toPrey <= greed;
    m_scope.huntEnds = hunts ? state.frightLeft * finePerTick : 0;
    m_scope.wantsFruit = takesDetours && state.fruit.left > 0;
    m_scope.detour = hunts || m_scope.wantsFruit ? greed : 0;
    m_scope.depth = std::max(habits.sight, m_scope.detour);
    m_scope.prizeDistance = std::min(toPrey, m_scope.wantsFruit ? fewestStepsToFruit(situation, m_here) : never);
    m_scope.prizeWorth = hunts ? preyWorth : fruitWorth;
    m_scope.routeDistance = followRoute(situation) ? static_cast<int>(m_route.size()) - 1 : 0;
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
    m_tilesSearched += end - m_ghostQueue.begin();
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

void Planner::markBeam(const Situation& situation, int index) {
    // A beam moves on while the player comes up to it.
    constexpr int lead = 2;
    const Ghost& ghost = situation.ghosts[index];
    const int sight = m_board->ghosts()[index].sight;
    if (sight == 0 || ghost.status != GhostStatus::Roaming) [[likely]]
        return;
    m_hasBeams = true;
    TileIndex tile = ghost.tile;
    int left = beamLength(m_board->maze(), m_board->square(tile).cell, ghost.facing, sight + lead, m_signals);
    // A player who is in the beam already may run along it.
    for (; left > 0 && tile != m_here; --left) {
        tile = m_board->square(tile).neighbor(ghost.facing);
        markOf(tile).danger = 0;
        markOf(tile).isWatched = true;
    }
}

void Planner::markGhosts(const Situation& situation, bool avoidsBeams) {
    m_hasBeams = false;
    ++m_plan;
    m_pendingCount = 0;
    m_leastGap = never;
    for (int index = 0; index < std::ssize(situation.ghosts); ++index) {
        const Ghost& ghost = situation.ghosts[index];
        if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Eyes ||
            ghost.status == GhostStatus::Gone)
            continue;
        // A sleeper only bars its tile. Fearing more would leave the dots round it uneaten for ever.
        if (ghost.frightened && situation.state.frightLeft > frightMargin) {
            markOf(ghost.tile).holdsPrey = true;
        } else if (sleepsOn(situation, index)) {
            markOf(ghost.tile).danger = 0;
        } else {
            addPendingGhost(situation, index);
            if (avoidsBeams)
                markBeam(situation, index);
        }
    }
}

inline int Planner::worthOf(const Situation& situation, const PlayerStep& at) const {
    if (at.distance >= m_scope.prizeDistance && at.distance <= m_scope.detour) {
        if (m_marks[at.tile].holdsPrey && at.distance * m_scope.pace + safetyMargin < m_scope.huntEnds)
            return preyWorth;
        if (m_scope.wantsFruit && holdsFruit(situation, at.tile))
            return fruitWorth;
    }
    return int{holdsWanted(situation, m_scope.want, at.tile)};
}

[[gnu::noinline, gnu::flatten]] Planner::Rating Planner::rateExit(const Situation& situation, Direction exit,
                                                                  int needed) {
    const Board& board = *m_board;
    const Scope& scope = m_scope;
    const std::uint32_t visit = ++m_visit;
    m_marks[m_here].visit = visit;
    Rating rating;
    // Beyond this, nothing gives the exit the appeal that it needs, or more than it has.
    int range = scope.rangeOf(std::max(needed, 1));
    auto end = m_queue.begin();
    *end++ = {m_moves[m_here].after[ordinal(exit)], exit, m_signals, 1};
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
        }
        rating.escapes |= endsTheChase(situation, square);
        // Where no ghost can come in time, there is room to turn round.
        rating.escapes |= danger == never || rating.room >= situation.habits.sight;
        // Once a dot is found, only prey or fruit further on could appeal more.
        if (rating.room >= scope.depth || (rating.escapes && rating.appeal > 0 && rating.room >= scope.detour))
            break;
        const Moves& moves = m_moves[at.tile];
        Exits exits = moves.playerExits[ordinal(at.facing)];
        SignalSet on = at.signalsOn;
        if (board.hasMovingGates()) [[unlikely]] {
            on = signalsAfter(on, square.tile);
            exits = square.playerExitsWith(withPulsesAfter(situation, on, at.distance));
        }
        for (const Direction way : withoutTraps(exits, at.tile, on))
            if (const TileIndex tile = moves.after[ordinal(way)]; std::exchange(m_marks[tile].visit, visit) != visit)
                *end++ = {tile, way, on, at.distance + 1};
    }
    m_tilesSearched += end - m_queue.begin();
    return rating;
}

Planner::Ratings Planner::rateExits(const Situation& situation) {
    Ratings ratings;
    const Direction back = opposite(situation.player.facing);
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
    Exits exits = exitsWithoutTraps();
    if (m_scope.routeDistance > 0 && exits.has(firstStepOfRoute())) {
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
    if (m_scope.want == Want::Nothing ||
        std::ranges::any_of(ratings, [](const Rating& way) { return way.escapes && way.appeal > 0; }))
        return false;
    // Where every step can be taken back, some route exists, and it only decides between exits that escape.
    return !m_districts.empty() || std::ranges::count_if(ratings, &Rating::escapes) > 1;
}

template <typename IsGoal>
[[gnu::noinline]] bool Planner::findRoute(const Situation& situation, IsGoal isGoal) {
    const Board& board = *m_board;
    const std::size_t tiles = m_moves.size();
    const bool hasPortals = board.hasPortals();
    const std::uint32_t visit = ++m_visit;
    m_route.clear();
    m_routeQueue.assign(1, {{m_here, Direction::None, m_signals, 0}, 0, 0});
    for (std::size_t next = 0; next < m_routeQueue.size(); ++next) {
        m_tilesSearched += 2; // A step here takes twice as long as in the other searches.
        RouteStep at = m_routeQueue[next];
        const Square& square = board.square(at.tile);
        const SignalSet on = at.place == 0 ? at.signalsOn : signalsAfter(at.signalsOn, square.tile);
        const std::span walked = std::span(m_walked).subspan(on.bits() * tiles);
        // Going back leads nowhere new, unless it is with other signals, through a portal, or to the start.
        const bool mayTurnRound = on != at.signalsOn || hasPortals || at.previous == 0;
        const Exits exits = withoutTraps(square.playerExitsWith(on, m_pulsed), at.tile, on);
        const Exits open = square.playerExitsWith(withPulsesAfter(situation, on, at.distance++));
        bool waits = false;
        for (const Direction way : mayTurnRound ? exits : exits.without(opposite(at.facing))) {
            const TileIndex tile = m_moves[at.tile].after[ordinal(way)];
            const bool isBarred = !open.has(way) || (m_hasBeams && at.distance < beamDetour && isWatched(tile));
            waits |= isBarred && walked[tile] != visit;
            if (isBarred || std::exchange(walked[tile], visit) == visit)
                continue;
            const auto place = static_cast<std::uint32_t>(m_routeQueue.size());
            m_routeQueue.push_back({{tile, way, on, at.distance}, at.place, place});
            if (isGoal(tile)) {
                for (std::uint32_t back = place; back > 0; back = m_routeQueue[back].previous)
                    m_route.push_back(m_routeQueue[back]);
                m_route.push_back(m_routeQueue.front());
                return true;
            }
        }
        if (waits)
            m_routeQueue.push_back(at);
    }
    return false;
}

bool Planner::followRoute(const Situation& situation) {
    if (m_route.size() > 1 && m_route[m_route.size() - 2].tile == m_here && m_route.back().tile != m_here)
        m_route.pop_back();
    return m_route.size() > 1 && m_route.back().tile == m_here && m_route.back().signalsOn == m_signals &&
           m_routeWant == m_scope.want &&
           (m_routeWant == Want::Dot ? m_routeDots == situation.state.dots
                                     : holdsWanted(situation, m_routeWant, m_route.front().tile));
}

bool Planner::findRouteToWanted(const Situation& situation) {
    if (m_scope.routeDistance > 0)
        return true;
    m_routeWant = m_scope.want;
    m_routeDots = situation.state.dots;
    return findRoute(situation, [&](TileIndex tile) { return holdsWanted(situation, m_scope.want, tile); });
}

/// Whether the route's next gate is shut, and the player can stand by it in safety. Only a wall or a gate stops the
/// player, so elsewhere a bot paces up and down.
bool Planner::waitsForPulse(const Situation& situation) {
    const Exits open = m_board->square(m_here).playerExitsWith(m_signals);
    if (open.has(firstStepOfRoute()) || open.has(situation.player.facing))
        return false;
    markDangerWithin(0);
    return markOf(m_here).danger == never;
}

Direction Planner::slip(const Situation& situation, Random& random) {
    prepare(situation);
    followRoute(situation);
    const Exits exits = exitsWithoutTraps();
    return exits.empty() ? choose(situation, random) : anyExit(exits, random);
}

// As in step(), the common path is inlined here, and what is rare or long is marked noinline.
[[gnu::flatten]] Direction Planner::choose(const Situation& situation, Random& random) {
    prepare(situation);
    setScope(situation);
    markGhosts(situation, true);
    if (m_hasBeams && std::ranges::any_of(m_route, [&](const RouteStep& step) { return isWatched(step.tile); }))
        m_scope.routeDistance = 0;

    Ratings ratings = rateExits(situation);
    // To be seen is better than to be caught.
    if (m_hasBeams && std::ranges::none_of(ratings, &Rating::escapes)) {
        markGhosts(situation, false);
        ratings = rateExits(situation);
    }
    if (needsRoute(ratings)) {
        const Goal goal = situation.stage.rules.goal;
        if (findRouteToWanted(situation)) {
            if (waitsForPulse(situation))
                return firstStepOfRoute();
            ++ratings[ordinal(firstStepOfRoute())].appeal;
        } else if (goal.needsPoints() || !goal.endsOnClock()) {
            // One life cannot do it all. It takes what it can, and then the ghost that sends it back to the start.
            const DistrictMask wanted = std::exchange(m_wanted, 0);
            const bool reachesAny = findRouteToWanted(situation);
            // Either route may lead into a trap, so neither is kept.
            m_routeWant = Want::Nothing;
            if (reachesAny)
                m_wanted = wanted & m_districts.reachedFrom(m_route.front().tile, m_route.front().signalsOn);
            else if (m_scope.want != Want::Prey && !goal.endsOnClock() &&
                     findRoute(situation, [&](TileIndex tile) { return holdsHunter(situation, tile); }))
                return firstStepOfRoute();
            ratings = rateExits(situation);
            if (reachesAny)
                ++ratings[ordinal(firstStepOfRoute())].appeal;
        }
    }

    Direction best = Direction::None;
    std::array<int, 3> bestRank{-1};
    for (const Direction exit : exitsWithoutTraps()) {
        const Rating& way = ratings[ordinal(exit)];
        const int onwards = exit == opposite(situation.player.facing) ? 0 : 1 + random.below(8);
        const int appeal = situation.state.playerCount > 1 && trailsPartner(situation, exit) ? -1 : way.appeal;
        if (const std::array rank{int{way.escapes}, way.escapes ? appeal : way.room, onwards}; rank > bestRank) {
            bestRank = rank;
            best = exit;
        }
    }
    return best;
}

} // namespace mw
