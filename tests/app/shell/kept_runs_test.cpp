#include "app/shell/run/play_screen.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QMessageBox>

namespace mw {

class KeptRunsTest : public QObject {
    Q_OBJECT

    static Run runOf(Seed maze, Difficulty difficulty = Difficulty::Normal) {
        return Run({{*Course::from({"Mine", {generateLevel(maze)}}), 1, 1}, RunKind::Course, difficulty});
    }

    /// Eats a few dots, and pauses.
    static Score playALittle(test::WindowRig& rig, Run run) {
        rig.window.arcade().play(std::move(run));
        rig.run(readyTicks + ticksPerSecond);
        rig.window.arcade().pause();
        return rig.state().score;
    }

    static QFileInfoList filesIn(const QString& folder, const char* pattern = "*") {
        return QDir(QFileInfo(Profile().runFolder()).path() + '/' + folder).entryInfoList({pattern}, QDir::Files);
    }

    static qsizetype runFileCount() { return filesIn("runs", "*.json").size(); }
    static std::vector<ScoreEntry> storedScores(Seed maze) { return Profile().scores(boardOf(runOf(maze).spec()).key); }

    static bool says(const QWidget* card, const char* words) {
        return card != nullptr && std::ranges::any_of(card->findChildren<QLabel*>(), [&](const QLabel* label) {
                   return label->text().contains(words);
               });
    }

    /// Whether the window asked before it closed, or stayed open.
    static bool closeAnswering(
        test::WindowRig& rig, QMessageBox::StandardButton button, const std::function<void()>& meanwhile = [] {}) {
        bool wasAsked = false;
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                wasAsked = true;
                meanwhile();
                question->button(button)->click();
            }
        });
        answer.start(10);
        rig.window.close();
        return wasAsked;
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void eachGameKeepsItsOwnRunAndContinueOffersThemAll() {
        test::WindowRig rig;
        playALittle(rig, runOf(1));
        playALittle(rig, runOf(2));
        playALittle(rig, runOf(2, Difficulty::Relaxed));
        playALittle(rig, Run(RunSpec::endless(1, Difficulty::Normal)));
        playALittle(rig, Run(RunSpec::endless(2, Difficulty::Normal)));
        rig.click({"keep"});
        QVERIFY(Profile().boards().empty());
        QSet<QUuid> continued;
        const std::vector<RunSummary> runs = keptRuns(rig.window.arcade().profile());
        QCOMPARE(runs.size(), 5U);
        for (std::size_t count = 0; count < runs.size(); ++count) {
            const std::vector<RunSummary> listed = keptRuns(rig.window.arcade().profile());
            const auto next = std::ranges::find_if(
                listed, [&](const RunSummary& run) { return !continued.contains(run.entry.replay); });
            rig.click({"continue"});
            for (auto row = listed.begin(); row != next; ++row)
                rig.key(Qt::Key_Down);
            rig.key(Qt::Key_Return);
            QCOMPARE(captionOf(rig.loop().run()->spec()), next->caption);
            QCOMPARE(rig.state().score, next->entry.score);
            continued << next->entry.replay;
            rig.window.arcade().showTitle();
        }
    }

    void aLongListScrollsAndEndsARunWithItsScore() {
        test::WindowRig rig;
        rig.window.resize(rig.window.minimumSize());
        for (Seed maze = 1; maze <= 9; ++maze)
            playALittle(rig, runOf(maze));
        rig.click({"keep", "continue"});
        const RunSummary oldest = keptRuns(rig.window.arcade().profile()).back();
        rig.key(Qt::Key_Up);
        QCOMPARE(QApplication::focusWidget(), rig.shown("back"));
        rig.key(Qt::Key_Up);
        QTRY_COMPARE(QApplication::focusWidget()->visibleRegion(), QApplication::focusWidget()->rect());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Return})
            rig.key(key);
        QCOMPARE(runFileCount(), 9);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Return})
            rig.key(key);
        QCOMPARE(runFileCount(), 8);
        QCOMPARE(rig.shown("runList")->findChildren<QPushButton*>("continueRun").size(), 8);
        const ScoreEntry entry = Profile().scores(oldest.board.key).at(0);
        QCOMPARE(entry.score, oldest.entry.score);
        QVERIFY(!Profile().replayOf(entry).isEmpty());
    }

    void startingTheSameGameAsks() {
        test::WindowRig rig;
        const Score score = playALittle(rig, runOf(1));
        rig.passesCards = false;
        for (const char* answer : {"leave", "continueKept"}) {
            rig.window.arcade().play(runOf(1));
            QVERIFY(rig.shown("endRunQuestion") && !rig.loop().isRunning());
            rig.click({answer});
            QCOMPARE(runFileCount(), 1);
            QVERIFY(storedScores(1).empty());
        }
        QCOMPARE(rig.state().score, score);
        rig.window.arcade().play(runOf(1));
        rig.click({"startAnew"});
        QVERIFY(rig.shown("mazeCard"));
        QCOMPARE(runFileCount(), 0);
        QCOMPARE(storedScores(1).at(0).score, score);
    }

    void restartAsksOnlyIfThereIsSomethingToLose() {
        test::WindowRig rig;
        const Score score = playALittle(rig, runOf(1));
        rig.click({"restart"});
        QVERIFY(says(rig.shown("endRunQuestion"), "enters the top ten"));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.shown("pauseScreen"));
        QCOMPARE(rig.state().score, score);
        rig.click({"restart", "startAnew"});
        QCOMPARE(storedScores(1).at(0).score, score);
        rig.run(1);
        rig.window.arcade().pause();
        rig.click({"restart"});
        QVERIFY(rig.loop().isRunning());
    }

    void aFullDiskIsToldInPlayOnceAndAgainAfterItRecovers() {
        test::WindowRig rig;
        rig.window.arcade().play(runOf(1));
        for (int time = 0; time < 2; ++time) {
            {
                const test::FullDisk full;
                QTRY_VERIFY((rig.run(20), says(rig.shown("errorScreen"), "not being kept")));
                QVERIFY(!rig.loop().isRunning());
                rig.click({"back"});
                rig.window.arcade().pause();
                QCoreApplication::processEvents();
                rig.click({"keep"});
                QVERIFY(rig.shown("unsavedRunQuestion"));
                rig.click({"back"});
            }
            rig.click({"resume"});
            rig.window.arcade().pause();
            rig.click({"resume"});
        }
    }

    void onAFullDiskARunIsOfferedAndNotEnded() {
        Score score = 0;
        {
            test::WindowRig rig;
            score = playALittle(rig, runOf(1));
        }
        // As a window that was killed leaves it.
        QVERIFY(!saveFile(filesIn("runs").at(0).filePath() + ".lock", "2147483646\nmazewright\n\n"));
        {
            test::WindowRig rig({Launch::Screen::Edit});
            const test::FullDisk full;
            rig.window.open({});
            QVERIFY(says(rig.shown("errorScreen"), "full or read-only"));
            rig.click({"back", "continue"});
            QCOMPARE(rig.state().score, score);
            // The rig answers that the kept run is to end.
            rig.window.arcade().play(runOf(1));
            QTRY_VERIFY(rig.shown("errorScreen"));
            QVERIFY(closeAnswering(rig, QMessageBox::Discard));
            QVERIFY(!rig.window.isVisible());
        }
        test::WindowRig rig;
        rig.click({"continue"});
        QCOMPARE(rig.state().score, score);
    }

    void closingOnAFullDiskAsksAndTriesAgain() {
        test::WindowRig rig;
        const Score score = playALittle(rig, runOf(1));
        std::optional<test::FullDisk> full(std::in_place);
        rig.click({"leave", "saveName"});
        QTRY_VERIFY(rig.shown("errorScreen"));
        QVERIFY(closeAnswering(rig, QMessageBox::Cancel));
        QVERIFY(rig.window.isVisible());
        QCOMPARE(runFileCount(), 1);
        QVERIFY(closeAnswering(rig, QMessageBox::Retry, [&] { full.reset(); }));
        QVERIFY(!rig.window.isVisible());
        QCOMPARE(runFileCount(), 0);
        QCOMPARE(storedScores(1).at(0).score, score);
        QVERIFY(!Profile().replayOf(storedScores(1).at(0)).isEmpty());
    }

    void aRunStaysUntilItsReplayIsStored() {
        const QString blocker = QFileInfo(Profile().runFolder()).path() + "/replays";
        {
            test::WindowRig rig;
            playALittle(rig, runOf(1));
            QVERIFY(!saveFile(blocker, "a file where the folder should be"));
            rig.click({"leave", "saveName"});
            rig.window.arcade().showTitle();
            QVERIFY(says(rig.shown("errorScreen"), "replay"));
            rig.click({"back"});
            QVERIFY(rig.shown("titleScreen"));
            QCOMPARE(runFileCount(), 1);
        }
        QVERIFY(QFile::remove(blocker));
        const test::WindowRig rig;
        QCOMPARE(runFileCount(), 0);
        QCOMPARE(storedScores(1).size(), 1U);
        QVERIFY(!Profile().replayOf(storedScores(1).at(0)).isEmpty());
    }

    void aDisplacedReplayStaysUntilTheNewScoreIsStored() {
        Profile profile;
        const Run run = runOf(1);
        for (Score score = 1; score <= scoreBoardPlaces; ++score)
            profile.addScore(boardOf(run.spec()), {"ADA", score}, &run.timeline());
        const QString lowest = profile.replayOf(profile.scores(boardOf(run.spec()).key).back());
        {
            const test::FullDisk full;
            profile.addScore(boardOf(run.spec()), {"ADA", 99}, &run.timeline());
        }
        QVERIFY(QFile::exists(lowest));
        QVERIFY(profile.saveScores());
        QVERIFY(!QFile::exists(lowest));
        QCOMPARE(filesIn("replays").size(), scoreBoardPlaces);
    }

    void aSettingThatCannotBeSavedIsToldOnItsScreen() {
        test::WindowRig rig;
        rig.click({"settings"});
        const test::FullDisk full;
        rig.click({"theme"});
        QTRY_VERIFY(says(rig.shown("errorScreen"), "settings.json"));
        rig.click({"back"});
        QVERIFY(rig.shown("settingsScreen"));
    }

    void aDamagedRunGetsANameThatIsFree() {
        const QString path = Profile().runFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json";
        QVERIFY(QDir().mkpath(Profile().runFolder()));
        for (const char* suffix : {"", ".kept", ".kept-1"})
            QVERIFY(!saveFile(path + suffix, QByteArray("junk") + suffix));
        test::WindowRig rig;
        QVERIFY(says(rig.shown("errorScreen"), ".kept-2"));
        rig.click({"back"});
        QVERIFY(rig.shown("titleScreen"));
        QCOMPARE(*readFile(path + ".kept-1"), "junk.kept-1");
        QCOMPARE(*readFile(path + ".kept-2"), "junk");
    }
};

MW_TEST_SUITE(KeptRunsTest)

} // namespace mw

#include "kept_runs_test.moc"
