#include "engine/sim/shortest_path.h"

#include "engine/sim/ghosts.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace mw {
namespace {

TileIndex nearestInRegion(const Board& board, const Grid<int>& regions, TileIndex from, Cell target) {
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

using PackedTile = std::uint16_t;
static_assert(maxMazeSide * maxMazeSide - 1 <= std::numeric_limits<PackedTile>::max());

/// A tile that the flood has come to, and the ways on from it that no earlier visit had.
struct Visit {
    PackedTile tile;
    Exits exits;
    Direction firstExit;
};

/// A move that the guided search has yet to follow up.
struct OpenMove {
    PackedTile entered;
    Direction facing;
    int steps;
    /// The move under it in its pile, or -1.
    int below;
};

/// What limits a walk, beside the board.
struct WalkLimits {
    SignalSet signalsOn;
    std::span<const Exits> barred;

    Exits exitsOn(const Board& board, TileIndex tile, Direction arrivedFacing) const {
        const Exits exits = huntingExits(board.square(tile), arrivedFacing, signalsOn);
        return barred.empty() ? exits : exits.without(barred[tile]);
    }
};

/// Too large for the stack. Nothing in it outlasts a search.
struct SearchBuffers {
    /// By tile, the exits that have been followed.
    std::vector<Exits> taken;
    std::vector<Visit> visits;
    std::vector<OpenMove> openMoves;
};

/// Past this many, the landmarks are not helping, and the flood is cheaper.
std::size_t mostOpenMoves(const Board& board) {
    return 512 + board.squares().size() / 16;
}

SearchBuffers& buffersFor(const Board& board) {
    thread_local SearchBuffers buffers;
    if (const std::size_t tiles = board.squares().size(); buffers.taken.size() < tiles) {
        buffers.taken.resize(tiles);
        // A tile's second visit takes all the exits that its first one left. Only the ghost's own tile can have more.
        buffers.visits.resize(2 * tiles + allDirections.size());
        buffers.openMoves.resize(mostOpenMoves(board) + allDirections.size());
    }
    return buffers;
}

std::span<Exits> takenAtStart(const Board& board, SearchBuffers& buffers, TileIndex from, Exits exits) {
    const std::span taken = std::span(buffers.taken).first(board.squares().size());
    std::ranges::fill(taken, Exits());
    taken[from] = exits;
    return taken;
}

/// A*, which finds what the flood would, at a cost that on open ground goes with the walk's length and not its square.
/// None if it gives up, or there is no walk.
std::optional<Direction> searchByLandmarks(const Board& board, SearchBuffers& buffers, TileIndex from, Exits exits,
                                           TileIndex goal, WalkLimits limits) {
    const std::span taken = takenAtStart(board, buffers, from, exits);
    // Open moves are piled by the least length of their walk, and then by first exit, which settles ties. A move adds
    // two at most to that length, so a ring of four lengths is enough.
    constexpr int lengths = 4;
    std::array<std::array<int, allDirections.size()>, lengths> piles;
    piles.fill({-1, -1, -1, -1});
    int count = 0;
    int waiting = 0;
    const auto add = [&](TileIndex tile, Direction exit, int steps, Direction firstExit) {
        const TileIndex entered = board.square(tile).neighbor(exit);
        const int length = steps + board.landmarks().leastSteps(entered, goal);
        int& top = piles[length % lengths][ordinal(firstExit)];
        buffers.openMoves[count] = {static_cast<PackedTile>(entered), exit, steps, top};
        top = count++;
        ++waiting;
        return length;
    };
    int length = std::numeric_limits<int>::max();
    for (const Direction exit : exits)
        length = std::min(length, add(from, exit, 1, exit));

    for (const auto most = static_cast<int>(mostOpenMoves(board)); waiting > 0; ++length) {
        for (const Direction firstExit : exits) {
            for (int& top = piles[length % lengths][ordinal(firstExit)]; top >= 0; --waiting) {
                const OpenMove move = buffers.openMoves[top];
                top = move.below;
                const TileIndex tile = board.square(move.entered).twin;
                if (move.entered == goal || tile == goal)
                    return firstExit;
                if (count > most)
                    return std::nullopt;
                const Exits fresh = limits.exitsOn(board, tile, move.facing).without(taken[tile]);
                taken[tile] = taken[tile].with(fresh);
                for (const Direction exit : fresh)
                    add(tile, exit, move.steps + 1, firstExit);
            }
        }
    }
    return std::nullopt;
}

/// Breadth-first. Visits stay sorted by first exit within each depth, which settles ties.
class WalkSearch {
public:
    WalkSearch(const Board& board, SearchBuffers& buffers, TileIndex from, Exits exits, TileIndex goal,
               WalkLimits limits)
        : m_board(board), m_limits(limits), m_from(from), m_goal(goal),
          m_taken(takenAtStart(board, buffers, from, exits)), m_visits(buffers.visits) {
        for (const Direction exit : exits)
            m_visits[m_count++] = {static_cast<PackedTile>(from), Exits().with(exit), exit};
        m_firstSteps = m_count;
    }

    /// A walk that may not turn back can need a tile twice, so this goes by exits rather than tiles. A second visit
    /// only opens the way back, which leads to no new tile once the ghost's own has no exit left: there it stops.
    /// Past a portal the way back is new ground, so with portals or barred exits it goes on to the end.
    /// `best` is as near to the goal as the gates let it come.
    std::optional<Direction> searchByExits(TileIndex best) {
        const Exits own = m_board.square(m_from).ghostExitsWith(m_limits.signalsOn);
        const bool goesOn = m_board.hasPortals() || !m_limits.barred.empty();
        for (; m_next < m_count && (m_taken[m_from] != own || goesOn); ++m_next) {
            const Visit visit = m_visits[m_next];
            for (const Direction exit : visit.exits) {
                const TileIndex entered = m_board.square(visit.tile).neighbor(exit);
                const TileIndex tile = m_board.square(entered).twin;
                if (entered == m_goal || tile == m_goal)
                    return visit.firstExit;
                if (const Exits fresh = m_limits.exitsOn(m_board, tile, exit).without(m_taken[tile]); !fresh.empty()) {
                    if (tile == best)
                        return visit.firstExit;
                    m_taken[tile] = m_taken[tile].with(fresh);
                    m_visits[m_count++] = {static_cast<PackedTile>(tile), fresh, visit.firstExit};
                }
            }
        }
        return std::nullopt;
    }

    /// The rest of the search, one visit a tile. This is where the time goes on a large maze.
    std::optional<Direction> searchByTiles() {
        std::size_t count = m_count;
        const std::span visits = m_visits;
        const std::span taken = m_taken;
        const std::span plain = m_board.plainExits();
        const int width = m_board.maze().width();
        const std::span squares = m_board.squares();
        const TileIndex goal = m_goal == m_from ? -1 : m_goal;
        for (std::size_t next = m_next; next < count; ++next) {
            const Visit visit = visits[next];
            if (visit.tile == goal)
                return visit.firstExit;
            const bool isPlain = !plain[visit.tile].empty();
            const auto follow = [&](Direction exit) {
                const TileIndex tile =
                    isPlain ? visit.tile + offset(exit).y * width + offset(exit).x : squares[visit.tile].neighbor(exit);
                if (taken[tile].empty() && visit.exits.has(exit)) {
                    // The way back does no harm among the plain exits, since that tile is taken.
                    const Exits onward =
                        plain[tile].empty() ? huntingExits(squares[tile], exit, m_limits.signalsOn) : plain[tile];
                    // A tile with no way on is marked too, so that it is visited once.
                    taken[tile] = onward.with(exit);
                    visits[count++] = {static_cast<PackedTile>(tile), onward, visit.firstExit};
                }
            };
            // Written out, so that each direction is a constant.
            follow(Direction::Up);
            follow(Direction::Left);
            follow(Direction::Down);
            follow(Direction::Right);
        }
        m_count = count;
        return std::nullopt;
    }

    /// The way to the tile nearest the target, of those that the search has come to.
    Direction towardsNearest(Cell target) const {
        Direction exit = m_visits.front().firstExit;
        std::pair<int, TileIndex> best{std::numeric_limits<int>::max(), 0};
        for (const Visit& visit : m_visits.subspan(m_firstSteps, m_count - m_firstSteps)) {
            const std::pair<int, TileIndex> distance{distanceSquared(m_board.square(visit.tile).cell, target),
                                                     visit.tile};
            if (distance < best) {
                best = distance;
                exit = visit.firstExit;
            }
        }
        return exit;
    }

private:
    const Board& m_board;
    WalkLimits m_limits;
    TileIndex m_from;
    TileIndex m_goal;
    std::span<Exits> m_taken;
    std::span<Visit> m_visits;
    std::size_t m_count = 0;
    std::size_t m_firstSteps = 0;
    std::size_t m_next = 0;
};

} // namespace

void reserveSearchBuffers(const Board& board) {
    buffersFor(board);
}

Direction shortestPathExit(const Board& board, TileIndex from, Exits exits, Cell target, SignalSet on,
                           std::span<const Exits> barred) {
    SearchBuffers& buffers = buffersFor(board);
    const TileIndex goal = nearestInRegion(board, board.ghostRegions(), from, target);
    // A flood would have to cover all on this side of a gate to learn where it gets nearest.
    TileIndex best = goal;
    if (const Grid<int>* regions = board.ghostRegionsWith(on); regions != nullptr && regions->values()[from] >= 0)
        if (const TileIndex tile = nearestInRegion(board, *regions, from, target);
            !board.square(tile).ghostExitsWith(on).empty())
            best = tile;
    if (best != from && !board.landmarks().empty())
        if (const auto exit = searchByLandmarks(board, buffers, from, exits, best, {on, barred}))
            return *exit;
    WalkSearch search(board, buffers, from, exits, goal, {on, barred});
    if (const auto exit = search.searchByExits(best))
        return *exit;
    if (const auto exit = search.searchByTiles())
        return *exit;
    // No-up marks, arrows and gates can shut a ghost out of part of its own region.
    return search.towardsNearest(target);
}

} // namespace mw
