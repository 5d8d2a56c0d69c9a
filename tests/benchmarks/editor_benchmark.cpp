#include "app/shell/main_window.h"
#include "editor/analysis/analyst.h"
#include "editor/document/document.h"
#include "editor/page/editor_page.h"
#include "tests/benchmarks/benchmark_levels.h"
#include "tests/benchmarks/wait_meter.h"

#include <QApplication>
#include <QFile>
#include <QMouseEvent>
#include <QTest>

#include <benchmark/benchmark.h>

#include <random>

namespace mw::bench {
namespace {

/// The real window at 1280 x 720, editing a level.
class Studio {
public:
    Studio(benchmark::State& timing, const Level& level) {
        window.resize(1280, 720);
        window.setCurrentWidget(&page);
        document.replace(LevelText::of(level)->text());
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            timing.SkipWithError("The window did not appear.");
        page.setFocus();
        showAll();
    }

    static void key(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }

    void mouse(QEvent::Type type, Cell cell) {
        const QPoint at = page.context().canvas.viewport().centerOf(cell).toPoint();
        QMouseEvent event(type, at, m_canvas->mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(m_canvas, &event);
    }

    Cell anyInnerCell() {
        const Maze& maze = document.level().maze;
        const auto within = [&](int side) { return std::uniform_int_distribution(1, side - 2)(m_random); };
        return {within(maze.width()), within(maze.height())};
    }

    MainWindow window{Renderer::Software};
    EditorPage& page = window.editor();
    Document& document = page.context().document;

private:
    QWidget* m_canvas = page.findChild<QWidget*>("canvas");
    std::mt19937 m_random{1};
};

/// A whole click that changes a tile: drafted, checked, written into the text, and painted.
void stroke(benchmark::State& timing, const Level& level, bool besideBots = false) {
    Studio studio(timing, level);
    auto& analyst = *studio.page.findChild<Analyst*>();
    while (timing.KeepRunning()) {
        timing.PauseTiming();
        studio.document.undo();
        const Cell cell = studio.anyInnerCell();
        Studio::key(level.maze[cell] == Tile::Wall ? Qt::Key_2 : Qt::Key_1);
        if (besideBots) {
            // Every edit stops them, and a new round gives them fresh work at once.
            studio.document.choice().setRound(studio.document.choice().round() + 1);
            analyst.setDemand(Analyst::Demand::ChosenRound);
            if (!QTest::qWaitFor([&] { return analyst.state() == Analyst::State::Running; }))
                timing.SkipWithError("The bots did not start.");
        }
        showAll();
        timing.ResumeTiming();
        studio.mouse(QEvent::MouseButtonPress, cell);
        studio.mouse(QEvent::MouseButtonRelease, cell);
        showAll();
    }
    timing.counters["undo_steps"] = studio.document.history().index();
}

void playtest(benchmark::State& timing, const Level& level) {
    Studio studio(timing, level);
    while (timing.KeepRunning()) {
        Studio::key(Qt::Key_F5);
        showAll();
        timing.PauseTiming();
        if (studio.page.isVisible())
            timing.SkipWithError("The playtest did not start.");
        Studio::key(Qt::Key_Escape);
        showAll();
        timing.ResumeTiming();
    }
}

/// Each stroke joins two random tiles, so it is about 170 tiles long.
void thousandStrokes(benchmark::State& timing) {
    Studio studio(timing, largestLevel());
    const auto residentMiB = [] {
        QFile status("/proc/self/status");
        status.open(QIODevice::ReadOnly);
        const QByteArray text = status.readAll();
        return text.mid(text.indexOf("VmRSS:")).simplified().split(' ').value(1).toDouble() / 1024;
    };
    const double before = residentMiB();
    for (int count = 0; timing.KeepRunning(); ++count) {
        Studio::key(count % 2 == 0 ? Qt::Key_1 : Qt::Key_2);
        const Cell end = studio.anyInnerCell();
        studio.mouse(QEvent::MouseButtonPress, studio.anyInnerCell());
        studio.mouse(QEvent::MouseMove, end);
        studio.mouse(QEvent::MouseButtonRelease, end);
        showAll();
    }
    timing.counters["undo_steps"] = studio.document.history().count();
    if (before > 0) // Only Linux has that file.
        timing.counters["MiB_grown"] = residentMiB() - before;
}

BENCHMARK_CAPTURE(stroke, classic, classicLevel())->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(200);
BENCHMARK_CAPTURE(stroke, besideBots, classicLevel(), true)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(90);
BENCHMARK_CAPTURE(stroke, largest, largestLevel())->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(100);
BENCHMARK_CAPTURE(playtest, classic, classicLevel())->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);
BENCHMARK_CAPTURE(playtest, largest, largestLevel())->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(10);
BENCHMARK(thousandStrokes)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1000);

} // namespace
} // namespace mw::bench
