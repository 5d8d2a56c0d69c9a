#include "tests/benchmarks/benchmark_levels.h"
#include "tests/support/every_piece.h"
#include "tests/support/live_play.h"

#include <benchmark/benchmark.h>

namespace mw::bench {

/// instructions.py counts what runs inside this function, and finds it by its name.
[[gnu::noinline]] void playCountedTicks(const Stage& stage, GameState& state, std::span<const Input> inputs) {
    for (const Input input : inputs)
        step(stage, state, input);
}

namespace {

/// A random player dies early, while ghosts still wait in the house. An invulnerable one has them all out.
void liveTick(benchmark::State& timing, const Level& level, bool invulnerable) {
    const Stage stage(*Board::from(level), 1);
    const std::vector<test::Stretch> stretches = test::livePlay(stage, 20, invulnerable);
    benchmark::IterationCount ticks = 0;
    for (const test::Stretch& stretch : stretches)
        ticks += std::ssize(stretch.inputs);
    std::vector<test::Stretch> playing;
    while (timing.KeepRunningBatch(ticks)) {
        timing.PauseTiming();
        playing = stretches;
        timing.ResumeTiming();
        for (test::Stretch& stretch : playing)
            playCountedTicks(stage, stretch.start, stretch.inputs);
    }
    timing.SetItemsProcessed(timing.iterations());
}

BENCHMARK_CAPTURE(liveTick, classic, classicLevel(), false);
BENCHMARK_CAPTURE(liveTick, largest, largestLevel(), false);
BENCHMARK_CAPTURE(liveTick, pieces, test::everyPieceLevel(), false);
BENCHMARK_CAPTURE(liveTick, pieces_invulnerable, test::everyPieceLevel(), true);
BENCHMARK_CAPTURE(liveTick, everything, test::everythingLevel(), false);
BENCHMARK_CAPTURE(liveTick, everything_invulnerable, test::everythingLevel(), true);
BENCHMARK_CAPTURE(liveTick, written, test::withWrittenGhosts(classicLevel()), false);
BENCHMARK_CAPTURE(liveTick, written_invulnerable, test::withWrittenGhosts(classicLevel()), true);
BENCHMARK_CAPTURE(liveTick, classic_invulnerable, classicLevel(), true);
BENCHMARK_CAPTURE(liveTick, largest_invulnerable, largestLevel(), true);

} // namespace
} // namespace mw::bench
