// Tours of the real window, which print a row for each action. waits.py runs each in a process of its own, so that
// the costs of first use count.
#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "app/shell/arcade_page.h"
#include "app/shell/main_window.h"
#include "editor/page/editor_page.h"
#include "engine/formats/load.h"
#include "tests/benchmarks/benchmark_levels.h"
#include "tests/benchmarks/wait_meter.h"

#include <QAction>
#include <QApplication>
#include <QLibrary>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScreen>
#include <QTest>
#include <QToolButton>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace mw::bench {
namespace {

/// The window as the program opens it, at 1280 x 720.
class Tour {
public:
    Tour() {
        applyAppStyle(*qApp);
        window.resize(1280, 720);
        window.show();
        window.open({});
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("The window did not appear.");
    }

    /// An empty name prints no row.
    void step(const QString& name, const std::function<void()>& act) {
        m_meter.measure(name, act);
        // There is no window manager to do so after a dialog.
        if (!window.isActiveWindow()) {
            window.activateWindow();
            static_cast<void>(QTest::qWaitForWindowActive(&window));
        }
    }

    template <typename Widget = QWidget>
    Widget* shown(const QString& name) const {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    void click(const QString& name, const QString& button) {
        auto* found = shown<QPushButton>(button);
        if (found == nullptr)
            throw std::runtime_error("There is no button " + button.toStdString() + " for " + name.toStdString());
        step(name, [found] { found->click(); });
    }

    void key(const QString& name, Qt::Key key, Qt::KeyboardModifiers with = {}) {
        step(name, [=] { QTest::keyClick(QApplication::focusWidget(), key, with); });
    }

    /// The names of those that can be pressed now, but for two that leave the program.
    QStringList buttons() const {
        QStringList names;
        for (const QPushButton* button : window.findChildren<QPushButton*>())
            if (button->isVisible() && button->isEnabled() && !names.contains(button->objectName()))
                names << button->objectName();
        for (const char* skipped : {"", "quit", "openFolder"})
            names.removeAll(skipped);
        return names;
    }

    /// Passes the maze's card, and plays the first tick, at which the run is first kept.
    void startPlaying(const QString& name) {
        step(name, [this] {
            const Ticks before = run().state().tick;
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
            while (run().state().tick == before && arcade.loop().isRunning())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
    }

    /// Without the clock or the window.
    void playUnseen(const std::function<bool(const Run&)>& isFarEnough) {
        constexpr Ticks longest = 3 * 3600 * ticksPerSecond;
        for (Run& game = run(); !isFarEnough(game) && !game.isOver() && game.state().tick < longest; game.tick({}))
            game.passCard();
    }

    void showDueCard(const QString& name) {
        if (run().dueCard())
            step(name, [this] { emit arcade.loop().ticked({}); });
    }

    Run& run() { return *arcade.loop().run(); }

    MainWindow window{Renderer::Software};
    ArcadePage& arcade = window.arcade();

private:
    WaitMeter m_meter;
};

/// Each button of the title, and each button of the screen that it opens. The editor has a tour of its own.
void tourMenus(Tour& tour) {
    for (const QString& first : tour.buttons()) {
        if (QStringList{"editor", "manualHint", "pasteHint"}.contains(first))
            continue;
        tour.click("title: " + first, first);
        for (const QString& second : tour.buttons()) {
            if (QStringList{"back", "daily", "endless", "editLevel"}.contains(second))
                continue;
            tour.click(first + ": " + second, second);
            tour.arcade.showTitle();
            tour.click({}, first);
        }
        tour.step(first + ": back to the title", [&] { tour.arcade.showTitle(); });
    }
    tour.click({}, "endless");
    tour.click({}, "start");
    tour.startPlaying("endless: play");
    tour.key({}, Qt::Key_Escape);
    tour.click("endless: keep the run", "keep");
    tour.click("endless: resume the run", "continue");
    tour.arcade.showTitle();

    tour.click("manual: open", "manualHint");
    tour.step("manual: search", [&] { tour.shown<QLineEdit>("manualSearch")->setText("ghost"); });
    tour.step("manual: next page", [&] { QTest::keyClick(tour.shown("manualSearch"), Qt::Key_Return); });
}

/// A run of the chosen file from start to finish, and that file under Levels.
void tourGame(Tour& tour) {
    tour.step("game: open a file", [&] { tour.arcade.playFile(chosenFile()); });
    tour.startPlaying("game: play");
    tour.run().setAutopilot(true);
    tour.playUnseen([](const Run& run) { return run.state().lives == 1 || run.state().tick > 300 * ticksPerSecond; });
    tour.run().passCard();
    tour.key("game: pause", Qt::Key_Escape);
    tour.click("game: save the replay", "saveReplay");
    tour.key({}, Qt::Key_Escape);
    tour.click("game: watch the replay", "watch");
    tour.key("replay: lens", Qt::Key_L);
    tour.key("replay: four boards", Qt::Key_L, Qt::ShiftModifier);
    tour.key("replay: seek", Qt::Key_End);
    tour.key("replay: export a GIF", Qt::Key_E);
    tour.step("game: keep the run", [&] { tour.arcade.showTitle(); });
    tour.click("game: resume the run", "continue");
    tour.step("game: resize the window", [&] { tour.window.resize(1400, 900); });
    tour.step({}, [&] { tour.window.resize(1280, 720); });

    tour.playUnseen([](const Run& run) { return run.isOver(); });
    tour.showDueCard("game: game over");
    tour.step("game: leave", [&] { tour.arcade.showTitle(); });
    // A notice may say that the score has no replay.
    tour.key({}, Qt::Key_Escape);

    tour.click("levels: open with a recent file", "levels");
    tour.key("levels: choose the file", Qt::Key_End);
    tour.click("levels: export its page", "exportWebPage");
    tour.click("levels: copy its code or show its mazes", "copyShareCode");
    tour.click("levels: play it", "playLevel");
    if (tour.shown("startAnew") != nullptr)
        tour.click("game: end a kept run", "startAnew");
    tour.key({}, Qt::Key_Space);
    tour.run().setAutopilot(true);
    tour.run().setInvulnerable(true);
    tour.playUnseen([](const Run& run) { return run.dueCard() == Card::Tally; });
    tour.showDueCard("game: tally");
    tour.step({}, [&] { tour.arcade.showTitle(); });
    tour.click("title: paste a code", "pasteHint");
}

/// Those of its menus too. A command may delete others.
QList<QPointer<QAction>> actionsIn(const QWidget& widget) {
    QList<QPointer<QAction>> actions;
    for (QAction* action : widget.actions())
        actions << (action->menu() != nullptr ? actionsIn(*action->menu()) : QList<QPointer<QAction>>{action});
    return actions;
}

/// Every named command of the editor's menus and tabs, each on the file as it was opened.
void tourEditor(Tour& tour) {
    tour.click("editor: enter", "editor");
    EditorPage& page = tour.window.editor();
    EditorContext& editor = page.context();
    tour.step("editor: open a file", [&] { editor.files.open(chosenFile()); });
    const QByteArray opened = editor.document.text();
    const auto step = [&](const QString& name, const std::function<void()>& act) {
        tour.step("editor: " + name, act);
        if (!page.isVisible())
            tour.step("editor: return from " + name, [&] { emit tour.arcade.editorRequested({}); });
        if (editor.document.text() != opened)
            tour.step("editor: undo " + name, [&] { editor.document.undo(); });
        if (editor.document.text() != opened)
            tour.step({}, [&] { editor.files.open(chosenFile()); });
    };
    step("a stroke", [&] {
        QWidget* canvas = tour.shown("canvas");
        QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->rect().center() - QPoint(100, 100));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->rect().center() + QPoint(100, 100));
    });

    QStringList done{"", "quitProgram", "leave", "showManual"};
    const auto trigger = [&](const QPointer<QAction>& action) {
        if (!action || !action->isEnabled() || !action->isVisible() || done.contains(action->objectName()))
            return;
        const bool wasChecked = action->isChecked();
        step(done.emplaceBack(action->objectName()), [&] { action->trigger(); });
        if (action && action->isChecked() != wasChecked && action->actionGroup() == nullptr)
            action->trigger();
    };
    const QList<QPointer<QAction>> commands = actionsIn(*page.menuBar());
    const auto isTab = [](const QAction* action) {
        return action != nullptr && action->objectName().startsWith("show_");
    };
    for (const QPointer<QAction>& command : commands)
        if (!isTab(command))
            trigger(command);
    for (const QPointer<QAction>& tab : commands) {
        if (!isTab(tab))
            continue;
        trigger(tab);
        QList<QPointer<QAction>> inSight;
        for (const QToolButton* button : page.findChildren<QToolButton*>())
            if (!button->visibleRegion().isEmpty())
                inSight << actionsIn(button->menu() != nullptr ? static_cast<const QWidget&>(*button->menu())
                                                               : *button);
        std::ranges::for_each(inSight, trigger);
        for (const QString& name : tour.buttons())
            if (auto* button = tour.shown<QPushButton>(name);
                button != nullptr && !done.contains(name) && !button->visibleRegion().isEmpty())
                step(done.emplaceBack(name), [button] { button->click(); });
        for (QPlainTextEdit* text : page.findChildren<QPlainTextEdit*>())
            if (!text->visibleRegion().isEmpty())
                step("type in " + tab->objectName(), [text] { QTest::keyClick(text, Qt::Key_Return); });
    }
}

/// A second client of the X server, which presses keys as a keyboard does.
class ServerKeyboard {
public:
    void tap(Direction way) const {
        constexpr std::array<unsigned, 4> arrowCodes{111, 113, 116, 114};
        for (const int isDown : {1, 0})
            resolved<int(void*, unsigned, int, unsigned long)>("XTestFakeKeyEvent")(m_display, arrowCodes[ordinal(way)],
                                                                                    isDown, 0);
        resolved<int(void*)>("XFlush")(m_display);
    }

private:
    /// At run time, so that the benchmarks build without X's headers.
    template <typename Function>
    static Function* resolved(const char* name) {
        const QFunctionPointer function = QLibrary::resolve("Xtst", 6, name);
        if (function == nullptr)
            throw std::runtime_error("libXtst is not installed.");
        return reinterpret_cast<Function*>(function);
    }

    void* m_display = resolved<void*(const char*)>("XOpenDisplay")(nullptr);
};

/// The fish's box in the view, once the scene has it facing that way.
std::optional<QRect> fishFacing(const GameView& view, Direction way) {
    for (const Figure& figure : view.scene().frame().actors)
        if (const auto* fish = std::get_if<PlayerSprite>(&figure.sprite); fish != nullptr && fish->facing == way)
            return view.scene().boxOf(figure).toRect().translated(view.shot().pan) & view.shot().window;
    return std::nullopt;
}

/// From a key going down in the X server until the turned fish is read back from there. Each turn is a reversal, which
/// never has to wait for a junction, and comes at a random moment of a frame.
void tourTurns(Tour& tour) {
    constexpr std::size_t turns = 31;
    constexpr std::chrono::seconds longest(1);
    tour.arcade.play({{*loadCourse(chosenFile()), 1, freshSeed(), Countdown::Skip}, RunKind::Course});
    tour.key({}, Qt::Key_Space);
    tour.run().setInvulnerable(true);
    GameView& view = tour.arcade.view();
    const ServerKeyboard keyboard;
    std::vector<Milliseconds> times;
    while (times.size() < turns) {
        QEventLoop pause;
        QTimer::singleShot(QRandomGenerator::global()->bounded(35, 52), Qt::PreciseTimer, &pause, &QEventLoop::quit);
        pause.exec();
        if (tour.run().state().phase != Phase::Play || !tour.arcade.loop().isRunning())
            throw std::runtime_error("The game is not being played.");
        const Direction way = opposite(tour.run().state().player().facing);
        const auto pressed = std::chrono::steady_clock::now();
        keyboard.tap(way);
        for (bool isShown = false; !isShown;) {
            if (std::chrono::steady_clock::now() - pressed > longest)
                throw std::runtime_error("The turn never reached the display.");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            const std::optional<QRect> box = fishFacing(view, way);
            if (!box)
                continue;
            const QPixmap there =
                view.screen()->grabWindow(tour.window.winId(), box->x(), box->y(), box->width(), box->height());
            const Milliseconds time = std::chrono::steady_clock::now() - pressed;
            const auto rgb = [](const QPixmap& picture) {
                return picture.toImage().convertToFormat(QImage::Format_RGB888);
            };
            isShown = rgb(there) == rgb(view.grab(*box));
            if (isShown)
                times.push_back(time);
        }
    }
    std::ranges::sort(times);
    printWait("key to pixels, median", {.done = times[turns / 2]});
    printWait("key to pixels, slowest", {.done = times.back()});
}

void takeTour(benchmark::State& timing, void (*take)(Tour&)) {
    try {
        while (timing.KeepRunning()) {
            Tour fresh;
            take(fresh);
        }
    } catch (const std::runtime_error& error) {
        timing.SkipWithError(error.what());
    }
}

BENCHMARK_CAPTURE(takeTour, menus, tourMenus)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(takeTour, game, tourGame)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(takeTour, editor, tourEditor)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(takeTour, turns, tourTurns)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
} // namespace mw::bench
