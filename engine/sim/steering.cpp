#include "engine/sim/steering.h"

#include "engine/sim/player.h"
#include "engine/sim/shortest_path.h"

namespace mw {
namespace {

/// The first of the exits with the least cost.
template <typename Cost>
Direction cheapestExit(Exits exits, Cost costOf) {
    Direction best = Direction::None;
    int least = std::numeric_limits<int>::max();
    for (const Direction exit : exits) {
        if (const int cost = costOf(exit); cost < least) {
            least = cost;
            best = exit;
        }
    }
    return best;
}

Direction clockwiseExit(Exits exits, Random& random) {
    // allDirections runs counterclockwise.
    auto place = static_cast<std::size_t>(random.below(allDirections.size()));
    while (!exits.has(allDirections[place]))
        place = (place + allDirections.size() - 1) % allDirections.size();
    return allDirections[place];
}

} // namespace

Direction anyExit(Exits exits, Random& random) {
    for (int skipped = random.below(exits.count()); skipped > 0; --skipped)
        ++exits;
    return exits.first();
}

Direction exitTowards(const Stage& stage, TileIndex tile, Exits exits, Cell target, SignalSet on) {
    if (stage.rules.steering == Steering::ShortestPath)
        return shortestPathExit(*stage.board, tile, exits, target, on);
    // Not the wrapped neighbor: across a seam the next tile counts as lying just outside the edge.
    const Cell at = stage.board->square(tile).cell;
    return cheapestExit(exits, [&](Direction exit) { return distanceSquared(at + offset(exit), target); });
}

Direction frightenedExit(const Stage& stage, GameState& state, TileIndex tile, Exits exits) {
    if (stage.rules.frightened == FrightSteering::Random)
        return anyExit(exits, state.random);
    if (stage.rules.frightened == FrightSteering::Clockwise)
        return clockwiseExit(exits, state.random);
    const Cell at = stage.board->square(tile).cell;
    const Cell player = stage.board->square(nearestPlayer(*stage.board, state, at).tile).cell;
    return cheapestExit(exits, [&](Direction exit) { return -distanceSquared(at + offset(exit), player); });
}

[[gnu::noinline]] Direction downhill(const Board& board, const DistanceField& field, TileIndex tile) {
    return std::ranges::min(allDirections, {}, [&](Direction way) { return field.values()[board.after(tile, way)]; });
}

} // namespace mw
