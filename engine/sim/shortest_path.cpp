#include "engine/sim/shortest_path.h"

#include "engine/sim/steering.h"

#include <memory_resource>

namespace mw {
namespace {

TileIndex nearestInRegion(const Board& board, TileIndex from, Cell target) {
    const Grid<int>& regions = board.ghostRegions();
    const int region = regions.values()[from];
    const Cell inside{std::clamp(target.x, 0, regions.width() - 1), std::clamp(target.y, 0, regions.height() - 1)};
    std::pair best{distanceSquared(board.square(from).cell, target), from};
    const auto consider = [&](Cell cell) {
        if (regions.contains(cell) && regions[cell] == region)
            best = std::min(best, {distanceSquared(cell, target), regions.indexOf(cell)});
    };
    // Square rings round the closest tile of the maze, until a whole ring is farther than the best so far.
    const int rings = std::max(regions.width(), regions.height());
    for (int ring = 0; ring < rings && distanceSquared(inside, target) + ring * ring <= best.first; ++ring)
        for (int across = -ring; across <= ring; ++across)
            for (const Cell shift : {Cell{across, -ring}, {across, ring}, {-ring, across}, {ring, across}})
                consider(inside + shift);
    return best.second;
}

/// Breadth-first. Visits stay sorted by first exit within each depth, which settles ties.
class WalkSearch {
public:
    WalkSearch(const Board& board, TileIndex from, Exits exits, TileIndex goal, KeySet keys,
               std::pmr::memory_resource* memory)
        : m_board(board), m_keys(keys), m_from(from), m_goal(goal), m_taken(board.maze().size(), memory),
          m_visits(memory) {
        m_taken[from] = exits;
        for (const Direction exit : exits)
            m_visits.push_back({from, Exits().with(exit), exit});
        m_firstSteps = m_visits.size();
    }

    /// A walk that may not turn back can need a tile twice, so this goes by exits rather than tiles. A second visit
    /// only opens the way back, which leads to no new tile once the ghost's own has no exit left: there it stops.
    /// Past a portal the way back is new ground, so with portals it goes on to the end.
    std::optional<Direction> searchByExits() {
        const Exits own = m_board.square(m_from).ghostExitsWith(m_keys);
        for (; m_next < m_visits.size() && (m_taken[m_from] != own || m_board.hasPortals()); ++m_next) {
            const Visit visit = m_visits[m_next];
            for (const Direction exit : visit.exits) {
                const TileIndex entered = m_board.square(visit.tile).neighbor(exit);
                const TileIndex tile = m_board.square(entered).twin;
                if (entered == m_goal || tile == m_goal)
                    return visit.firstExit;
                if (const Exits fresh = huntingExits(m_board.square(tile), exit, m_keys).without(m_taken[tile]);
                    !fresh.empty()) {
                    m_taken[tile] = m_taken[tile].with(fresh);
                    m_visits.push_back({tile, fresh, visit.firstExit});
                }
            }
        }
        return std::nullopt;
    }

    /// The rest of the search, one visit a tile. This is where the time goes on a large maze.
    std::optional<Direction> searchByTiles() {
        std::size_t count = m_visits.size();
        m_visits.resize(count + m_taken.size());
        const std::span visits(m_visits);
        const std::span taken(m_taken);
        const std::span squares = m_board.squares();
        const TileIndex goal = m_goal == m_from ? -1 : m_goal;
        for (std::size_t next = m_next; next < count; ++next) {
            const Visit visit = visits[next];
            if (visit.tile == goal)
                return visit.firstExit;
            const auto follow = [&](Direction exit) {
                const TileIndex tile = squares[visit.tile].neighbor(exit);
                if (taken[tile].empty() && visit.exits.has(exit)) {
                    const Exits onward = huntingExits(squares[tile], exit, m_keys);
                    // A tile with no way on is marked too, so that it is visited once.
                    taken[tile] = onward.with(exit);
                    visits[count++] = {tile, onward, visit.firstExit};
                }
            };
            // Written out, so that each direction is a constant.
            follow(Direction::Up);
            follow(Direction::Left);
            follow(Direction::Down);
            follow(Direction::Right);
        }
        m_visits.resize(count);
        return std::nullopt;
    }

    /// The way to the tile nearest the target, of those that the search has come to.
    Direction towardsNearest(Cell target) const {
        const auto remoteness = [&](const Visit& visit) {
            return std::pair(distanceSquared(m_board.square(visit.tile).cell, target), visit.tile);
        };
        const auto nearest = std::ranges::min_element(std::span(m_visits).subspan(m_firstSteps), {}, remoteness);
        return m_visits.size() == m_firstSteps ? m_visits.front().firstExit : nearest->firstExit;
    }

private:
    /// A tile that the search has come to, and the ways on from it that no earlier visit had.
    struct Visit {
        TileIndex tile;
        Exits exits;
        Direction firstExit;
    };

    const Board& m_board;
    KeySet m_keys;
    TileIndex m_from;
    TileIndex m_goal;
    std::pmr::vector<Exits> m_taken;
    std::pmr::vector<Visit> m_visits;
    std::size_t m_firstSteps = 0;
    std::size_t m_next = 0;
};

} // namespace

Direction shortestPathExit(const Board& board, TileIndex from, Exits exits, Cell target, KeySet keys) {
    // Enough that a maze of the usual size is searched without the heap.
    std::array<std::byte, std::size_t{64} * 1024> room;
    std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
    WalkSearch search(board, from, exits, nearestInRegion(board, from, target), keys, &memory);
    if (const auto exit = search.searchByExits())
        return *exit;
    if (const auto exit = search.searchByTiles())
        return *exit;
    // No-up marks, arrows and locks can shut a ghost out of part of its own region.
    return search.towardsNearest(target);
}

} // namespace mw
