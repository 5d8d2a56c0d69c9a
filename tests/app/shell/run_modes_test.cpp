#include "app/shell/run/play_screen.h"
#include "engine/bots/tuner.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/formats/replay_file.h"
#include "engine/level/generator/generator.h"
#include "engine/level/ramp.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QLabel>
#include <QTemporaryDir>

namespace mw {

class RunModesTest : public QObject {
    Q_OBJECT

    static constexpr Ticks longEnoughToLose = 10 * 60 * ticksPerSecond;

    static std::shared_ptr<const Course> builtIn() { return *loadCourse(builtInCampaignPath); }
    static ScoreBoard normalBoard() { return boardOf(builtIn()->campaign(), 1); }
    static std::vector<ScoreEntry> storedScores() { return Profile().scores(normalBoard().key); }
    static QFileInfoList runFiles(const char* pattern = "*.json") {
        return QDir(Profile().runFolder()).entryInfoList({pattern}, QDir::Files);
    }

    static const Run& runIn(test::WindowRig& rig) { return rig.window.findChildren<PlayScreen*>().last()->run(); }

    /// Returns the state in which the window was closed.
    static GameState keepARun(const QString& file = {}) {
        test::WindowRig rig({Launch::Screen::Play, file});
        rig.run(readyTicks + ticksPerSecond + 7);
        rig.window.close();
        return rig.state();
    }

    static void changeRunFile(const QString& key, const QJsonValue& value) {
        const QString path = runFiles().at(0).filePath();
        QJsonObject json = QJsonDocument::fromJson(*readFile(path)).object();
        json[key] = value;
        QVERIFY(!saveFile(path, QJsonDocument(json).toJson()));
    }

    /// The autopilot's game, until it has cleared a maze and begun the next.
    static void clearAMaze(Run& run) {
        run.setAutopilot(true);
        while (run.state().round == run.spec().game.round && !run.isOver())
            run.tick({});
        run.setAutopilot(false);
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void aRunResumesBehindACountdownThoughItsFileHasGone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("mine.yaml");
        const Campaign mine{"Mine", {generateLevel(1), generateLevel(2)}};
        QVERIFY(!saveFile(path, writeCampaign(mine)));
        const GameState left = keepARun(path);
        QVERIFY(QFile::remove(path));

        test::WindowRig rig;
        QVERIFY(rig.shown<QLabel>("keptRun")->text().contains("Mine"));
        rig.key(Qt::Key_Return);
        QVERIFY(runIn(rig).spec().campaign() == mine);
        rig.run(85);
        QVERIFY(rig.state() == left);
        rig.run(10);
        QVERIFY(rig.state().tick > left.tick);
    }

    void aCrashLosesThreeSecondsAtMost() {
        test::WindowRig rig({Launch::Screen::Play});
        rig.run(readyTicks + 5 * ticksPerSecond);
        const Ticks reached = rig.state().tick;
        const auto storedTick = [&] {
            return readRun(*readFile(runFiles().at(0).filePath()), rig.window.arcade().profile())->state().tick;
        };
        QTRY_VERIFY(storedTick() >= reached - 3 * ticksPerSecond);
    }

    void aRunComesBackWhole() {
        Profile profile;
        Run first({{builtIn(), 1, 3}, RunKind::Course, Difficulty::Hard});
        clearAMaze(first);
        Run run = first.continued(4);
        run.setSpeedPercent(80);
        for (Ticks tick = 0; tick < 300; ++tick)
            run.tick({Direction::Left});
        const RunSummary summary = RunKeeper(profile).summaryOf(run);
        const QByteArray file = writeRun(run, summary, packLevels(run.spec().campaign()));
        const auto back = readRun(file, profile);
        QVERIFY(back && back->state() == run.state() && back->spec().campaign() == builtIn()->campaign());
        QVERIFY(back->progress() == run.progress() && back->result() == run.result());
        QVERIFY(run.progress().cleared.size() == 1 && boardOf(back->spec()) == summary.board);
        QCOMPARE(back->spec().difficulty, Difficulty::Hard);
        QVERIFY(readRunSummary(file)->id == summary.id && readRunSummary(file)->entry == summary.entry);
    }

    void aDamagedRunIsSetAsideWithAMessage_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<bool>("keepsScore");
        QTest::newRow("newer") << "version" << QJsonValue(4) << false;
        QTest::newRow("difficulty") << "difficulty" << QJsonValue(7) << false;
        QTest::newRow("levels") << "levels" << QJsonValue("AAAA") << true;
        QTest::newRow("moves") << "moves" << QJsonValue(1) << true;
        QTest::newRow("another game") << "hash" << QJsonValue(1) << true;
    }

    void aDamagedRunIsSetAsideWithAMessage() {
        QFETCH(const QString, key);
        QFETCH(const QJsonValue, value);
        QFETCH(const bool, keepsScore);
        Profile().addScore(normalBoard(), {"ZED", 10, 1, 100, QDate::currentDate()});
        keepARun();
        changeRunFile(key, value);
        test::WindowRig rig;
        if (keepsScore)
            rig.click({"continue"});
        QVERIFY(rig.shown("errorScreen"));
        rig.key(Qt::Key_Return);
        QVERIFY(!rig.shown("continue"));
        QCOMPARE(QApplication::focusWidget(), rig.shown("play"));
        QCOMPARE(runFiles("*.kept-1").size(), 1);
        QCOMPARE(storedScores().size(), keepsScore ? 2U : 1U);
    }

    void aCrashAroundTheNameEntersTheScoreOnce() {
        for (const bool isNamed : {false, true}) {
            cleanup();
            {
                test::WindowRig rig({Launch::Screen::Play});
                rig.run(longEnoughToLose);
                rig.click({"leave"});
                if (isNamed)
                    rig.click({"saveName"});
            }
            test::WindowRig rig;
            QVERIFY(!rig.shown("continue") && runFiles().empty());
            QCOMPARE(storedScores().size(), 1U);
            QVERIFY(!Profile().replayOf(storedScores()[0]).isEmpty());
        }
    }

    void twoWindowsNeverShareARun() {
        keepARun();
        test::WindowRig first;
        test::WindowRig second;
        first.click({"continue"});
        second.click({"continue"});
        QVERIFY(second.shown("messageScreen"));
        second.window.open({Launch::Screen::Play});
        second.run(readyTicks + ticksPerSecond);
        QVERIFY(storedScores().empty());
        first.window.arcade().showTitle();
        second.window.arcade().showTitle();
        QCOMPARE(runFiles().size(), 2);
        second.window.open({Launch::Screen::Play});
        second.run(1);
        QCOMPARE(storedScores().size(), 1U);
    }

    void playOffersTheCampaignsAndTheDifficulty() {
        test::WindowRig rig;
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            rig.key(key);
        const Campaign last = (*loadCourse(builtInCampaignPaths.back()))->campaign();
        QVERIFY(rig.loop().run()->timeline().setup().course->campaign() == hardened(last));
        QCOMPARE(Profile().settings().difficulty, Difficulty::Hard);
    }

    void aContinueEntersTheScoreAndOutlivesTheWindow() {
        Score lost = 0;
        {
            test::WindowRig rig;
            Run run(RunSpec{{builtIn(), 1, 3}});
            clearAMaze(run);
            rig.window.arcade().play(std::move(run));
            rig.run(longEnoughToLose);
            lost = rig.state().score;
            QCOMPARE(QApplication::focusWidget(), rig.shown("continue"));
            rig.click({"continue", "saveName"});
            QVERIFY(rig.state().round == 2 && rig.state().score == 0 && rig.state().lives == 3);
            rig.run(longEnoughToLose);
            QVERIFY(rig.window.close());
        }
        QCOMPARE(storedScores().size(), 2U);
        test::WindowRig rig;
        rig.click({"continue"});
        QVERIFY(rig.shown("gameOverScreen"));
        rig.click({"continue", "saveName"});
        QCOMPARE(runIn(rig).progress().continues, 2);
        QCOMPARE(runFiles().size(), 1);
        QCOMPARE(storedScores().size(), 2U);
        QCOMPARE(storedScores()[0].score, lost);
        for (const ScoreEntry& entry : storedScores())
            QVERIFY(!playBack(*loadReplay(Profile().replayOf(entry))).divergesAt);
    }

    void retryIsOneKeyOnTheFirstMazeAndAQuestionLater() {
        test::WindowRig rig({Launch::Screen::Play});
        rig.run(readyTicks + ticksPerSecond);
        rig.passesCards = false;
        rig.key(Qt::Key_R);
        QVERIFY(rig.state().tick == 0 && rig.loop().isRunning() && !rig.window.arcade().hasScreen());

        Run run({{builtIn(), 1, 3}, RunKind::Course, Difficulty::Relaxed});
        clearAMaze(run);
        rig.passesCards = true;
        rig.window.arcade().play(std::move(run));
        rig.run(readyTicks + ticksPerSecond);
        rig.passesCards = false;
        rig.window.arcade().pause();
        rig.click({"retry", "continue"});
        QVERIFY(rig.state().round == 2 && rig.state().score == 0 && !rig.window.arcade().hasScreen());
    }

    void relaxedSetsNoScore() {
        test::WindowRig rig;
        rig.window.arcade().play({{builtIn(), 1, 3}, RunKind::Course, Difficulty::Relaxed});
        rig.run(longEnoughToLose);
        rig.click({"continue"});
        rig.run(longEnoughToLose);
        rig.click({"leave"});
        QVERIFY(Profile().boards().empty() && runFiles().empty());
    }

    void hardHasItsOwnListAndReplaysButTheSameProgress() {
        test::WindowRig rig;
        const Profile& profile = rig.window.arcade().profile();
        rig.window.arcade().play({{builtIn(), 1, 3}, RunKind::Course, Difficulty::Hard});
        rig.loop().run()->setAutopilot(true);
        while (rig.state().round == 1 && rig.loop().isRunning())
            rig.run(1);
        QVERIFY(profile.recordOf(builtIn()->campaign(), 1).medals.cleared);
        QVERIFY(profile.levelBest(builtIn()->campaign().levels[0]) > 0);
        QVERIFY(!profile.bestClear(builtIn()->campaign(), 1));

        rig.window.arcade().pause();
        rig.click({"leave", "saveName"});
        QVERIFY(storedScores().empty());
        const auto replay = loadReplay(profile.replayOf(profile.scores(hardBoardOf(normalBoard()).key).at(0)));
        QVERIFY(replay && !playBack(*replay).divergesAt);
    }

    void hardIsHarderInEveryRoundOfAnyTable() {
        Campaign campaign = builtIn()->campaign();
        Level full = generateLevel(1);
        for (int row = 0; row < maxTableRows; ++row)
            full.table.push_back({TableRound(row + 30), {{Column::GhostSpeed, {250}}}});
        campaign.levels.push_back(full);
        const Campaign hard = hardened(campaign);
        QVERIFY(Course::from(hard));
        for (std::size_t index = 0; index + 1 < campaign.levels.size(); ++index) {
            for (TableRound round = 1; round < 40; ++round) {
                const auto in = [&](const Campaign& played, Column column) {
                    return valuesInRound(played.levels[index], column, round).front();
                };
                QVERIFY(in(hard, Column::GhostSpeed) > in(campaign, Column::GhostSpeed));
                QCOMPARE(in(hard, Column::FrightSeconds), (in(campaign, Column::FrightSeconds) + 1) / 2);
                QCOMPARE(in(hard, Column::PlayerSpeed), in(campaign, Column::PlayerSpeed));
            }
        }
    }

    void theDailyMazeGoesByTheDate() {
        const RunSpec daily = *RunSpec::daily(dailySeedOf({2027, 1, 31}));
        QVERIFY(daily.campaign().levels[0] == generateVaried(20270131));
        QCOMPARE(daily.again(5).game.seed, Seed{20270131});
        QCOMPARE(boardOf(daily.again(5)).key, "daily-2027-01-31-varied");

        test::WindowRig rig;
        rig.click({"daily", "start"});
        const ScoreBoard board = boardOf(runIn(rig).spec());
        QVERIFY(board.key.startsWith("daily-"));
        rig.playUntilScoring();
        rig.window.arcade().pause();
        rig.click({"leave", "saveName"});
        QVERIFY(Profile().boards() == std::vector{board});
    }

    void aTypedSeedIsPlayedShownAndRepeated() {
        test::WindowRig rig;
        rig.click({"endless"});
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_X, Qt::Key_2, Qt::Key_Return})
            rig.key(key);
        rig.awaitMazes();
        rig.run(readyTicks);
        rig.window.arcade().pause();
        rig.click({"retry"});
        QVERIFY(rig.loop().run()->timeline().setup().course->campaign() == generateVariedCampaign(42));
        rig.run(readyTicks);
        rig.window.arcade().showTitle();
        QVERIFY(rig.shown<QLabel>("keptRun")->text().contains("seed 42"));

        rig.click({"endless", "generator"});
        rig.key(Qt::Key_7);
        rig.key(Qt::Key_Return);
        rig.awaitMazes();
        QVERIFY(runIn(rig).spec().campaign() == generateCampaign(7));
    }
};

MW_TEST_SUITE(RunModesTest)

} // namespace mw

#include "run_modes_test.moc"
