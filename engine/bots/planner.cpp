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

bool holdsFruit(const Outlook& outlook, TileIndex tile) {
    return outlook.stage.rules.fruit == FruitMotion::Wandering ? tile == outlook.state.fruit.walker.tile
                                                               : outlook.stage.board->square(tile).tile == Tile::Fruit;
}

bool holdsHunter(const Outlook& outlook, TileIndex tile) {
    return std::ranges::any_of(outlook.ghosts, [&](const Ghost& ghost) {
        return ghost.tile == tile && !ghost.frightened && !ghost.isEaten();
    });
}

} // namespace

void Planner::learn(const std::shared_ptr<const Board>& board) {
    m_board = board;
    const std::size_t tiles = board->squares().size();
    m_districts = Districts(*board);
    m_marks.resize(tiles);
    m_ways.resize(tiles);
    m_walked.resize(tiles * (keysOn(*board).bits() + 1));
    m_queue.resize(m_walked.size() + 1);
}

void Planner::layWays(KeySet keys) {
    m_keys = keys;
    for (TileIndex tile = 0; tile < std::ssize(m_ways); ++tile) {
        const Square& square = m_board->square(tile);
        Ways& ways = m_ways[tile];
        ways.isTunnel = square.tile == Tile::Tunnel;
        for (const Direction way : allDirections) {
            ways.after[ordinal(way)] = m_board->after(tile, way);
            ways.ghostExits[ordinal(way)] = isIndoors(square.tile)
                                                ? Exits().with(downhill(*m_board, m_board->outOfHouse(), tile))
                                                : onwardExits(square, way, keys);
        }
    }
}

void Planner::survey(const Outlook& outlook) {
    const GameState& state = outlook.state;
    const bool isNewBoard = m_board != outlook.stage.board;
    if (isNewBoard)
        learn(outlook.stage.board);
    if (isNewBoard || state.keys != m_keys)
        layWays(state.keys);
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
        if ((m_wanted & ~m_districts.reachedFrom(m_ways[tile].after[ordinal(exit)], keys)) == 0)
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

void Planner::markDanger(const Outlook& outlook, const Ghost& ghost, Speed speed) {
    const Board& board = *outlook.stage.board;
    const Ticks horizon = outlook.habits.sight * ticksPerTile(outlook.stage.tuning.playerSpeed) + safetyTicks;
    const Ticks pace = ticksPerTile(speed);
    const Ticks tunnelPace = ticksPerTile(outlook.stage.tuning.ghostTunnelSpeed);
    ++m_visit;
    std::size_t end = 0;
    m_queue[end++] = {departureOf(board, ghost), ghost.facing, {}, ghost.reformLeft - ghost.along / speed};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Ways& ways = m_ways[at.tile];
        Mark& mark = markOf(at.tile);
        mark.danger = std::min(mark.danger, at.arrival);
        const Ticks arrival = at.arrival + (ways.isTunnel ? tunnelPace : pace);
        if (arrival > horizon)
            continue;
        for (const Direction exit : ways.ghostExits[ordinal(at.facing)])
            if (const TileIndex tile = ways.after[ordinal(exit)]; visitOnce(tile))
                m_queue[end++] = {tile, exit, {}, arrival};
    }
}

void Planner::markGhosts(const Outlook& outlook) {
    ++m_plan;
    for (int index = 0; index < std::ssize(outlook.ghosts); ++index) {
        const Ghost& ghost = outlook.ghosts[index];
        // Fearing a sleeper would leave the dots round it uneaten for ever.
        if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Eyes ||
            ghost.status == GhostStatus::Asleep)
            continue;
        if (ghost.frightened && outlook.state.frightLeft > 4 * safetyTicks)
            markOf(ghost.tile).holdsPrey = true;
        else
            markDanger(
                outlook, ghost,
                ownSpeed(outlook.stage.board->ghosts()[index], huntingSpeed(outlook.stage, outlook.state, index)));
    }
}

Planner::Prospect Planner::explore(const Outlook& outlook, Direction exit) {
    const Board& board = *outlook.stage.board;
    const GameState& state = outlook.state;
    const Ticks pace = ticksPerTile(outlook.stage.tuning.playerSpeed);
    const bool takesDetours = !isHurried(state, pace);
    const bool wantsFruit = takesDetours && state.fruit.left > 0;
    const Ticks huntEnds = takesDetours ? state.frightLeft : 0;
    Prospect prospect;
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
        prospect.room = at.arrival / pace;
        const bool hasDot = state.dots.has(square.dot);
        const int worth = mark.holdsPrey && at.arrival + safetyTicks < huntEnds ? preyWorth
                          : wantsFruit && holdsFruit(outlook, at.tile)          ? fruitWorth
                                                                                : int{hasDot};
        if (worth > 0)
            prospect.appeal = std::max(prospect.appeal, worth * thousandths / prospect.room);
        const bool turnsTheTables = square.tile == Tile::Energizer && outlook.stage.tuning.fright > 0;
        // Where no ghost can come in time, there is room to turn round.
        prospect.escapes |= (hasDot && (turnsTheTables || state.dots.left() == 1)) || danger == never;
        if (prospect.room >= outlook.habits.sight) {
            prospect.escapes = true;
            break;
        }
        // The way back from a portal's twin is not the way that the player came.
        const Exits exits = prudentExits(at.tile, m_keys);
        for (const Direction way : isPortal ? exits : exits.without(opposite(at.facing)))
            if (const TileIndex tile = m_ways[at.tile].after[ordinal(way)]; visitOnce(tile))
                m_queue[end++] = {tile, way, {}, at.arrival + pace};
    }
    return prospect;
}

Planner::Prospects Planner::exploreAll(const Outlook& outlook) {
    Prospects prospects;
    for (const Direction exit : prudentExits(m_here, outlook.state.keys))
        prospects[ordinal(exit)] = explore(outlook, exit);
    return prospects;
}

template <typename IsGoal>
std::optional<Planner::Step> Planner::nearest(const GameState& state, IsGoal isGoal) {
    const Board& board = *m_board;
    const std::size_t tiles = m_ways.size();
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
            if (const TileIndex tile = m_ways[at.tile].after[ordinal(way)]; std::exchange(walked[tile], visit) != visit)
                m_queue[end++] = {tile, next == 0 ? way : at.facing, keys, 0};
    }
    return std::nullopt;
}

Direction Planner::slip(const Outlook& outlook, Random& random) {
    survey(outlook);
    const Exits exits = prudentExits(m_here, outlook.state.keys);
    return exits.empty() ? choose(outlook, random) : anyExit(exits, random);
}

Direction Planner::choose(const Outlook& outlook, Random& random) {
    const GameState& state = outlook.state;
    survey(outlook);
    markGhosts(outlook);

    Prospects prospects = exploreAll(outlook);
    if (std::ranges::none_of(prospects, [](const Prospect& way) { return way.escapes && way.appeal > 0; })) {
        const auto hasDot = [&](TileIndex tile) { return state.dots.has(m_board->square(tile).dot); };
        std::optional<Step> dot = nearest(state, hasDot);
        if (!dot) {
            // One life cannot eat them all. It takes what it can, and then the ghost that sends it back to the start.
            const DistrictMask wanted = std::exchange(m_wanted, 0);
            dot = nearest(state, hasDot);
            if (dot)
                m_wanted = wanted & m_districts.reachedFrom(dot->tile, dot->keys);
            else if (const auto ghost = nearest(state, [&](TileIndex tile) { return holdsHunter(outlook, tile); }))
                return ghost->facing;
            prospects = exploreAll(outlook);
        }
        if (dot)
            ++prospects[ordinal(dot->facing)].appeal;
    }

    Direction best = Direction::None;
    std::array<int, 4> bestRank{-1};
    for (const Direction exit : prudentExits(m_here, state.keys)) {
        const Prospect& way = prospects[ordinal(exit)];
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
