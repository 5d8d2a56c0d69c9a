#pragma once

#include "app/play/game_loop.h"
#include "app/shell/arcade_page.h"
#include "app/shell/main_window.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/screens/card_screen.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>
#include <QStandardPaths>
#include <QTest>

namespace mw::test {

/// Settings, scores, runs and levels, so that the next test starts as a new user.
inline void removeUserFiles() {
    for (const auto place : {QStandardPaths::AppDataLocation, QStandardPaths::AppConfigLocation})
        QDir(QStandardPaths::writableLocation(place)).removeRecursively();
}

/// The real window, shown and active.
class WindowRig : public QObject {
public:
    explicit WindowRig(const Launch& launch = {}, Renderer renderer = Renderer::Software) : window(renderer) {
        qApp->installEventFilter(this);
        window.show();
        window.open(launch);
        isReady = activate(window);
    }

    /// For a window that was just shown. Wayland takes no request for the focus, but gives it to new windows.
    static bool activate(QWidget& widget) {
        if (!isWayland())
            widget.activateWindow();
        return QTest::qWaitForWindowExposed(&widget) && QTest::qWaitFor([&] { return widget.isActiveWindow(); });
    }

    static bool isWayland() { return QGuiApplication::platformName() == "wayland"; }

    static void key(Qt::Key key, Qt::KeyboardModifiers with = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, with);
    }

    /// The visible widget of that name, if any.
    template <typename Widget = QWidget>
    Widget* shown(const char* name) const {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    /// Presses the visible buttons of these names, one after another.
    void click(std::initializer_list<const char*> names) const {
        for (const char* name : names) {
            auto* button = shown<QAbstractButton>(name);
            QVERIFY2(button != nullptr, name);
            button->click();
            awaitMazes();
        }
    }

    /// Daily and Endless make theirs on another thread.
    void awaitMazes() const {
        QVERIFY(!shown("making") || QTest::qWaitFor([this] { return shown("making") == nullptr; }, 60'000));
    }

    GameLoop& loop() { return window.arcade().loop(); }
    const GameState& state() { return loop().run()->state(); }

    /// Plays without waiting for the clock, and stops early if the game pauses or ends.
    void run(Ticks ticks) {
        for (; ticks > 0 && loop().isRunning(); --ticks)
            loop().advance(std::chrono::nanoseconds(std::nano::den / ticksPerSecond + 1));
    }

    /// For a maze that is not known beforehand, such as the day's.
    void playUntilScoring() {
        loop().run()->setAutopilot(true);
        while (state().score == 0 && loop().isRunning())
            run(1);
    }

    /// Goes past each maze's card, tally and ending as it opens, starts anew where a run is kept, and lets keys count
    /// at once.
    bool passesCards = true;
    MainWindow window;
    bool isReady = false;

    ~WindowRig() override { qApp->removeEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ParentChange && passesCards)
            if (auto* screen = qobject_cast<Screen*>(watched))
                connect(screen, &Screen::cameToTop, this, [screen] { pass(*screen); });
        return false;
    }

private:
    static void pass(Screen& screen) {
        delete screen.findChild<KeyGuard*>();
        if (auto* card = qobject_cast<WaitingCard*>(&screen))
            emit card->passed();
        else if (auto* onward = screen.findChild<QPushButton*>("goOn"))
            onward->click();
        else if (screen.findChild<QPushButton*>("continueKept") != nullptr)
            screen.findChild<QPushButton*>("startAnew")->click();
    }
};

} // namespace mw::test
