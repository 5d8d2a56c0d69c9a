#include "app/play/game_loop.h"
#include "app/shell/run/play_screen.h"
#include "app/shell/screens/level_map.h"
#include "app/shell/screens/medal_row.h"
#include "app/shell/screens/option_row.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/words/goal_words.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QPushButton>
#include <QTemporaryDir>

namespace mw::test {

class MedalsTest : public QObject {
    Q_OBJECT

    const Campaign m_campaign = (*loadCourse(builtInCampaignPath))->campaign();

    static Campaign halls(std::initializer_list<int> widths) {
        Campaign campaign{"Halls"};
        for (const int width : widths)
            campaign.levels.push_back(starterLevel(width, 9));
        return campaign;
    }

    static QList<int> medalCounts(const Profile& profile, const Campaign& campaign) {
        QList<int> counts;
        for (Round round = 1; round <= std::ssize(campaign.levels); ++round)
            counts << profile.recordOf(campaign, round).medals.count();
        return counts;
    }

private slots:
    void init() { Profile().setSettings({}); }

    void medalsAddUpAndOnlyTheBestClearIsKept() {
        const QTemporaryDir folder;
        const auto open = [&] { return Profile(folder.path(), folder.path()); };
        const RecordedClear quick{~Seed{0}, 12'340, 2, true, Countdown::Run, {Direction::Up, Direction::None}};
        open().improve(m_campaign, 2, {{true, false, true}, Mark{900}}, quick);
        open().improve(m_campaign, 2, {{true, true, false}, Mark{901}}, {.moves = {Direction::Left}});
        QVERIFY(open().recordOf(m_campaign, 2) == MazeRecord({{true, true, true}, Mark{900}}));
        QVERIFY(open().bestClear(m_campaign, 2) == quick);
        QVERIFY(!open().bestClear(m_campaign, 14));
        QVERIFY(open().recordOf(m_campaign, 1) == MazeRecord());
    }

    void aRoundThatRelease1ClearedIsTheFirstMedal() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("progress.json"), R"({"cleared": {"named-Mazewright": [3]}, "version": 1})"));
        Profile profile(folder.path(), folder.path());
        QVERIFY(profile.recordOf(m_campaign, 3) == MazeRecord{{.cleared = true}});
    }

    void medalsBelongToTheMazeAndNotToItsPlaceOrItsCampaignsName() {
        const QTemporaryDir folder;
        Profile profile(folder.path(), folder.path());
        profile.improve(halls({9, 11}), 1, {{true, true}}, {});
        QCOMPARE(medalCounts(profile, halls({9, 11})), QList({2, 0}));
        QCOMPARE(medalCounts(profile, halls({11, 9})), QList({0, 2}));
        QCOMPARE(medalCounts(profile, halls({13, 15})), QList({0, 0}));
        QCOMPARE(medalCounts(profile, halls({9})), QList({2}));
    }

    void oldProgressGoesToTheMazesThatWerePlayed() {
        const QTemporaryDir folder;
        const Campaign mine = halls({9, 11});
        const Campaign friends = halls({13, 15});
        const QString old = R"({"best": {"%1": 50, "%2": 10}, "cleared": {"named-Halls": [1]}, "version": 1})";
        QVERIFY(!saveFile(folder.filePath("progress.json"),
                          old.arg(levelKeyOf(mine.levels[0]), levelKeyOf(mine.levels[1])).toUtf8()));
        Profile first(folder.path(), folder.path());
        QCOMPARE(medalCounts(first, mine), QList({1, 0}));
        first.noteLevelBest(friends.levels[0], 10);
        QCOMPARE(medalCounts(first, friends), QList({0, 0}));
        first.migrateProgress(friends);
        first.migrateProgress(mine);

        Profile later(folder.path(), folder.path());
        later.migrateProgress(halls({11, 9, 17}));
        QCOMPARE(medalCounts(later, halls({11, 9, 17})), QList({0, 1, 0}));
        QCOMPARE(medalCounts(later, friends), QList({0, 0}));
        QCOMPARE(medalCounts(later, halls({9})), QList({1}));
        QCOMPARE(later.levelBest(mine.levels[0]), 50);
    }

    void timesReadAsMinutesAndSeconds() {
        QCOMPARE(formatTime(1), "0:00.01");
        QCOMPARE(formatTime(67 * ticksPerSecond + 30), "1:07.50");
    }

    void theAttractModeRestsUnderScreensThatHideIt() {
        WindowRig rig;
        for (const char* entry : {"levels", "scores", "versus"}) {
            QVERIFY(rig.window.arcade().loop().isRunning());
            rig.shown<QPushButton>(entry)->click();
            QVERIFY2(!rig.window.arcade().loop().isRunning(), entry);
            rig.key(Qt::Key_Escape);
        }
        // Settings stands beside the game, which shows each change.
        rig.click({"settings"});
        QVERIFY(rig.window.arcade().loop().isRunning());
    }

    void theTitleDoesNotCarryOnAPlaytest() {
        WindowRig rig({.screen = Launch::Screen::Edit, .file = ":/levels/viaduct.yaml"});
        rig.key(Qt::Key_F5);
        QCOMPARE(rig.loop().run()->kind(), RunKind::Playtest);
        rig.key(Qt::Key_Escape);
        rig.key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(rig.shown("titleScreen"));
        QCOMPARE(rig.loop().run()->kind(), RunKind::Attract);
    }

    void aGameFromLevelsLeadsBackToItsNewMedals() {
        WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        QCOMPARE(rig.shown<MedalRow>("medals")->medals().count(), 0);
        rig.key(Qt::Key_Return);
        QVERIFY(!rig.shown("levelMap"));
        rig.window.arcade().profile().improve(m_campaign, 1, {{true, true, true}}, {});
        rig.window.arcade().pause();
        rig.shown<QPushButton>("leave")->click();
        QVERIFY(rig.shown("levelMap"));
        QCOMPARE(rig.shown<MedalRow>("medals")->medals().count(), 3);
    }

    void levelsChoosesTheDifficulty() {
        WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        QTest::keyClick(rig.shown("difficulty"), Qt::Key_Right);
        rig.shown<QPushButton>("playLevel")->click();
        QVERIFY(rig.window.findChild<PlayScreen*>()->run().spec().difficulty == Difficulty::Hard);
    }

    void levelsShowsARivalThatWasChosenInTheGame() {
        WindowRig rig;
        rig.shown<QPushButton>("levels")->click();
        rig.key(Qt::Key_Return);
        rig.window.arcade().pause();
        QVERIFY(rig.shown("rival"));
        rig.shown<OptionRow>("rival")->choose(static_cast<int>(Rival::Author));
        rig.shown<QPushButton>("leave")->click();
        QCOMPARE(rig.shown("rival")->accessibleName(), "Race: The pacer");
    }
};

MW_TEST_SUITE(MedalsTest)

} // namespace mw::test

#include "medals_test.moc"
