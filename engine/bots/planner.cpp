#include "engine/bots/planner.h"

#include "engine/sim/steering.h"
#include "engine/sim/targets.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

constexpr Ticks safetyTicks = 18;
constexpr Ticks never = std::numeric_limits<Ticks>::max();
constexpr int preyWorth = 8;
constexpr int fruitWorth = 4;

Ticks ticksPerTile(Speed speed) {
    return (tileLength + speed / 2) / speed;
}

/// Whether the clock leaves no time for detours. A bot walks two or three tiles for each dot.
bool isHurried(const GameState& state, Ticks pace) {
    constexpr int tilesPerDot = 3;
    constexpr Ticks reserve = 10 * ticksPerSecond;
    return state.timeLeft > 0 && state.timeLeft < state.dots.left() * tilesPerDot * pace + reserve;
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
    m_queue.resize(m_walked.size() + 1);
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

void Planner::markDanger(const Situation& situation, const Ghost& ghost, Speed speed) {
    const Board& board = *situation.stage.board;
    const Ticks horizon = situation.habits.sight * ticksPerTile(situation.stage.tuning.playerSpeed) + safetyTicks;
    const Ticks pace = ticksPerTile(speed);
    const Ticks tunnelPace = ticksPerTile(situation.stage.tuning.ghostTunnelSpeed);
    ++m_visit;
    std::size_t end = 0;
    m_queue[end++] = {departureOf(board, ghost), ghost.facing, {}, ghost.reformLeft - ghost.along / speed};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Moves& moves = m_moves[at.tile];
        Mark& mark = markOf(at.tile);
        mark.danger = std::min(mark.danger, at.arrival);
        const Ticks arrival = at.arrival + (moves.isTunnel ? tunnelPace : pace);
        if (arrival > horizon)
            continue;
        for (const Direction exit : moves.ghostExits[ordinal(at.facing)])
            if (const TileIndex tile = moves.after[ordinal(exit)]; visitOnce(tile))
                m_queue[end++] = {tile, exit, {}, arrival};
    }
}

void Planner::markGhosts(const Situation& situation) {
    ++m_plan;
    for (int index = 0; index < std::ssize(situation.ghosts); ++index) {
        const Ghost& ghost = situation.ghosts[index];
        // Fearing a sleeper would leave the dots round it uneaten for ever.
        if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Eyes ||
            ghost.status == GhostStatus::Asleep)
            continue;
        if (ghost.frightened && situation.state.frightLeft > 4 * safetyTicks)
            markOf(ghost.tile).holdsPrey = true;
        else
            markDanger(situation, ghost,
                       ownSpeed(situation.stage.board->ghosts()[index],
                                huntingSpeed(situation.stage, situation.state, index)));
    }
}

Planner::Rating Planner::rateExit(const Situation& situation, Direction exit) {
    const Board& board = *situation.stage.board;
    const GameState& state = situation.state;
    const Ticks pace = ticksPerTile(situation.stage.tuning.playerSpeed);
    const bool takesDetours = !isHurried(state, pace);
    const bool wantsFruit = takesDetours && state.fruit.left > 0;
    const Ticks huntEnds = takesDetours ? state.frightLeft : 0;
    Rating rating;
    ++m_visit;
    visitOnce(m_here);
    std::size_t end = 0;
    m_queue[end++] = {board.after(m_here, exit), exit, {}, pace};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        const Mark& mark = markOf(at.tile);
        const bool isPortal = square.twin != at.tile;
        // Whoever jumps touches both ends.
        const Ticks danger = isPortal ? std::min(mark.danger, markOf(square.twin).danger) : mark.danger;
        if (at.arrival + safetyTicks >= danger)
            continue;
        rating.room = at.arrival / pace;
        const bool hasDot = state.dots.has(square.dot);
        const int worth = mark.holdsPrey && at.arrival + safetyTicks < huntEnds ? preyWorth
                          : wantsFruit && holdsFruit(situation, at.tile)        ? fruitWorth
                                                                                : int{hasDot};
        if (worth > 0)
            rating.appeal = std::max(rating.appeal, worth * thousandths / rating.room);
        const bool turnsTheTables = square.tile == Tile::Energizer && situation.stage.tuning.fright > 0;
        // Where no ghost can come in time, there is room to turn round.
        rating.escapes |= (hasDot && (turnsTheTables || state.dots.left() == 1)) || danger == never;
        if (rating.room >= situation.habits.sight) {
            rating.escapes = true;
            break;
        }
        // The way back from a portal's twin is not the way that the player came.
        const Exits exits = prudentExits(at.tile, m_keys);
        for (const Direction way : isPortal ? exits : exits.without(opposite(at.facing)))
            if (const TileIndex tile = m_moves[at.tile].after[ordinal(way)]; visitOnce(tile))
                m_queue[end++] = {tile, way, {}, at.arrival + pace};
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
std::optional<Planner::Step> Planner::nearest(const GameState& state, IsGoal isGoal) {
    const Board& board = *m_board;
    const std::size_t tiles = m_moves.size();
    const std::uint32_t visit = ++m_visit;
    std::size_t end = 0;
    m_queue[end++] = {m_here, Direction::None, state.keys, 0};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        if (next > 0 && isGoal(at.tile))
            return at;
        const KeySet keys = keysAfter(at.keys, board.square(at.tile).tile);
        const std::span walked = std::span(m_walked).subspan(keys.bits() * tiles);
        for (const Direction way : prudentExits(at.tile, keys))
            if (const TileIndex tile = m_moves[at.tile].after[ordinal(way)];
                std::exchange(walked[tile], visit) != visit)
                m_queue[end++] = {tile, next == 0 ? way : at.facing, keys, 0};
    }
    return std::nullopt;
}

Direction Planner::slip(const Situation& situation, Random& random) {
    prepare(situation);
    const Exits exits = prudentExits(m_here, situation.state.keys);
    return exits.empty() ? choose(situation, random) : anyExit(exits, random);
}

Direction Planner::choose(const Situation& situation, Random& random) {
    const GameState& state = situation.state;
    prepare(situation);
    markGhosts(situation);

    Ratings ratings = rateExits(situation);
    if (std::ranges::none_of(ratings, [](const Rating& way) { return way.escapes && way.appeal > 0; })) {
        const auto hasDot = [&](TileIndex tile) { return state.dots.has(m_board->square(tile).dot); };
        std::optional<Step> dot = nearest(state, hasDot);
        if (!dot) {
            // One life cannot eat them all. It takes what it can, and then the ghost that sends it back to the start.
            const DistrictMask wanted = std::exchange(m_wanted, 0);
            dot = nearest(state, hasDot);
            if (dot)
                m_wanted = wanted & m_districts.reachedFrom(dot->tile, dot->keys);
            else if (const auto ghost = nearest(state, [&](TileIndex tile) { return holdsHunter(situation, tile); }))
                return ghost->facing;
            ratings = rateExits(situation);
        }
        if (dot)
            ++ratings[ordinal(dot->facing)].appeal;
    }

    Direction best = Direction::None;
    std::array<int, 4> bestRank{-1};
    for (const Direction exit : prudentExits(m_here, state.keys)) {
        const Rating& way = ratings[ordinal(exit)];
        const int onwards = exit == opposite(state.player.facing) ? 0 : 1 + random.below(8);
        if (const std::array rank{int{way.escapes}, way.escapes ? way.appeal : way.room, way.room, onwards};
            rank > bestRank) {
            bestRank = rank;
            best = exit;
        }
    }
    return best;
}

} // namespace mw
