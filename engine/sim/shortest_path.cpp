#include "engine/sim/ghosts.h"

#include "engine/sim/walk_map.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

// A flood defines the choice. A search guided by landmarks is tried first, since it mostly gives the same far sooner.

namespace mw {
namespace {

/// Ranks tiles by their distance from a target, and then in reading order.
using Nearness = std::pair<int, TileIndex>;

TileIndex nearestInRegion(const Grid<int>& regions, TileIndex from, Cell target) {
    const int region = regions.values()[from];
    const Cell inside{std::clamp(target.x, 0, regions.width() - 1), std::clamp(target.y, 0, regions.height() - 1)};
    Nearness best{distanceSquared(regions.cellAt(from), target), from};
    // Row by row outwards, until a whole row is farther than the best so far.
    for (int apart = 0; apart < regions.height() && distanceSquared(inside, target) + apart * apart <= best.first;
         ++apart) {
        for (const int y : {inside.y - apart, inside.y + apart}) {
            if (!regions.contains({0, y}))
                continue;
            const std::span row(&regions[{0, y}], regions.width());
            const auto right = std::find(row.begin() + inside.x, row.end(), region) - row.begin();
            const auto left = row.rend() - std::find(row.rend() - inside.x - 1, row.rend(), region) - 1;
            for (const auto x : {left, right})
                if (const Cell cell{static_cast<int>(x), y}; regions.contains(cell))
                    best = std::min(best, {distanceSquared(cell, target), regions.indexOf(cell)});
        }
    }
    return best.second;
}

/// What a search does with the exits that a ghost may not take as it enters a tile, such as straight back.
enum class Leftovers : std::uint8_t {
    /// They wait for a walk that comes in by another way.
    Keep,
    /// For a way back that leads to a spent tile, one with no exit left. This spares most tiles a second visit.
    DropWayBack,
    Drop,
};

/// What comes of entering a tile.
struct Entry {
    WalkTile after;
    /// The tile with only the exits that the search goes on by. All zero if entering brings nothing new.
    WalkTile visited;
    /// 1 if it brings something. To look this up is quicker than to test for it.
    std::uint16_t newVisits = visited.byte() != 0 ? 1 : 0;
};

Entry entryOf(WalkTile tile, Direction facing, Leftovers leftovers) {
    if (tile.kind == WalkTile::Goal)
        return {tile, tile};
    if (tile.kind == WalkTile::NoExit && leftovers == Leftovers::Drop)
        return {tile.spent(), tile};
    const Direction back = opposite(facing);
    Exits onward = tile.kind == WalkTile::OneExit ? tile.exits() : tile.exits().without(back);
    if (tile.kind >= WalkTile::MarkOpenLeft && tile.kind <= WalkTile::MarkOpenRight && tile.kind != ordinal(back))
        onward = onward.without(Direction::Up);
    if (onward.empty())
        return {tile};
    const bool keeps = leftovers == Leftovers::Keep;
    const WalkTile rest = tile.without(keeps ? onward : onward.with(back));
    // A visit in a hall takes the way back too, so it must be sure that this is harmless.
    return {leftovers == Leftovers::Drop || rest.exits().empty() ? tile.spent() : rest,
            {onward.bits(), keeps ? WalkTile::Plain : tile.kind, tile.needsCare}};
}

/// entryOf() by direction, and then by WalkTile::byte(). The padding spreads the rows over the processor's cache.
using Entries = std::array<std::array<Entry, 256 + 24>, allDirections.size()>;

/// By Leftovers, and then by the exits of the tile that is left. Nothing comes of any other direction, so a flood can
/// try all four without a branch, which in a tangled maze the processor could not foresee.
struct EntryTable : std::array<std::array<Entries, 16>, 3> {
    EntryTable() {
        for (const Leftovers leftovers : {Leftovers::Keep, Leftovers::DropWayBack, Leftovers::Drop})
            for (unsigned exits = 0; exits < 16; ++exits)
                for (const Direction way : allDirections)
                    for (unsigned byte = 0; byte < 256; ++byte)
                        (*this)[ordinal(leftovers)][exits][ordinal(way)][byte] =
                            Exits::fromBits(exits).has(way) ? entryOf(WalkTile::of(byte), way, leftovers)
                                                            : Entry{WalkTile::of(byte)};
    }
};

const EntryTable& entryTable() {
    static const EntryTable table;
    return table;
}

/// A tile that the flood has come to, and the exit that its walk began with. One word, to be quick.
class Visit {
public:
    Visit() = default;
    Visit(TileIndex tile, Direction firstExit, WalkTile visited)
        : m_bits(tile << tileBit | static_cast<int>(firstExit) << firstExitBit | visited.byte()) {}

    TileIndex tile() const { return m_bits >> tileBit; }
    Direction firstExit() const { return static_cast<Direction>(m_bits >> firstExitBit & 3); }
    WalkTile visited() const { return WalkTile::of(m_bits); }
    /// The same walk, at the tile whose index is `shift` more.
    Visit then(std::ptrdiff_t shift, WalkTile visited) const {
        return std::bit_cast<Visit>((m_bits & ~0xFF) + (static_cast<int>(shift) << tileBit) + visited.byte());
    }

private:
    static constexpr int firstExitBit = 8;
    static constexpr int tileBit = 10;

    int m_bits = 0;
};

/// A move that the guided search has yet to follow up.
struct OpenMove {
    TileIndex tile;
    Direction facing;
    int steps;
    /// The move under it in its pile, or -1.
    int below;
};

/// Past this many, the landmarks are not helping, and the flood is cheaper. Without portals, recordings depend on the
/// figure, since the guided search finds what a flood by tiles overlooks for a ghost inside a shut gate.
int mostOpenMoves(const Board& board) {
    return 512 + board.maze().size() / (board.hasPortals() ? 64 : 16);
}

/// Too large for the stack. Nothing in it outlasts a search.
struct SearchBuffers {
    std::vector<WalkTile> tiles;
    std::vector<Visit> visits;
    std::vector<OpenMove> openMoves;
};

SearchBuffers& buffersFor(const Board& board) {
    thread_local SearchBuffers buffers;
    const auto grow = [](auto& buffer, std::size_t size) { buffer.resize(std::max(buffer.size(), size)); };
    grow(buffers.tiles, board.squares().size());
    // A tile's second visit takes all the exits that its first one left. A hall may add an empty one, and a goal has
    // four.
    grow(buffers.visits, 3 * board.squares().size() + 4 * allDirections.size());
    grow(buffers.openMoves, mostOpenMoves(board) + allDirections.size());
    return buffers;
}

/// One ghost's choice.
struct WalkSearch {
    const Board& board;
    TileIndex from;
    Exits exits;
    Cell target;
    SignalSet on;
    std::span<const Exits> barred;
    const WalkMap::Layer& layer = board.walkMap().layerFor(on);
    SearchBuffers& buffers = buffersFor(board);
    const EntryTable& table = entryTable();
    std::span<WalkTile> tiles = std::span(buffers.tiles).first(layer.tiles.size());

    /// Where the flood's next visit goes.
    Visit* end = buffers.visits.data();
    bool goesByTiles = false;
    std::pair<Nearness, const Visit*> nearest{{std::numeric_limits<int>::max(), 0}, end};

    void start(std::optional<TileIndex> goal) const {
        std::memcpy(tiles.data(), layer.tiles.data(), tiles.size_bytes());
        std::ranges::transform(tiles, barred, tiles.begin(), &WalkTile::without);
        tiles[from] = tiles[from].without(exits);
        if (goal)
            for (const TileIndex tile : {*goal, board.square(*goal).twin})
                tiles[tile] = {tiles[tile].exitBits, WalkTile::Goal, 1};
    }

    /// A*, at a cost that on open ground goes with the walk's length and not its square. None if it gives up, or there
    /// is no walk.
    std::optional<Direction> byLandmarks(TileIndex goal) const {
        start(goal);
        // Open moves are piled by the least length of their walk, and then by first exit, which settles ties. A move
        // adds two at most to that length, so a ring of four lengths is enough.
        constexpr int lengths = 4;
        std::array<std::array<int, allDirections.size()>, lengths> piles;
        piles.fill({-1, -1, -1, -1});
        int count = 0;
        int waiting = 0;
        const Landmarks& landmarks = board.walkMap().landmarks;
        const auto add = [&](TileIndex left, Direction exit, int steps, Direction firstExit) {
            const TileIndex tile =
                tiles[left].needsCare ? board.after(left, exit) : left + board.maze().indexOf(offset(exit));
            const int length = steps + landmarks.leastSteps(tile, goal);
            int& top = piles[length % lengths][ordinal(firstExit)];
            buffers.openMoves[count] = {tile, exit, steps, top};
            top = count++;
            ++waiting;
            return length;
        };
        int length = std::numeric_limits<int>::max();
        for (const Direction exit : exits)
            length = std::min(length, add(from, exit, 1, exit));

        const Entries& entries = table[ordinal(Leftovers::Keep)].back();
        for (const int most = mostOpenMoves(board); waiting > 0; ++length) {
            for (const Direction firstExit : exits) {
                for (int& top = piles[length % lengths][ordinal(firstExit)]; top >= 0; --waiting) {
                    const OpenMove move = buffers.openMoves[top];
                    top = move.below;
                    const Entry entry = entries[ordinal(move.facing)][tiles[move.tile].byte()];
                    if (entry.visited.kind == WalkTile::Goal)
                        return firstExit;
                    if (count > most)
                        return std::nullopt;
                    tiles[move.tile] = entry.after;
                    for (const Direction exit : entry.visited.exits())
                        add(move.tile, exit, move.steps + 1, firstExit);
                }
            }
        }
        return std::nullopt;
    }

    /// Breadth-first. Visits stay sorted by first exit within each depth, which settles ties.
    ///
    /// A walk that may not turn back can need a tile twice. But once the ghost's own tile is spent, the flood goes by
    /// tiles and enters each only once, unless there are portals or barred exits. That can overlook a walk by way of an
    /// arrow at a no-up mark, and recordings depend on it.
    Direction byFlood(TileIndex goal) {
        const bool mayGoByTiles = !board.hasPortals() && barred.empty() &&
                                  layer.tiles[from].exits().with(exits) == board.square(from).ghostExitsWith(on);
        goesByTiles = mayGoByTiles && layer.tiles[from].without(exits).exits().empty();
        start(goesByTiles && goal == from ? std::nullopt : std::optional(goal));
        for (const TileIndex neighbor : board.square(from).neighbors)
            tiles[neighbor].needsCare = 1;
        const Visit* next = end;
        for (const Direction exit : exits)
            *end++ = {from, exit, {.exitBits = Exits().with(exit).bits(), .needsCare = 1}};

        for (const Visit* unranked = end; next != end;) {
            for (const Visit* const endOfDepth = end; (next = followPlain(next, endOfDepth)) != endOfDepth; ++next) {
                if (next->visited().kind == WalkTile::Goal)
                    return next->firstExit();
                followWithCare(*next);
                if (mayGoByTiles && !goesByTiles && tiles[from].exits().empty()) {
                    goesByTiles = true;
                    for (const Visit visit : std::span(buffers.visits.data(), end))
                        tiles[visit.tile()] = tiles[visit.tile()].spent();
                }
            }
            // Once all the walks that go on have one first exit, only a tile that is already reached can beat it.
            if (next == end || next->firstExit() == end[-1].firstExit()) {
                rank({std::exchange(unranked, end), end});
                if (nearest.second->firstExit() == end[-1].firstExit())
                    break;
            }
        }
        return nearest.second->firstExit();
    }

    void followWithCare(Visit visit) {
        for (const Direction way : visit.visited().exits()) {
            const TileIndex tile = board.after(visit.tile(), way);
            const Entry entry = entryOf(tiles[tile], way, goesByTiles ? Leftovers::Drop : Leftovers::Keep);
            tiles[tile] = entry.after;
            if (entry.newVisits > 0)
                *end++ = {tile, visit.firstExit(), entry.visited};
        }
    }

    /// Returns the first visit that needs care, or `last`. This is where the time goes on a large maze.
    [[gnu::noinline]] const Visit* followPlain(const Visit* next, const Visit* last) {
        const std::ptrdiff_t width = board.maze().width();
        const auto& afterSpent = table[ordinal(goesByTiles ? Leftovers::Drop : Leftovers::DropWayBack)];
        const auto& afterUnspent = table[ordinal(Leftovers::Keep)];
        WalkTile* const ground = tiles.data();
        const bool isHall = layer.isHall && barred.empty();
        Visit* added = end;
        for (; next != last && !next->visited().needsCare; ++next) {
            const Visit visit = *next;
            WalkTile* const here = ground + visit.tile();
            if (isHall && visit.visited().kind == WalkTile::Hall) {
                // In a hall any entry spends a tile, and the processor foresees these branches.
                for (const std::ptrdiff_t shift : std::array<std::ptrdiff_t, 4>{-width, -1, width, 1})
                    if (here[shift].byte() != 0)
                        *added++ = visit.then(shift, std::exchange(here[shift], {}));
                continue;
            }
            const Entries& entries = (here->byte() == 0 ? afterSpent : afterUnspent)[visit.visited().exitBits];
            const auto enter = [&](Direction way, std::ptrdiff_t shift) {
                const Entry& entry = entries[ordinal(way)][here[shift].byte()];
                *added = visit.then(shift, entry.visited);
                added += entry.newVisits;
                here[shift] = entry.after;
            };
            enter(Direction::Up, -width);
            enter(Direction::Left, -1);
            enter(Direction::Down, width);
            enter(Direction::Right, 1);
        }
        end = added;
        return next;
    }

    /// No-up marks, arrows and gates can shut a ghost out of part of its own region. It then gets as near as it can.
    void rank(std::span<const Visit> visits) {
        const Maze& maze = board.maze();
        // Only these tiles lie in rows that are near enough. The latest visits are the likeliest to narrow them down.
        TileIndex first = 0;
        unsigned count = maze.size();
        for (auto visit = visits.rbegin(); visit != visits.rend(); ++visit) {
            if (static_cast<unsigned>(visit->tile() - first) >= count)
                continue;
            const int distance = distanceSquared(maze.cellAt(visit->tile()), target);
            if (const std::pair found(Nearness(distance, visit->tile()), &*visit); found < nearest) {
                nearest = found;
                const int rows = 1 << (std::bit_width(static_cast<unsigned>(distance)) + 1) / 2;
                first = (target.y - rows) * maze.width();
                count = (2 * rows + 1) * maze.width();
            }
        }
    }
};

} // namespace

void reserveSearchBuffers(const Board& board) {
    buffersFor(board);
    entryTable();
}

Direction shortestPathExit(const Board& board, TileIndex from, Exits exits, Cell target, SignalSet on,
                           std::span<const Exits> barred) {
    WalkSearch search{board, from, exits, target, on, barred};
    const TileIndex goal = nearestInRegion(board.walkMap().regions, from, target);
    // A flood would have to cover all on this side of a gate to learn where it gets nearest.
    TileIndex best = goal;
    if (const Grid<int>& regions = search.layer.regions; regions.size() > 0 && regions.values()[from] >= 0)
        if (const TileIndex tile = nearestInRegion(regions, from, target);
            !board.square(tile).ghostExitsWith(on).empty())
            best = tile;
    if (best != from && !board.walkMap().landmarks.empty())
        if (const auto exit = search.byLandmarks(best))
            return *exit;
    return search.byFlood(best != from && barred.empty() ? best : goal);
}

} // namespace mw
