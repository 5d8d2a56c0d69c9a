#include "engine/level/validate.h"
#include "tests/benchmarks/benchmark_levels.h"

#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

/// Four keys, their locks and nine pairs of portals, spread evenly. The keys can be taken in any order, so that
/// nearly every tile is reached with all sixteen sets of them.
Level largestLevelWithPieces() {
    Level level = largestLevel();
    std::vector<Tile> pieces;
    pieces.reserve(2 * (portalNumbers + allSignals.size()));
    for (int end = 0; end < 2 * portalNumbers; ++end)
        pieces.push_back(portalTile(1 + end % portalNumbers));
    for (const Signal letter : allSignals)
        pieces.insert(pieces.end(), {keyTile(letter), lockTile(letter)});
    const std::vector<Cell> dots = cellsOf(level.maze, Tile::Dot);
    for (std::size_t index = 0; index < pieces.size(); ++index)
        level.maze[dots[(index + 1) * dots.size() / (pieces.size() + 1)]] = pieces[index];
    return level;
}

void validateLevel(benchmark::State& timing, Level (*makeLevel)()) {
    const Level level = makeLevel();
    for ([[maybe_unused]] auto iteration : timing) {
        if (hasErrors(validate(level))) {
            timing.SkipWithError("The level has errors.");
            break;
        }
    }
}

BENCHMARK_CAPTURE(validateLevel, largest, largestLevel)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(validateLevel, largest_with_pieces, largestLevelWithPieces)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
