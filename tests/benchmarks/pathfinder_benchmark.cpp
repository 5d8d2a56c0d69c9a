#include "engine/level/generator/generator.h"
#include "engine/sim/step.h"
#include "tests/benchmarks/benchmark_levels.h"

#include <benchmark/benchmark.h>

#include <chrono>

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

/// Sixteen ghosts that start far from the player and in step, so that all choose in the same tick.
Level withPathfinders(Level level) {
    level.rules.preset = Preset::Pathfinder;
    level.ghosts.emplace();
    for (const Cell cell : cellsOf(level.maze, Tile::Dot))
        if (const std::size_t count = level.ghosts->size(); count < maxGhosts && cell.x % 4 == 1)
            level.ghosts->push_back({.personality = static_cast<Personality>(count % 4), .start = Spot::at(cell)});
    return level;
}

/// Forty seconds of play. Each tick counts with the best of its runs, which leaves out the scheduler's pauses.
void pathfinderTicks(benchmark::State& timing, const Level& level) {
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const Stage stage(*Board::from(withPathfinders(level)), 1);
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
}

BENCHMARK_CAPTURE(pathfinderTicks, grid, largestLevel())->Unit(benchmark::kMillisecond)->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, generated, generateLevel(1, maxMazeSide, maxMazeSide))
    ->Unit(benchmark::kMillisecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(pathfinderTicks, hall, dividedHall())->Unit(benchmark::kMillisecond)->Iterations(3);

} // namespace
} // namespace mw::bench
