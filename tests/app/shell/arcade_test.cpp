#include "engine/formats/load.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace mw {

class ArcadeTest : public QObject {
    Q_OBJECT

    static constexpr Ticks longEnoughToLose = 60 * 60 * 10;

    static QString campaignKey() { return boardOf((*loadCourse(builtInCampaignPath))->campaign(), 1).key; }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void aScoreIsThereAfterARestart() {
        Score score = 0;
        {
            test::WindowRig rig;
            QVERIFY(rig.isReady && rig.shown("titleScreen"));
            rig.key(Qt::Key_Return);
            rig.key(Qt::Key_Return);
            rig.run(longEnoughToLose);
            QCOMPARE(rig.state().phase, Phase::GameOver);
            score = rig.state().score;
            rig.click({"leave"});
            QVERIFY(rig.shown("nameScreen"));
            QTest::keyClicks(QApplication::focusWidget(), "ZED");
            rig.key(Qt::Key_Return);
            QVERIFY(rig.shown("scoresScreen"));
        }
        test::WindowRig restarted;
        const auto scores = restarted.window.arcade().profile().scores(campaignKey());
        QCOMPARE(scores.size(), 1U);
        QCOMPARE(scores[0].name, "ZED");
        QCOMPARE(scores[0].score, score);
        QCOMPARE(scores[0].speedPercent, 100);
    }

    void aScoreIsKeptHoweverTheNameScreenIsLeft() {
        for (const bool escapes : {true, false}) {
            cleanup();
            test::WindowRig rig({Launch::Screen::Play});
            rig.run(longEnoughToLose);
            rig.click({"leave"});
            QTest::keyClicks(QApplication::focusWidget(), "ZED");
            if (escapes) {
                rig.key(Qt::Key_Escape);
                QVERIFY(rig.shown("scoresScreen") && rig.shown("saveReplay"));
            }
            rig.window.close();
            const auto scores = rig.window.arcade().profile().scores(campaignKey());
            QCOMPARE(scores.size(), 1U);
            QCOMPARE(scores[0].name, "ZED");
        }
    }

    void theTitleOpensOnTheEntryThatItWasLeftBy() {
        test::WindowRig rig;
        for (const char* entry : {"levels", "scores", "settings"}) {
            rig.shown<QPushButton>(entry)->click();
            rig.key(Qt::Key_Escape);
            QCOMPARE(QApplication::focusWidget(), rig.shown(entry));
        }
    }

    void gameOverSaysWhyTheLensSetNoScore() {
        test::WindowRig rig({Launch::Screen::Play});
        rig.key(Qt::Key_L);
        rig.shown<QPushButton>("showLens")->click();
        rig.key(Qt::Key_L);
        rig.run(longEnoughToLose);
        QVERIFY(rig.shown("gameOverScreen"));
        QVERIFY(std::ranges::any_of(rig.shown("gameOverScreen")->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text().contains("lens"); }));
    }

    void mutingShowsOnTheScreen() {
        test::WindowRig rig({Launch::Screen::Play});
        const QImage before = rig.window.grab().toImage();
        rig.key(Qt::Key_M);
        QVERIFY(rig.window.grab().toImage() != before);
        rig.key(Qt::Key_M);
        QVERIFY(rig.window.grab().toImage() == before);
    }

    void anEndlessRunHasNewMazesAndOneScoreBoard() {
        test::WindowRig rig;
        QVERIFY(rig.isReady);
        rig.click({"endless"});
        rig.key(Qt::Key_Return);
        const Campaign first = rig.loop().run()->timeline().setup().course->campaign();
        rig.window.arcade().play(RunSpec::endless(1'000'000, Difficulty::Normal));
        QVERIFY(rig.loop().run()->timeline().setup().course->campaign() != first);
        for (int turn = 0; rig.loop().isRunning(); ++turn) {
            rig.loop().latch().press({}, allDirections[turn % 4]);
            rig.run(60);
        }
        rig.click({"leave", "saveName"});
        QCOMPARE(rig.window.arcade().profile().scores(endlessBoard().key).size(), 1U);
    }

    void aPlaytestSetsNoScore() {
        test::WindowRig rig;
        rig.window.arcade().playForEditor(Run({{*loadCourse(builtInCampaignPath)}, RunKind::Playtest}));
        rig.run(longEnoughToLose);
        QVERIFY(rig.state().score > 0);
        rig.key(Qt::Key_Backspace);
        QVERIFY(rig.shown("gameOverScreen"));
        QCOMPARE(rig.window.arcade().profile().best(campaignKey()), 0);
    }

    void resumingCountsDown() {
        test::WindowRig rig({Launch::Screen::Play});
        QVERIFY(rig.isReady);
        rig.run(readyTicks + 5);
        rig.key(Qt::Key_P);
        const Ticks pausedAt = rig.state().tick;
        rig.key(Qt::Key_Return);
        rig.run(85);
        QCOMPARE(rig.state().tick, pausedAt);
        rig.run(10);
        QVERIFY(rig.state().tick > pausedAt);
    }

    void halfSpeedHalvesTheTicksAndMarksTheScore() {
        test::WindowRig rig({Launch::Screen::Play});
        Profile& profile = rig.window.arcade().profile();
        profile.setSettings({.speedPercent = 50});
        const Ticks before = rig.state().tick;
        rig.run(100);
        QCOMPARE(rig.state().tick - before, 50);
        profile.setSettings({});
        rig.run(longEnoughToLose);
        rig.click({"leave", "saveName"});
        QCOMPARE(profile.scores(campaignKey()).at(0).speedPercent, 50);
    }
};

MW_TEST_SUITE(ArcadeTest)

} // namespace mw

#include "arcade_test.moc"
