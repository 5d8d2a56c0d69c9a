#include "engine/bots/scheduler/bot_runs.h"
#include "engine/level/generator/generator.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>

namespace mw::bench {
namespace {

/// A maze and a rate in each iteration. The result is checked as `analyze --games 1000` would, on another seed.
void tuneGeneratedMazes(benchmark::State& timing) {
    constexpr std::array rates{0.3, 0.6, 0.9, 0.15};
    double worstMiss = 0;
    double worstCost = 0;
    for (Seed seed = 1; timing.KeepRunning(); ++seed) {
        const TuneGoal goal{.clearRate = rates[seed % rates.size()]};
        const std::clock_t start = std::clock();
        const Level tuned = runTuning(generateLevel(seed), goal).value().level;
        const std::clock_t middle = std::clock();
        timing.PauseTiming();
        const Stage stage(*Board::from(tuned), 1);
        std::vector<BotRun> runs;
        runs.reserve(allSkills.size());
        for (const Skill skill : allSkills)
            runs.push_back({stage, {skill, seed + 777, 0, 1000}});
        const double rate = playRuns(runs).value()[ordinal(Skill::Regular)].clearRate();
        worstMiss = std::max(worstMiss, std::abs(rate - goal.clearRate));
        worstCost =
            std::max(worstCost, static_cast<double>(middle - start) / static_cast<double>(std::clock() - middle));
        timing.ResumeTiming();
    }
    timing.counters["worst_points_off"] = 100 * worstMiss;
    timing.counters["worst_cost_in_analyses"] = worstCost;
}

BENCHMARK(tuneGeneratedMazes)->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime()->Iterations(12);

} // namespace
} // namespace mw::bench
