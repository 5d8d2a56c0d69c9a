#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/sim/board.h"
#include "engine/text_edit/level_text.h"

#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

/// From a file's bytes to a board that is ready to play. Board::from() validates the level.
void readValidateAndBuild(benchmark::State& timing) {
    const QByteArray text =
        writeLevel(starterLevel(static_cast<int>(timing.range(0)), static_cast<int>(timing.range(1))));
    for ([[maybe_unused]] auto iteration : timing) {
        const auto read = LevelText::read(text);
        if (!read || !Board::from(read->level())) {
            timing.SkipWithError("The level cannot be played.");
            break;
        }
    }
}

BENCHMARK(readValidateAndBuild)->Args({28, 31})->Args({96, 96})->Args({256, 256})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mw::bench
