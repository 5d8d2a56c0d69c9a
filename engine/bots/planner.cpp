#include "engine/bots/planner.h"

#include "engine/sim/steering.h"

#include <utility>

namespace mw {
namespace {

constexpr int lookAheadTiles = 16;
constexpr int safetyTicks = 10;
constexpr Ticks never = std::numeric_limits<Ticks>::max();

Ticks ticksPerTile(Speed speed) {
    return tileLength / speed;
}

int worthOf(const Stage& stage, const GameState& state, TileIndex tile, Ticks arrival) {
    const Square& square = stage.board->square(tile);
    if (arrival + safetyTicks < state.frightLeft)
        for (const Ghost& ghost : state.ghosts())
            if (ghost.frightened && ghost.tile == tile)
                return 8;
    if (square.tile == Tile::Fruit && arrival < state.fruit.left)
        return 4;
    return state.dots.has(square.dot) ? 1 : 0;
}

} // namespace

Ticks Planner::dangerAt(TileIndex tile) const {
    return m_danger[tile].search == m_dangerSearch ? m_danger[tile].ticks : never;
}

bool Planner::visitOnce(TileIndex tile) {
    return std::exchange(m_visited[tile], m_search) != m_search;
}

void Planner::markDanger(const Stage& stage, const GameState& state) {
    const Board& board = *stage.board;
    const Ticks horizon = lookAheadTiles * ticksPerTile(stage.tuning.playerSpeed) + safetyTicks;
    const Ticks pace = ticksPerTile(stage.tuning.ghostSpeed);
    ++m_dangerSearch;
    for (const Ghost& ghost : state.ghosts()) {
        if (ghost.status == GhostStatus::Waiting || ghost.status == GhostStatus::Eyes ||
            (ghost.frightened && state.frightLeft > 4 * safetyTicks))
            continue;
        ++m_search;
        m_queue.assign({{ghost.tile, ghost.facing, ghost.reformLeft}});
        for (std::size_t next = 0; next < m_queue.size() && m_queue[next].arrival <= horizon; ++next) {
            const Step at = m_queue[next];
            const Square& square = board.square(at.tile);
            m_danger[at.tile] = {m_dangerSearch, std::min(at.arrival, dangerAt(at.tile))};
            const Exits exits = isIndoors(square.tile) ? Exits().with(downhill(board, board.outOfHouse(), at.tile))
                                                       : onwardExits(square, at.facing);
            for (const Direction exit : exits)
                if (visitOnce(square.neighbor(exit)))
                    m_queue.push_back({square.neighbor(exit), exit, at.arrival + pace});
        }
    }
}

Planner::Prospect Planner::explore(const Stage& stage, const GameState& state, Direction exit) {
    const Board& board = *stage.board;
    const Ticks pace = ticksPerTile(stage.tuning.playerSpeed);
    Prospect prospect;
    ++m_search;
    visitOnce(state.player.tile);
    m_queue.assign({{board.square(state.player.tile).neighbor(exit), exit, pace}});
    for (std::size_t next = 0; next < m_queue.size(); ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        if (at.arrival + safetyTicks >= dangerAt(at.tile))
            continue;
        prospect.room = at.arrival / pace;
        prospect.appeal = std::max(prospect.appeal, worthOf(stage, state, at.tile, at.arrival) * 1000 / prospect.room);
        const bool turnsTheTables = square.tile == Tile::Energizer && stage.tuning.fright > 0;
        if (state.dots.has(square.dot) && (turnsTheTables || state.dots.left() == 1))
            prospect.escapes = true;
        if (prospect.room >= lookAheadTiles) {
            prospect.escapes = true;
            break;
        }
        const Exits onward = square.playerExits.without(opposite(at.facing));
        // Where no ghost can come in time, there is room to turn round.
        prospect.escapes |= dangerAt(at.tile) == never;
        for (const Direction way : onward)
            if (visitOnce(square.neighbor(way)))
                m_queue.push_back({square.neighbor(way), way, at.arrival + pace});
    }
    return prospect;
}

Direction Planner::towardsNearestDot(const Board& board, const GameState& state) {
    ++m_search;
    m_queue.assign({{state.player.tile, Direction::None, 0}});
    for (std::size_t next = 0; next < m_queue.size(); ++next) {
        const Step at = m_queue[next];
        const Square& square = board.square(at.tile);
        if (state.dots.has(square.dot))
            return at.facing;
        for (const Direction way : square.playerExits)
            if (visitOnce(square.neighbor(way)))
                m_queue.push_back({square.neighbor(way), next == 0 ? way : at.facing, 0});
    }
    return Direction::None;
}

Direction Planner::choose(const Stage& stage, const GameState& state, Random& random) {
    const Board& board = *stage.board;
    m_danger.resize(board.maze().size());
    m_visited.resize(board.maze().size());
    markDanger(stage, state);

    const Direction toDots = towardsNearestDot(board, state);
    Direction best = Direction::None;
    std::array<int, 4> bestRank{-1};
    for (const Direction exit : board.square(state.player.tile).playerExits) {
        const Prospect prospect = explore(stage, state, exit);
        const int onwards = exit == opposite(state.player.facing) ? 0 : 1 + random.below(8);
        const int appeal = std::max(prospect.appeal, exit == toDots ? 1 : 0);
        const std::array rank{prospect.escapes ? 1 : 0, prospect.escapes ? appeal : prospect.room, prospect.room,
                              onwards};
        if (rank > bestRank) {
            bestRank = rank;
            best = exit;
        }
    }
    return best;
}

} // namespace mw
