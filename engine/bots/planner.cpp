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

} // namespace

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
    m_queue[end++] = {ghost.tile, ghost.facing, ghost.reformLeft - ghost.along / speed};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        Mark& mark = markOf(at.tile);
        mark.danger = std::min(mark.danger, at.arrival);
        const Ticks arrival = at.arrival + (square.tile == Tile::Tunnel ? tunnelPace : pace);
        if (arrival > horizon)
            continue;
        const Exits exits = isIndoors(square.tile) ? Exits().with(downhill(board, board.outOfHouse(), at.tile))
                                                   : onwardExits(square, at.facing);
        for (const Direction exit : exits)
            if (visitOnce(square.neighbor(exit)))
                m_queue[end++] = {square.neighbor(exit), exit, arrival};
    }
}

void Planner::markGhosts(const Outlook& outlook) {
    ++m_plan;
    for (int index = 0; index < std::ssize(outlook.ghosts); ++index) {
        const Ghost& ghost = outlook.ghosts[index];
        if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Eyes)
            continue;
        if (ghost.frightened && outlook.state.frightLeft > 4 * safetyTicks)
            markOf(ghost.tile).holdsPrey = true;
        else
            markDanger(outlook, ghost, huntingSpeed(outlook.stage, outlook.state, index));
    }
}

Planner::Prospect Planner::explore(const Outlook& outlook, Direction exit) {
    const Board& board = *outlook.stage.board;
    const GameState& state = outlook.state;
    const Ticks pace = ticksPerTile(outlook.stage.tuning.playerSpeed);
    Prospect prospect;
    ++m_visit;
    visitOnce(state.player.tile);
    std::size_t end = 0;
    m_queue[end++] = {board.square(state.player.tile).neighbor(exit), exit, pace};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        const Mark& mark = markOf(at.tile);
        if (at.arrival + safetyTicks >= mark.danger)
            continue;
        prospect.room = at.arrival / pace;
        const bool hasDot = state.dots.has(square.dot);
        const int worth = mark.holdsPrey && at.arrival + safetyTicks < state.frightLeft ? preyWorth
                          : square.tile == Tile::Fruit && state.fruit.left > 0          ? fruitWorth
                                                                                        : int{hasDot};
        prospect.appeal = std::max(prospect.appeal, worth * thousandths / prospect.room);
        const bool turnsTheTables = square.tile == Tile::Energizer && outlook.stage.tuning.fright > 0;
        // Where no ghost can come in time, there is room to turn round.
        prospect.escapes |= (hasDot && (turnsTheTables || state.dots.left() == 1)) || mark.danger == never;
        if (prospect.room >= outlook.habits.sight) {
            prospect.escapes = true;
            break;
        }
        for (const Direction way : square.playerExits.without(opposite(at.facing)))
            if (visitOnce(square.neighbor(way)))
                m_queue[end++] = {square.neighbor(way), way, at.arrival + pace};
    }
    return prospect;
}

Direction Planner::towardsNearestDot(const Board& board, const GameState& state) {
    ++m_visit;
    std::size_t end = 0;
    m_queue[end++] = {state.player.tile, Direction::None, 0};
    for (std::size_t next = 0; next < end; ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        if (next > 0 && state.dots.has(square.dot))
            return at.facing;
        for (const Direction way : square.playerExits)
            if (visitOnce(square.neighbor(way)))
                m_queue[end++] = {square.neighbor(way), next == 0 ? way : at.facing, 0};
    }
    return Direction::None;
}

Direction Planner::choose(const Outlook& outlook, Random& random) {
    const Board& board = *outlook.stage.board;
    const Player& player = outlook.state.player;
    m_marks.resize(board.maze().size());
    m_queue.resize(board.maze().size() + 1);
    markGhosts(outlook);

    const Exits exits = board.square(player.tile).playerExits;
    std::array<Prospect, allDirections.size()> prospects;
    for (const Direction exit : exits)
        prospects[ordinal(exit)] = explore(outlook, exit);
    if (std::ranges::none_of(prospects, [](const Prospect& way) { return way.escapes && way.appeal > 0; }))
        if (const Direction toDots = towardsNearestDot(board, outlook.state); toDots != Direction::None)
            ++prospects[ordinal(toDots)].appeal;

    Direction best = Direction::None;
    std::array<int, 4> bestRank{-1};
    for (const Direction exit : exits) {
        const Prospect& way = prospects[ordinal(exit)];
        const int onwards = exit == opposite(player.facing) ? 0 : 1 + random.below(8);
        if (const std::array rank{int{way.escapes}, way.escapes ? way.appeal : way.room, way.room, onwards};
            rank > bestRank) {
            bestRank = rank;
            best = exit;
        }
    }
    return best;
}

} // namespace mw
