#include "engine/formats/load.h"
#include "tests/benchmarks/benchmark_levels.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <iostream>

namespace mw::bench {
namespace {

/// Benchmarks register themselves before main() runs, and so cannot be handed their level.
const auto& chosenCourse() {
    static const auto course = loadCourse(chosenFile());
    return course;
}

} // namespace

QString chosenFile() {
    return QCoreApplication::arguments().value(1, builtInCampaignPath);
}

const Level& classicLevel() {
    return (*chosenCourse())->campaign().levels.front();
}

} // namespace mw::bench

/// Usage: benchmarks [--benchmark_OPTION...] [LEVEL]
int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    // The benchmarks never touch the settings, scores or runs of the person who starts them.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(folder, home.path().toUtf8());
    const QApplication application(argc, argv);
    if (const auto& course = mw::bench::chosenCourse(); !course) {
        std::cerr << course.error().text().toStdString() << '\n';
        return 1;
    }
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
