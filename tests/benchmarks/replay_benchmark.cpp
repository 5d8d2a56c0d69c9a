#include "tests/benchmarks/benchmark_levels.h"
#include "tests/support/played_timeline.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace mw::bench {
namespace {

/// To random ticks of 30 minutes. The player is invulnerable, so that the game lasts.
void seekInReplay(benchmark::State& timing, const Level& level) {
    Timeline timeline = test::playedTimeline({*Course::from({.levels = {level}})}, 30 * 60 * ticksPerSecond, true);
    Random random;
    std::chrono::duration<double, std::micro> slowest{};
    for ([[maybe_unused]] auto iteration : timing) {
        const auto start = std::chrono::steady_clock::now();
        timeline.seek(random.below(timeline.length()));
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    timing.counters["us_slowest"] = slowest.count();
}

BENCHMARK_CAPTURE(seekInReplay, classic, classicLevel())->Unit(benchmark::kMicrosecond)->Iterations(5000);
BENCHMARK_CAPTURE(seekInReplay, largest, largestLevel())->Unit(benchmark::kMicrosecond)->Iterations(5000);

} // namespace
} // namespace mw::bench
