#include "engine/level/generator/generator.h"
#include "engine/sim/step.h"
#include "tests/benchmarks/benchmark_levels.h"
#include "tests/support/halls.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

namespace mw::bench {
namespace {

/// Every tile is a junction, and a wall that is open at one end only makes a search flood most of the room.
Level dividedHall() {
    Level level;
    level.maze = Maze(maxMazeSide, maxMazeSide, Tile::Dot);
    constexpr int last = maxMazeSide - 1;
    level.maze.forEachCell([&](Cell cell) {
        if (cell.x % last == 0 || cell.y % last == 0 || (cell.y == last - 10 && cell.x > 1))
            level.maze[cell] = Tile::Wall;
    });
    level.maze[{last - 1, last - 1}] = Tile::Start;
    return level;
}

/// The player is behind a lock, so that a search for them floods the whole room in vain.
Level lockedHall() {
    Level level = dividedHall();
    level.maze[{1, maxMazeSide - 11}] = Tile::LockA;
    level.maze[{2, maxMazeSide - 2}] = Tile::KeyA;
    return level;
}

/// Forty seconds of play. Each tick counts with the best of its runs, which leaves out the scheduler's pauses.
void pathfinderTicks(benchmark::State& timing, const Level& level) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const Stage stage(*Board::from(level.ghosts ? level : test::withPathfinders(level)), 1);
    std::vector<Milliseconds> ticks(std::size_t{40} * ticksPerSecond, Milliseconds::max());
    while (timing.KeepRunning()) {
        GameState state = newGame(stage, 1, Countdown::Skip);
        for (Milliseconds& best : ticks) {
            const auto start = std::chrono::steady_clock::now();
            step(stage, state, {.invulnerable = true});
            best = std::min<Milliseconds>(best, std::chrono::steady_clock::now() - start);
        }
    }
    timing.counters["slowest_tick_ms"] = std::ranges::max(ticks).count();
    timing.counters["mean_tick_us"] =
        1000 * std::reduce(ticks.begin(), ticks.end()).count() / static_cast<double>(ticks.size());
}

/// The ghosts are shut off from the player, so that each choice may flood the whole room.
void shutOffTicks(benchmark::State& timing, test::Clutter clutter) {
    pathfinderTicks(timing, test::clutteredRoom({maxMazeSide, maxMazeSide}, clutter, Random(1)));
}

BENCHMARK_CAPTURE(pathfinderTicks, grid, largestLevel())->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, generated, generateLevel(1, maxMazeSide, maxMazeSide))
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, hall, dividedHall())->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, locked, lockedHall())->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, open28, test::openHall(28, 31))->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, open90, test::openHall(90, 96))->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, open256, test::openHall(maxMazeSide, maxMazeSide))
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, byAnArrow, test::Clutter{})->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, byALockWithPortals, test::Clutter{.hasPortals = true, .doorway = Tile::LockA})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, amongMarks, test::Clutter{.arrows = 1, .marks = 30})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, amongWalls, test::Clutter{.walls = 25, .hasPortals = true})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, inLightClutter, test::Clutter{3, 5, 5, 2, true})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, inDenseClutter, test::Clutter{5, 20, 20, 5, false})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(shutOffTicks, inDenseClutterWithPortals, test::Clutter{5, 20, 20, 5, true})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);

} // namespace
} // namespace mw::bench
