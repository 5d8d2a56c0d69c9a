#include "app/audio/speaker.h"
#include "app/shell/playable.h"
#include "tests/benchmarks/benchmark_levels.h"

#include <QApplication>

#include <benchmark/benchmark.h>

#include <iostream>

namespace mw::bench {
namespace {

/// Benchmarks register themselves before main() runs, and so cannot be handed their level.
const auto& chosenCourse() {
    static const auto course = loadCourse(QCoreApplication::arguments().value(1, builtInCampaignPath));
    return course;
}

} // namespace

const Level& classicLevel() {
    return (*chosenCourse())->campaign().levels.front();
}

} // namespace mw::bench

/// Usage: benchmarks [--benchmark_OPTION...] [LEVEL]
int main(int argc, char** argv) {
    mw::becomeSpeakerIfAsked(argc, argv);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    if (const auto& course = mw::bench::chosenCourse(); !course) {
        std::cerr << course.error().text().toStdString() << '\n';
        return 1;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
