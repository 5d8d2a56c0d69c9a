#include "app/play/game_view.h"
#include "tests/benchmarks/benchmark_levels.h"

#include <QGuiApplication>
#include <QTest>

#include <benchmark/benchmark.h>

#include <chrono>

namespace mw::bench {
namespace {

enum class Route : std::uint8_t {
    /// The autopilot's, which clears one neighborhood after another.
    Grazing,
    /// Straight on until a wall, and then left: the most that a player can make the camera move.
    Sprinting,
};

/// The inputs of one life, worked out beforehand so that steering is not timed.
std::vector<Direction> recordRoute(const GameSetup& setup, Route route) {
    constexpr Ticks longest = 30 * ticksPerSecond;
    Game game(setup);
    Autopilot autopilot(setup.seed);
    std::vector<Direction> inputs;
    Direction held = Direction::Left;
    while (game.state().tick < longest && game.state().phase != Phase::Dying && game.state().phase != Phase::Cleared) {
        if (route == Route::Grazing)
            held = autopilot.steer(game.stage(), game.state());
        else if (!game.stage().board->square(game.state().player().tile).playerExits.has(held))
            held = allDirections[(ordinal(held) + 1) % allDirections.size()];
        inputs.push_back(held);
        game.advance({held});
    }
    return inputs;
}

Level withLantern(Level level, int radius) {
    level.rules.overrides[Option::Light] = radius;
    return level;
}

/// One tick, shown in a real 800 x 800 window by the software renderer, until the display server has the pixels.
void frame(benchmark::State& timing, const Level& level, Route route) {
    const GameSetup setup{.course = *Course::from({.levels = {level}}), .countdown = Countdown::Skip};
    const std::vector<Direction> inputs = recordRoute(setup, route);
    GameView view(Renderer::Software, nullptr);
    view.resize(800, 800);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view)) {
        timing.SkipWithError("The window did not appear.");
        return;
    }
    const auto show = [&](const Run& match) {
        view.present(match, 1);
        QCoreApplication::processEvents();
    };
    const Run start({setup, RunKind::Course});
    double scrolled = 0;
    std::chrono::duration<double, std::micro> scrolling{};
    while (timing.KeepRunningBatch(std::ssize(inputs))) {
        timing.PauseTiming();
        Run match = start;
        show(match);
        timing.ResumeTiming();
        for (const Direction held : inputs) {
            const QPoint pan = view.shot().pan;
            const auto began = std::chrono::steady_clock::now();
            match.tick({held});
            show(match);
            if (view.shot().pan != pan) {
                ++scrolled;
                scrolling += std::chrono::steady_clock::now() - began;
            }
        }
        QGuiApplication::sync();
    }
    timing.counters["share_scrolled"] = {scrolled, benchmark::Counter::kAvgIterations};
    timing.counters["us_if_scrolled"] = scrolling.count() / std::max(scrolled, 1.0);
}

BENCHMARK_CAPTURE(frame, classic, classicLevel(), Route::Grazing)->Unit(benchmark::kMicrosecond)->UseRealTime();
BENCHMARK_CAPTURE(frame, classic_dark, withLantern(classicLevel(), 5), Route::Grazing)
    ->Unit(benchmark::kMicrosecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(frame, classic_dim, withLantern(classicLevel(), 12), Route::Grazing)
    ->Unit(benchmark::kMicrosecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(frame, largest_dark, withLantern(largestLevel(), 5), Route::Grazing)
    ->Unit(benchmark::kMicrosecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(frame, largest, largestLevel(), Route::Grazing)->Unit(benchmark::kMicrosecond)->UseRealTime();
BENCHMARK_CAPTURE(frame, largest_sprinting, largestLevel(), Route::Sprinting)
    ->Unit(benchmark::kMicrosecond)
    ->UseRealTime();

} // namespace
} // namespace mw::bench
