#include "editor/page/editor_page.h"
#include "engine/formats/load.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace mw {

class UnfinishedGameTest : public QObject {
    Q_OBJECT

    /// Eats a few dots, and pauses.
    static Score playALittle(test::WindowRig& rig) {
        rig.run(readyTicks + ticksPerSecond);
        rig.window.arcade().pause();
        return rig.state().score;
    }

    /// As the next start finds them.
    static std::vector<ScoreEntry> storedScores() {
        return Profile().scores(boardOf((*loadCourse(builtInCampaignPath))->campaign(), 1).key);
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void itsScoreIsKeptOnce_data() {
        QTest::addColumn<QStringList>("buttons");
        QTest::newRow("paused") << QStringList{};
        QTest::newRow("playing") << QStringList{"resume"};
        QTest::newRow("in the settings") << QStringList{"settings"};
        QTest::newRow("watching its replay") << QStringList{"watch"};
        QTest::newRow("left and kept") << QStringList{"keep"};
        QTest::newRow("left and continued") << QStringList{"keep", "continue"};
        QTest::newRow("restarted") << QStringList{"restart", "startAnew"};
        QTest::newRow("asked for a name") << QStringList{"leave"};
        QTest::newRow("named") << QStringList{"leave", "saveName"};
        QTest::newRow("named and played again") << QStringList{"leave", "saveName", "restart"};
    }

    void itsScoreIsKeptOnce() {
        QFETCH(const QStringList, buttons);
        const bool isEnded = buttons.contains("leave") || buttons.contains("restart");
        Score score = 0;
        {
            test::WindowRig rig({Launch::Screen::Play});
            score = playALittle(rig);
            for (const QString& button : buttons)
                rig.click({qPrintable(button)});
            QVERIFY(rig.window.close());
            rig.window.keepEverything();
        }
        QCOMPARE(storedScores().size(), isEnded ? 1U : 0U);
        test::WindowRig rig;
        QCOMPARE(rig.shown("continue") == nullptr, isEnded);
        rig.window.open({Launch::Screen::Play});
        rig.run(1);
        const auto scores = storedScores();
        QCOMPARE(scores.size(), 1U);
        QCOMPARE(scores[0].score, score);
        QCOMPARE(scores[0].name, "PLAYER");
        QVERIFY(!Profile().replayOf(scores[0]).isEmpty());
    }

    void aRestartUsesTheLastName() {
        Profile().addScore(endlessBoard(), {"ZED", 10, 1, 100, QDate::currentDate()});
        test::WindowRig rig({Launch::Screen::Play});
        playALittle(rig);
        rig.click({"restart", "startAnew"});
        QVERIFY(rig.loop().isRunning() && rig.state().score == 0);
        playALittle(rig);
        rig.click({"restart", "startAnew"});
        QCOMPARE(storedScores().size(), 2U);
        QCOMPARE(storedScores()[1].name, "ZED");
    }

    void anUnrankedGameLeavesNoScore() {
        test::WindowRig rig({Launch::Screen::Play});
        rig.loop().run()->forfeit();
        QVERIFY(playALittle(rig) > 0);
        rig.shown<QPushButton>("keep")->click();
        rig.shown<QPushButton>("continue")->click();
        QVERIFY(rig.loop().run()->progress().isForfeit);
        rig.window.open({Launch::Screen::Play});
        rig.run(1);
        QVERIFY(storedScores().empty());
    }

    void gameOverSaysWhereLeavingLeads_data() {
        QTest::addColumn<QStringList>("buttons");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("screen");
        QTest::newRow("rush") << QStringList{"rush", "start"} << "Back" << "rushGallery";
        QTest::newRow("levels") << QStringList{"levels", "playLevel"} << "End game" << "levelPicker";
    }

    void gameOverSaysWhereLeavingLeads() {
        QFETCH(const QStringList, buttons);
        QFETCH(const QString, label);
        QFETCH(const QString, screen);
        test::WindowRig rig;
        for (const QString& button : buttons)
            rig.click({qPrintable(button)});
        rig.loop().run()->forfeit();
        rig.run(10 * 60 * ticksPerSecond);
        QVERIFY(rig.shown("gameOverScreen"));
        QCOMPARE(rig.shown<QPushButton>("leave")->text(), label);
        rig.shown<QPushButton>("leave")->click();
        QVERIFY(rig.shown(qPrintable(screen)));
    }

    void aCancelledCloseLeavesTheGameToBePlayedOn() {
        test::WindowRig rig({Launch::Screen::Play});
        QVERIFY(rig.window.editor().context().files.openCopy(
            LevelText::of(rig.loop().run()->stage().board->level())->text()));
        const Score score = playALittle(rig);
        QTimer answer;
        connect(&answer, &QTimer::timeout, [] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                question->button(QMessageBox::Cancel)->click();
        });
        answer.start(10);
        QVERIFY(!rig.window.close());
        QVERIFY(storedScores().empty());
        QVERIFY(rig.shown("pauseScreen"));
        rig.click({"restart", "startAnew"});
        QCOMPARE(storedScores().at(0).score, score);
    }
};

MW_TEST_SUITE(UnfinishedGameTest)

} // namespace mw

#include "unfinished_game_test.moc"
