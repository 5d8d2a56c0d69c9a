#include "engine/level/validate.h"
#include "tests/benchmarks/benchmark_levels.h"

#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

/// Spread evenly.
Level largestLevelWith(const std::vector<Tile>& pieces) {
    Level level = largestLevel();
    const std::vector<Cell> dots = cellsOf(level.maze, Tile::Dot);
    for (std::size_t index = 0; index < pieces.size(); ++index)
        level.maze[dots[(index + 1) * dots.size() / (pieces.size() + 1)]] = pieces[index];
    return level;
}

/// Four keys, their locks and nine pairs of portals. The keys can be taken in any order, so that
/// nearly every tile is reached with all sixteen sets of them.
Level largestLevelWithPieces() {
    std::vector<Tile> pieces;
    pieces.reserve(2 * (portalNumbers + allSignals.size()));
    for (int end = 0; end < 2 * portalNumbers; ++end)
        pieces.push_back(portalTile(1 + end % portalNumbers));
    for (const Signal letter : allSignals)
        pieces.insert(pieces.end(), {keyTile(letter), lockTile(letter)});
    return largestLevelWith(pieces);
}

/// Four signals, each with four switches, locks and shutters. It may take at most 5 times as long as the plain maze.
Level largestLevelWithSwitches() {
    std::vector<Tile> pieces;
    for (int each = 0; each < 4; ++each)
        for (const Signal signal : allSignals)
            pieces.insert(pieces.end(), {switchTile(signal), lockTile(signal), shutterTile(signal)});
    return largestLevelWith(pieces);
}

/// A time limit adds a search over every tile and set of signals.
Level largestLevelWithSwitchesAndClock() {
    Level level = largestLevelWithSwitches();
    level.table.push_back({1, {{Column::TimeLimitSeconds, {maxSeconds}}}});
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
BENCHMARK_CAPTURE(validateLevel, largest_with_switches, largestLevelWithSwitches)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(validateLevel, largest_with_switches_and_clock, largestLevelWithSwitchesAndClock)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
