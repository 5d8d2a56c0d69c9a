#include "app/shell/launch.h"
#include "app/shell/run/run_keeper.h"
#include "app/shell/screens/menus.h"
#include "app/shell/screens/screen.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace mw {

class GalleriesTest : public QObject {
    Q_OBJECT

    static const RunSpec& specIn(test::WindowRig& rig) { return rig.loop().run()->spec(); }

    static void score(Profile& profile, const ScoreBoard& board, Score points) {
        profile.addScore(board, {"ZED", points, 2, 100, QDate(2027, 1, 1)});
    }

private slots:
    void initTestCase() { applyAppStyle(*qApp); }
    void cleanup() { test::removeUserFiles(); }

    void theArrowsReachEveryCampaign() {
        for (std::size_t index = 0; index < builtInCampaignPaths.size(); ++index) {
            test::WindowRig rig;
            rig.click({"play"});
            for (std::size_t step = 0; step < index; ++step)
                rig.key(Qt::Key_Right);
            rig.key(Qt::Key_Return);
            QCOMPARE(specIn(rig).campaign().name, (*loadCourse(builtInCampaignPaths[index]))->campaign().name);
            QCOMPARE(specIn(rig).game.round.value(), 1);
        }
    }

    void playGoesOnWithTheNextMaze() {
        test::WindowRig rig;
        rig.window.arcade().profile().improve((*loadCourse(builtInCampaignPath))->campaign(), 3, {{true}}, {});
        rig.click({"play"});
        rig.key(Qt::Key_Return);
        QCOMPARE(specIn(rig).game.round.value(), 4);
    }

    void aRushEndsWhenItIsClearedAndIsPlayedAgainWithOneKey() {
        test::WindowRig rig;
        rig.click({"rush", "start"});
        RunSpec spec = specIn(rig);
        QCOMPARE(spec.kind, RunKind::Rush);
        Level level = generateLevel(1);
        level.ghosts.emplace();
        spec.game.course = *Course::from(Campaign::of(level));
        rig.window.arcade().play(spec);
        rig.loop().run()->setAutopilot(true);
        rig.run(5 * 60 * ticksPerSecond);
        QCOMPARE(rig.state().phase, Phase::Cleared);
        QVERIFY(rig.loop().run()->isFinished());
        rig.click({"enterScore", "saveName"});
        QCOMPARE(Profile().best(rushBoard(level).key), rig.state().score);
        rig.key(Qt::Key_Return);
        QCOMPARE(specIn(rig).kind, RunKind::Rush);
        QCOMPARE(rig.state().score, 0);
    }

    void theStreakCountsOldAndNewBoardsAndWaitsForToday() {
        const QDate today(2027, 3, 1);
        Profile profile;
        score(profile, plainDailyBoard(today.addDays(-4)), 10);
        score(profile, plainDailyBoard(today.addDays(-2)), 10);
        score(profile, dailyBoard(today.addDays(-1)), 10);
        QCOMPARE(dailyStreak(profile, today), 2);
        QCOMPARE(dailyStreak(profile, today.addDays(1)), 0);
        QCOMPARE(dailyResultOf(profile, today), "");
        score(profile, dailyBoard(today), 990);
        QCOMPARE(dailyResultOf(profile, today), "Mazewright daily maze, 2027-03-01\n990 points, round 2\n3-day streak");
    }

    void theDailyResultIsThereToCopyAfterAGame() {
        test::WindowRig rig;
        rig.click({"daily"});
        QVERIFY(!rig.shown("copyResult"));
        rig.click({"start"});
        rig.playUntilScoring();
        rig.window.arcade().pause();
        rig.click({"leave", "saveName", "back", "copyResult"});
        QVERIFY(QApplication::clipboard()->text().endsWith("1-day streak"));
    }

    void aKeptDailyStaysOnTheBoardOfItsMaze() {
        Profile profile;
        for (const Generator generator : {Generator::Plain, Generator::Varied}) {
            RunSpec spec{{*Course::from(Campaign::of(generateLevel(20270131))), 1, 20270131}, RunKind::Daily};
            spec.generator = generator;
            const QByteArray file = writeRun(Run(spec), {.id = QUuid::createUuid()}, packLevels(spec.campaign()));
            QCOMPARE(boardOf(readRun(file, profile)->spec()).key,
                     generator == Generator::Plain ? "daily-2027-01-31" : "daily-2027-01-31-varied");
        }
    }

    void scoresListsTheBoardsWithTheLatestDailyFirst() {
        test::WindowRig rig;
        Profile& profile = rig.window.arcade().profile();
        score(profile, plainDailyBoard({2026, 5, 1}), 10);
        score(profile, dailyBoard({2027, 1, 2}), 20);
        score(profile, endlessBoard(), 30);
        rig.click({"scores"});
        QVERIFY(!rig.shown<QListWidget>("boards")->findItems("score attack", Qt::MatchContains).isEmpty());
        for (const char* points : {"30", "20", "10"}) {
            rig.key(Qt::Key_Down);
            QCOMPARE(rig.shown<QTreeWidget>("scoreTable")->topLevelItem(0)->text(2), points);
        }
    }

    void aScreenGrowsAndShrinksBackExactly() {
        QWidget page;
        auto* screen = new Screen;
        screen->setParent(&page);
        QLabel* label = plainLabel("Grown", "heading");
        screen->layOutAsPage(301, new QVBoxLayout)->addWidget(label);
        screen->resize(1280, 720);
        page.show();
        const int letters = label->font().pixelSize();
        screen->resize(1920, 1080);
        QCOMPARE(scaleOf(*label), 1.5);
        QCOMPARE(label->font().pixelSize(), letters * 3 / 2);
        QCOMPARE(label->parentWidget()->maximumWidth(), 452);
        screen->resize(1600, 900);
        screen->resize(800, 600);
        QCOMPARE(label->font().pixelSize(), letters);
        QCOMPARE(label->parentWidget()->maximumWidth(), 301);
    }
};

MW_TEST_SUITE(GalleriesTest)

} // namespace mw

#include "galleries_test.moc"
