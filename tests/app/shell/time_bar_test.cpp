#include "engine/formats/load.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace mw {

class TimeBarTest : public QObject {
    Q_OBJECT

    static void begin(test::WindowRig& rig, RunKind kind) {
        rig.window.arcade().playForEditor(Run({{*loadCourse(builtInCampaignPath)}, kind}));
    }

private slots:
    void stepsEitherWayWithoutAMenu() {
        test::WindowRig rig;
        begin(rig, RunKind::Playtest);
        rig.run(300);
        rig.key(Qt::Key_Space);
        QVERIFY(!rig.loop().isRunning() && !rig.window.arcade().hasScreen());
        const GameState paused = rig.state();
        rig.key(Qt::Key_Comma);
        QCOMPARE(rig.state().tick, paused.tick - 1);
        rig.key(Qt::Key_Period);
        QVERIFY(rig.state() == paused);
        rig.key(Qt::Key_Period);
        QCOMPARE(rig.state().tick, paused.tick + 1);
    }

    void aReplaySpeaksOfTimesAndNotOfTicks() {
        test::WindowRig rig;
        begin(rig, RunKind::Course);
        rig.run(300);
        rig.key(Qt::Key_P);
        rig.click({"watch"});
        rig.run(90);
        QVERIFY(rig.shown("hold") && !rig.shown("pauseButton"));
        QCOMPARE(rig.shown<QLabel>("timeStatus")->text(), "Replay · 0:01.50 of 0:05.00");
        for (const auto* button : rig.shown("timeBar")->findChildren<QAbstractButton*>())
            QVERIFY(!button->text().contains("tick"));
    }

    void rewindsFromGameOverAndPlaysOn() {
        test::WindowRig rig;
        begin(rig, RunKind::Playtest);
        rig.run(36000);
        QCOMPARE(rig.state().phase, Phase::GameOver);
        const Ticks end = rig.state().tick;
        QTest::keyPress(rig.shown("gameView"), Qt::Key_R);
        QTRY_VERIFY(rig.state().tick < end - 10);
        QTest::keyRelease(rig.shown("gameView"), Qt::Key_R);
        QVERIFY(rig.loop().isRunning());
    }

    void watchingAReplayKeepsThePausedGame() {
        test::WindowRig rig;
        begin(rig, RunKind::Course);
        rig.run(300);
        rig.key(Qt::Key_P);
        const GameState paused = rig.state();
        rig.shown<QPushButton>("watch")->click();
        rig.run(1000);
        QVERIFY(rig.state() == paused);
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.shown("pauseScreen") && rig.loop().run()->counts());

        rig.shown<QPushButton>("watch")->click();
        rig.key(Qt::Key_T);
        QCOMPARE(rig.loop().run()->kind(), RunKind::TakenOver);
        QVERIFY(!rig.loop().run()->counts());
    }
};

MW_TEST_SUITE(TimeBarTest)

} // namespace mw

#include "time_bar_test.moc"
