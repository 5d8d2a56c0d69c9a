#include "engine/sim/shortest_path.h"

#include "engine/sim/steering.h"

namespace mw {
namespace {

/// A tile that the search has come to, and the ways on from it that no earlier visit had.
struct Visit {
    TileIndex tile;
    Exits exits;
    Direction firstExit;
};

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

} // namespace

Direction shortestPathExit(const Board& board, TileIndex from, Exits exits, Cell target) {
    const TileIndex goal = nearestInRegion(board, from, target);

    // Breadth-first over exits rather than tiles, since a walk that may not turn back can need a tile twice. Visits
    // stay sorted by first exit within each depth, which settles ties.
    std::vector<Exits> taken(board.maze().size());
    std::vector<Visit> visits;
    visits.reserve(2 * taken.size());
    taken[from] = exits;
    for (const Direction exit : exits)
        visits.push_back({from, Exits().with(exit), exit});
    const std::size_t firstSteps = visits.size();
    const Exits ownExits = board.square(from).ghostExits;
    for (std::size_t next = 0; next < visits.size(); ++next) {
        const Visit visit = visits[next];
        // A second visit only opens the way back, which leads to no new tile once the ghost's own has no exit left.
        const bool visitsTwice = taken[from] != ownExits;
        for (const Direction exit : visit.exits) {
            const TileIndex tile = board.square(visit.tile).neighbor(exit);
            if (!visitsTwice && !taken[tile].empty())
                continue;
            if (tile == goal)
                return visit.firstExit;
            const Square& square = board.square(tile);
            if (const Exits fresh = huntingExits(square, exit).without(taken[tile]); !fresh.empty()) {
                taken[tile] = taken[tile].with(fresh);
                visits.push_back({tile, fresh, visit.firstExit});
            }
        }
    }

    // No-up marks can shut a ghost out of part of its own region.
    const auto remoteness = [&](const Visit& visit) {
        return std::pair(distanceSquared(board.square(visit.tile).cell, target), visit.tile);
    };
    const auto nearest = std::ranges::min_element(std::span(visits).subspan(firstSteps), {}, remoteness);
    return visits.size() == firstSteps ? exits.first() : nearest->firstExit;
}

} // namespace mw
