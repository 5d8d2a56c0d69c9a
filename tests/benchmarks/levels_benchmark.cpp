#include "app/shell/arcade_page.h"
#include "app/shell/main_window.h"
#include "app/shell/store/profile.h"
#include "editor/platform/system.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "tests/benchmarks/benchmark_levels.h"
#include "tests/benchmarks/wait_meter.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>
#include <QStandardPaths>
#include <QTest>

#include <benchmark/benchmark.h>

namespace mw::bench {
namespace {

/// From the click on the title until the display server has the pixels, with 500 files in the level folder.
void openFromTitle(benchmark::State& timing, const char* entry) {
    QStandardPaths::setTestModeEnabled(true);
    QDir folder(platform::levelFolder());
    folder.mkpath(".");
    for (int number = 0; number < 500; ++number)
        if (saveFile(folder.filePath(QString("%1.yaml").arg(number)), writeLevel(classicLevel())))
            timing.SkipWithError("A level was not saved.");
    MainWindow window(Renderer::Software);
    window.resize(1280, 720);
    window.arcade().showTitle();
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        timing.SkipWithError("The window did not appear.");
    auto* button = window.findChild<QPushButton*>(entry);
    while (timing.KeepRunning()) {
        button->click();
        showAll();
        timing.PauseTiming();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        showAll();
        timing.ResumeTiming();
    }
    folder.removeRecursively();
    QStandardPaths::setTestModeEnabled(false);
}

BENCHMARK_CAPTURE(openFromTitle, levels, "levels")->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);
BENCHMARK_CAPTURE(openFromTitle, versus, "versus")->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);

} // namespace
} // namespace mw::bench
