#include "app/play/game_view.h"
#include "app/shell/launch.h"
#include "editor/platform/system.h"
#include "engine/formats/level_writer.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"
#include "tests/support/virtual_pad.h"

#include <QAction>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLocale>
#include <QPushButton>
#include <QStandardPaths>

namespace mw {

struct VersusRig : test::WindowRig {
    VersusRig() { isReady = isReady && pad.waitUntilOpened(); }

    void click(const char* name) const { shown<QPushButton>(name)->click(); }
    QString seats() const { return shown("seats")->accessibleDescription(); }
    QString notice() const { return shown<QLabel>("seatNotice")->text(); }
    const Input& lastInput() { return loop().run()->timeline().inputs().back(); }

    /// Returns once the window has heard it.
    static void tap(test::VirtualPad& which, SDL_GameControllerButton button) {
        which.tap(button);
        QTRY_VERIFY(!SDL_HasEvent(SDL_CONTROLLERBUTTONUP));
        QCoreApplication::processEvents();
    }

    void tap(SDL_GameControllerButton button) { tap(pad, button); }

    /// Plays on, and tells whether any tick had that input for the seat.
    bool steered(std::size_t seat, Direction direction) {
        run(3 * ticksPerSecond);
        return std::ranges::any_of(loop().run()->timeline().inputs(),
                                   [&](const Input& input) { return input.seats[seat] == direction; });
    }

    bool runUntil(const std::function<bool()>& isDone) {
        for (Ticks left = 60 * ticksPerSecond; left > 0 && !isDone(); --left)
            run(1);
        return isDone();
    }

    /// The keys take the first seat, and the pad the second.
    void joinAndStart(Qt::Key first) {
        click("versus");
        key(first);
        tap(SDL_CONTROLLER_BUTTON_X);
        key(Qt::Key_Return);
    }

    test::VirtualPad pad;
};

class VersusWindowTest : public QObject {
    Q_OBJECT

    static QString configFolder() { return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation); }

    /// The player stands at the end of a row of 12 dots, worth 100 each, and the one ghost is far round the ring.
    static void saveRing() {
        Level ring = test::levelFromRows({"###############", "#P............#", "#.###########_#", "#.###########_#",
                                          "#.###########_#", "#.###########_#", "#_____________#", "###############"},
                                         {test::ghostOn({7, 6})});
        ring.name = "Ring";
        ring.rules.overrides[Option::DotPoints] = 100;
        QFile file(platform::levelFolder() + "/ring.yaml");
        QVERIFY(QDir().mkpath(platform::levelFolder()) && file.open(QIODevice::WriteOnly));
        file.write(writeLevel(ring));
    }

private slots:
    void initTestCase() { applyAppStyle(*qApp); }
    void cleanup() { QFile::remove(configFolder() + "/settings.json"); }

    void aMatchIsPlayedToItsEndWithKeysAndAPad() {
        saveRing();
        VersusRig rig;
        QVERIFY(rig.isReady);
        rig.window.resize(960, 460);
        rig.click("versus");
        rig.key(Qt::Key_W);
        rig.tap(SDL_CONTROLLER_BUTTON_A);
        // The pad alone chooses the lowest goal and the last maze, and starts.
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
              SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A})
            rig.tap(button);
        QTRY_VERIFY(rig.loop().run()->kind() == RunKind::Versus);
        const auto versus = [&] { return rig.state().versus; };
        QCOMPARE(rig.loop().run()->stage().board->level().name, "Ring");
        QCOMPARE(versus().seatCount, 2);
        QCOMPARE(versus().goal, 1000);

        QVERIFY(rig.runUntil([&] { return rig.state().phase == Phase::Play; }));
        rig.key(Qt::Key_S);
        QVERIFY(rig.runUntil([&] { return versus().catcher == 1; }));
        const Score kept = versus().seats[0].score;
        const Score taken = versus().taken;
        QVERIFY(taken > 0);
        QCOMPARE(versus().taken, (kept + versus().taken) / 4);
        QCOMPARE(versus().seats[1].score, versus().taken);
        QVERIFY(rig.runUntil([&] { return rig.state().phase == Phase::Play; }));
        QCOMPARE(versus().playerSeat, 1);

        rig.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QVERIFY(rig.runUntil([&] { return rig.shown("versusResult") != nullptr; }));
        QCOMPARE(rig.shown("versusResult")->accessibleName(), "P2 wins!");
        const QStringList figures = rig.seats().split(". ");
        QVERIFY2(figures[0].startsWith(
                     QString("P1: %1, WASD, Catches 0, Dots %2, Ghosts 0").arg(kept).arg((kept + taken) / 100)),
                 qPrintable(rig.seats()));
        const Score won = versus().seats[1].score;
        QVERIFY2(figures[1].startsWith(QString("P2: %1, Gamepad, Catches 1, Dots %2")
                                           .arg(QLocale().toString(qlonglong{won}))
                                           .arg((won - taken) / 100)),
                 qPrintable(rig.seats()));
        QCoreApplication::processEvents();
        QVERIFY(rig.shown("card")->minimumSizeHint().height() <= 460);

        rig.click("watch");
        QVERIFY(rig.runUntil([&] { return rig.loop().run()->isOver(); }));
        QCOMPARE(versus().winner, 1);
        QCOMPARE(versus().seats[0].score, kept);
        QVERIFY(rig.shown("timeBar") != nullptr && rig.shown("takeOver") == nullptr);
        rig.key(Qt::Key_Escape);

        rig.tap(SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(rig.loop().isRunning());
        QCOMPARE(versus().winner, -1);
        QCOMPARE(versus().seats[1].score, 0);
        rig.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QVERIFY(rig.steered(1, Direction::Up));
        rig.key(Qt::Key_S);
        QVERIFY(rig.runUntil([&] { return versus().seats[0].score > 0; }));

        const Level ring = rig.loop().run()->stage().board->level();
        rig.window.close();
        QVERIFY(Profile().boards().empty());
        QCOMPARE(Profile().levelBest(ring), 0);
    }

    void aBotTakesASeatByGamepadAndPlays() {
        VersusRig rig;
        rig.click("versus");
        for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                  SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A})
            rig.tap(button);
        QVERIFY2(rig.seats().contains("P2: Regular bot"), qPrintable(rig.seats()));
        rig.click("start");
        QVERIFY(rig.runUntil([&] { return rig.state().versus.seats[1].score > 0; }));
    }

    void peopleJoinAndLeaveAndOneCannotStart() {
        VersusRig rig;
        rig.click("versus");
        rig.tap(SDL_CONTROLLER_BUTTON_Y);
        rig.tap(SDL_CONTROLLER_BUTTON_A);
        QVERIFY(rig.shown<QLabel>("joinHint")->text().contains("at least two"));
        for (const Qt::Key key : {Qt::Key_J, Qt::Key_K, Qt::Key_Left, Qt::Key_D})
            rig.key(key);
        QCOMPARE(rig.seats(),
                 "P1: Gamepad, B: leave. P2: IJKL, U: leave. P3: Arrows, Backspace: leave. P4: WASD, Q: leave");
        rig.tap(SDL_CONTROLLER_BUTTON_B);
        rig.key(Qt::Key_Backspace);
        QVERIFY(rig.seats().startsWith("P1: IJKL, U: leave. P2: WASD, Q: leave. P3: Free"));
        rig.tap(SDL_CONTROLLER_BUTTON_B);
        QTRY_VERIFY(rig.shown("titleScreen") != nullptr);
    }

    void eachControllerSteersOnlyItsSeatAndLIsNoLens() {
        VersusRig rig;
        rig.joinAndStart(Qt::Key_I);
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_W);
        rig.run(1);
        QCOMPARE(rig.lastInput(), Input());
        rig.key(Qt::Key_L);
        rig.run(1);
        QCOMPARE(rig.lastInput().seats,
                 (std::array{Direction::Right, Direction::None, Direction::None, Direction::None}));
        QVERIFY(!rig.window.arcade().view().lensAction()->isChecked());

        rig.key(Qt::Key_P);
        rig.click("restart");
        QVERIFY(rig.loop().run()->kind() == RunKind::Versus);
        rig.key(Qt::Key_Escape);
        rig.click("leave");
        rig.click("play");
        rig.click("start");
        rig.key(Qt::Key_L);
        rig.shown<QPushButton>("showLens")->click();
        QVERIFY(rig.window.arcade().view().lensAction()->isChecked());
    }

    void losingTheFocusPausesAndLetsGoOfHeldKeys() {
        VersusRig rig;
        rig.joinAndStart(Qt::Key_W);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_D);
        rig.run(2);
        QCOMPARE(rig.lastInput().seats[0], Direction::Right);
        QWidget other;
        other.show();
        QVERIFY(rig.activate(other));
        QTRY_VERIFY(rig.shown("pauseScreen") != nullptr);
        QVERIFY(rig.shown("seatNotice") == nullptr);
        rig.click("resume");
        rig.run(3 * ticksPerSecond);
        QCOMPARE(rig.lastInput(), Input());
    }

    void aPadThatDropsOutPausesAndAnotherTakesItsSeat() {
        VersusRig rig;
        rig.joinAndStart(Qt::Key_Up);
        {
            const test::VirtualPad onlooker;
            QVERIFY(onlooker.waitUntilOpened());
        }
        QTRY_VERIFY(!SDL_HasEvent(SDL_CONTROLLERDEVICEREMOVED));
        QVERIFY(rig.loop().isRunning());

        rig.pad.unplug();
        QTRY_VERIFY(rig.shown("pauseScreen") != nullptr);
        QVERIFY(!rig.loop().isRunning());
        QVERIFY(rig.notice().contains("P2 was unplugged"));

        test::VirtualPad spare;
        QTRY_COMPARE(rig.notice(), "Everyone has a controller again.");
        rig.tap(spare, SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(rig.loop().isRunning());
        rig.tap(spare, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QVERIFY(rig.steered(1, Direction::Down));
    }

    void padButtonsAreReboundAndMenusStillWork() {
        VersusRig rig;
        rig.click("settings");
        rig.click("keys");
        // Up goes to B, and left to Start, which gives pause the d-pad's left.
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B,
              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START})
            rig.tap(button);
        const PadBindings expected{PadButton::B,     PadButton::Start, PadButton::Down,
                                   PadButton::Right, PadButton::Left,  PadButton::Back};
        QCOMPARE(Profile().settings(), Settings{.padButtons = expected});
        QFile file(configFolder() + "/settings.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
        QCOMPARE(json["pad_buttons"]["up"].toString(), "b");
        QVERIFY(!json.contains("keys") && !json.contains("muted"));

        rig.tap(SDL_CONTROLLER_BUTTON_B);
        rig.tap(SDL_CONTROLLER_BUTTON_B);
        QTRY_VERIFY(rig.shown("titleScreen") != nullptr);
        rig.joinAndStart(Qt::Key_Up);
        rig.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QVERIFY(!rig.steered(1, Direction::Up));
        rig.tap(SDL_CONTROLLER_BUTTON_B);
        QVERIFY(rig.steered(1, Direction::Up));
        rig.tap(SDL_CONTROLLER_BUTTON_BACK);
        QVERIFY(Profile().settings().muted);
        rig.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QVERIFY(rig.shown("pauseScreen") != nullptr);
    }
};

MW_TEST_SUITE(VersusWindowTest)

} // namespace mw

#include "versus_window_test.moc"
