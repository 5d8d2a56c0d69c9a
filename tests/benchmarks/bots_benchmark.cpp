#include "engine/bots/autopilot.h"
#include "engine/bots/prover.h"
#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "tests/benchmarks/benchmark_levels.h"
#include "tests/support/halls.h"
#include "tests/support/random_goals.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace mw::bench {
namespace {

void thousandGames(benchmark::State& timing) {
    const Stage stage(*Board::from(classicLevel()), 1);
    const std::vector<BotRun> runs{{stage, {Skill::Regular, 1, 0, 1000}}};
    Tally tally;
    while (timing.KeepRunning())
        tally = playRuns(runs, {.threads = static_cast<int>(timing.range(0))})->front();
    timing.counters["games"] = tally.games;
    timing.counters["clears"] = tally.clears;
}

/// The share of games that a party of regular bots clears, over the first two built-in campaigns.
void partyOfBots(benchmark::State& timing) {
    constexpr int gamesEach = 100;
    const auto players = static_cast<int>(timing.range(0));
    BotSeats seats;
    std::fill_n(seats.begin(), players, Skill::Regular);
    int games = 0;
    int clears = 0;
    while (timing.KeepRunning()) {
        for (const char* file : {":/levels/campaign.yaml", ":/levels/night-fair.yaml"}) {
            const auto course = *Course::from(loadFile(file)->campaign());
            for (Slot slot = 0; slot < course->campaign().levels.size(); ++slot) {
                const Stage stage = forPlayers(course->stageFor(roundOf(slot)), players);
                const Ticks cap = tickCapOf(stage);
                for (Seed seed = 0; seed < gamesEach; ++seed, ++games) {
                    SeatBots bots(seats, ~seed);
                    GameState state = newGame(stage, seed, Countdown::Skip, players);
                    while (!hasEnded(state) && state.tick < cap) {
                        Input input = bots.steer(stage, state);
                        input.held = input.seats.front();
                        step(stage, state, input);
                    }
                    clears += state.phase == Phase::Cleared ? 1 : 0;
                }
            }
        }
    }
    timing.counters["percent_cleared"] = 100.0 * clears / games;
}
BENCHMARK(partyOfBots)->DenseRange(1, maxSeats)->Iterations(1)->Unit(benchmark::kSecond);

/// One search in each iteration, with seeds from 1 on.
template <typename StageForSeed>
void timeProofs(benchmark::State& timing, StageForSeed stageFor) {
    int proven = 0;
    std::chrono::duration<double, std::milli> slowest{};
    for (Seed seed = 1; timing.KeepRunning(); ++seed) {
        timing.PauseTiming();
        const Stage stage = stageFor(seed);
        timing.ResumeTiming();
        const auto start = std::chrono::steady_clock::now();
        proven += searchForProof(stage, seed, defaultProofBudget).proof ? 1 : 0;
        slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    timing.counters["proven"] = proven;
    timing.counters["ms_slowest"] = slowest.count();
}

void proveRound(benchmark::State& timing) {
    timeProofs(timing, [&](Seed) { return Stage(*Board::from(classicLevel()), TableRound(timing.range(0))); });
}

void proveOpenHall(benchmark::State& timing) {
    timeProofs(timing, [&](Seed) { return Stage(*Board::from(test::openHall(28, 31)), TableRound(timing.range(0))); });
}

void proveGeneratedMazes(benchmark::State& timing) {
    timeProofs(timing, [](Seed seed) { return Stage(*Board::from(generateLevel(seed)), 1); });
}

void proveMazesWithPieces(benchmark::State& timing) {
    timeProofs(timing,
               [](Seed seed) { return Stage(*Board::from(test::withRandomPieces(generateLevel(seed), seed)), 1); });
}

void proveEachGoal(benchmark::State& timing) {
    const auto kind = static_cast<GoalKind>(timing.range(0));
    timing.SetLabel(std::string(goalKeys[ordinal(kind)]));
    timeProofs(timing, [&](Seed seed) { return Stage(*Board::from(test::randomLevelFor(kind, seed)), 1); });
}

BENCHMARK(thousandGames)
    ->ArgName("threads")
    ->DenseRange(1, 2)
    ->Unit(benchmark::kMillisecond)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Iterations(3);
BENCHMARK(proveRound)->Arg(1)->Arg(21)->Unit(benchmark::kMillisecond)->Iterations(20);
BENCHMARK(proveOpenHall)->Arg(1)->Arg(21)->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK(proveGeneratedMazes)->Unit(benchmark::kMillisecond)->Iterations(100);
BENCHMARK(proveMazesWithPieces)->Unit(benchmark::kMillisecond)->Iterations(100);
BENCHMARK(proveEachGoal)->DenseRange(0, goalKeys.size() - 1)->Unit(benchmark::kMillisecond)->Iterations(100);

} // namespace
} // namespace mw::bench
