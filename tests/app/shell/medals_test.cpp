#include "app/play/game_loop.h"
#include "app/shell/playable.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/level_map.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/option_row.h"
#include "engine/io/files.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QPushButton>
#include <QTemporaryDir>

namespace mw::test {

class MedalsTest : public QObject {
    Q_OBJECT

    const Campaign m_campaign = (*loadCourse(builtInCampaignPath))->campaign();

private slots:
    void init() { Profile().setSettings({}); }

    void medalsAddUpAndOnlyTheBestClearIsKept() {
        const QTemporaryDir folder;
        const auto open = [&] { return Profile(folder.path(), folder.path()); };
        const Ticks author = timeToBeat(m_campaign.levels[1], m_campaign.tableRoundFor(2)).value();
        const RecordedClear quick{~Seed{0}, 12'340, 2, true, Countdown::Run, {Direction::Up, Direction::None}};
        RecordChange change =
            open().noteResult(m_campaign, {.round = 2, .time = author - 1, .deaths = 1, .isCleared = true}, quick);
        QVERIFY(change.won == Medals({true, false, true}) && change.isBestTime);
        change = open().noteResult(m_campaign, {.round = 2, .time = author, .isCleared = true},
                                   RecordedClear{.moves = {Direction::Left}});
        QVERIFY(change.won == Medals({false, true, false}) && !change.isBestTime);
        // A later lap is faster, and so not timed.
        change = open().noteResult(m_campaign, {.round = 14, .time = 1, .isCleared = true},
                                   RecordedClear{.moves = {Direction::Left}});
        QVERIFY(!change.earned.fast && !change.isBestTime);
        QVERIFY(open().recordOf(m_campaign, 2) == MazeRecord({{true, true, true}, author - 1}));
        QVERIFY(open().bestClear(m_campaign, 2) == quick);
        QVERIFY(!open().bestClear(m_campaign, 14));
        QVERIFY(open().recordOf(m_campaign, 1) == MazeRecord());
    }

    void aRoundThatRelease1ClearedIsTheFirstMedal() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("progress.json"), R"({"cleared": {"named-Mazewright": [3]}, "version": 1})"));
        Profile profile(folder.path(), folder.path());
        QVERIFY(profile.recordOf(m_campaign, 3) == MazeRecord{{.cleared = true}});
        QVERIFY(!profile.noteResult(m_campaign, {.round = 3, .time = 9, .isCleared = true}, {}).won.cleared);
    }

    void timesReadAsMinutesAndSeconds() {
        QCOMPARE(formatTime(1), "0:00.01");
        QCOMPARE(formatTime(67 * ticksPerSecond + 30), "1:07.50");
    }

    void theAttractModeRestsUnderEveryScreenButTheTitle() {
        WindowRig rig;
        for (const char* entry : {"levels", "scores", "settings", "versus"}) {
            QVERIFY(rig.window.arcade().loop().isRunning());
            rig.shown<QPushButton>(entry)->click();
            QVERIFY2(!rig.window.arcade().loop().isRunning(), entry);
            rig.key(Qt::Key_Escape);
        }
    }

    void theTitleDoesNotCarryOnAPlaytest() {
        WindowRig rig({.screen = Launch::Screen::Edit, .file = ":/levels/viaduct.yaml"});
        rig.key(Qt::Key_F5);
        QCOMPARE(rig.loop().match()->purpose(), Purpose::Playtest);
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(rig.shown("titleScreen"));
        QCOMPARE(rig.loop().match()->purpose(), Purpose::Attract);
    }

    void aGameFromLevelsLeadsBackToItsNewMedals() {
        WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        QCOMPARE(rig.shown<MedalRow>("medals")->medals().count(), 0);
        rig.key(Qt::Key_Return);
        QVERIFY(!rig.shown("levelMap"));
        rig.window.arcade().profile().noteResult(m_campaign, {.time = 9, .isCleared = true}, {});
        rig.window.arcade().pause();
        rig.shown<QPushButton>("leave")->click();
        QVERIFY(rig.shown("levelMap"));
        QCOMPARE(rig.shown<MedalRow>("medals")->medals().count(), 3);
    }

    void levelsChoosesTheDifficultyAndWarnsOfAKeptRun() {
        WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        QVERIFY(!rig.shown("keptRunCaution"));
        QTest::keyClick(rig.shown("difficulty"), Qt::Key_Right);
        rig.shown<QPushButton>("playLevel")->click();
        QVERIFY(rig.window.findChild<PlayScreen*>()->run().difficulty == Difficulty::Hard);
        rig.run(5 * ticksPerSecond);
        rig.window.arcade().pause();
        rig.shown<QPushButton>("keep")->click();
        QVERIFY(rig.shown("keptRunCaution"));
    }

    void levelsShowsARivalThatWasChosenInTheGame() {
        WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_Return);
        rig.window.arcade().pause();
        QVERIFY(rig.shown("rival"));
        rig.shown<OptionRow>("rival")->choose(static_cast<int>(Rival::Author));
        rig.shown<QPushButton>("leave")->click();
        QCOMPARE(rig.shown("rival")->accessibleName(), "Race: The author");
    }
};

MW_TEST_SUITE(MedalsTest)

} // namespace mw::test

#include "medals_test.moc"
