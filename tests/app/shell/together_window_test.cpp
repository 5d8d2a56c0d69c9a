#include "app/play/hud.h"
#include "app/play/input/key_bindings.h"
#include "app/shell/launch.h"
#include "app/shell/run/run_keeper.h"
#include "editor/platform/system.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLayout>

namespace mw {

struct TogetherRig : test::WindowRig {
    QString seats() const { return shown("seats")->accessibleDescription(); }

    void clickSeat(int seat) const {
        QCoreApplication::processEvents();
        QWidget* row = shown("seats");
        QTest::mouseClick(row, Qt::LeftButton, {}, {row->width() * (2 * seat + 1) / 8, row->height() / 2});
    }

    bool runUntil(const std::function<bool()>& isDone) {
        for (Ticks left = 300 * ticksPerSecond; left > 0 && !isDone(); --left)
            run(1);
        return isDone();
    }

    void passCard(const char* name) const { emit shown<WaitingCard>(name)->passed(); }

    /// From Levels, on the last file of the user's folder, with the arrows and W A S D.
    void startOwnLevel() const {
        click({"levels"});
        key(Qt::Key_End);
        click({"togetherLevel"});
        key(Qt::Key_Up);
        key(Qt::Key_W);
        click({"start"});
    }
};

class TogetherWindowTest : public QObject {
    Q_OBJECT

    static Level saved(const Level& level) {
        QDir().mkpath(platform::levelFolder());
        [&] { QVERIFY(!saveFile(platform::levelFolder() + "/own.yaml", writeLevel(level))); }();
        return level;
    }

    /// Two dots lie to the left of the start, and four to the right.
    static Level hall() { return test::levelFromRows({"###########", "#.._P_....#", "###########"}, {}); }

private slots:
    void initTestCase() { applyAppStyle(*qApp); }
    void init() { test::removeUserFiles(); }
    void cleanupTestCase() { test::removeUserFiles(); }

    void aTapInTheCountdownCountsAndRetryAsksFirst() {
        saved(hall());
        TogetherRig rig;
        rig.startOwnLevel();
        rig.run(1);
        QCOMPARE(rig.state().phase, Phase::Ready);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_D);
        QVERIFY(rig.runUntil([&] { return rig.state().score > 0; }));
        for (const Player& player : rig.state().players())
            QCOMPARE(player.facing, Direction::Right);

        rig.passesCards = false;
        rig.key(Qt::Key_R);
        QVERIFY(rig.shown("retryQuestion") && rig.state().score > 0);
        rig.click({"continue"});
        QVERIFY(rig.state().tick == 0 && rig.loop().run()->progress().continues == 0);
    }

    void aSeatGoesThroughTheBotsAndBotsAloneCannotStart() {
        TogetherRig rig;
        rig.click({"together"});
        for (const int seat : {0, 3, 1, 1})
            rig.clickSeat(seat);
        QVERIFY(rig.seats().contains("P1: Novice bot") && rig.seats().contains("P2: Expert bot"));
        rig.click({"start"});
        QVERIFY(rig.shown<QLabel>("joinHint")->text().startsWith("Nobody"));
        rig.clickSeat(1);
        rig.key(Qt::Key_I);
        rig.click({"start"});
        const RunSpec& spec = rig.loop().run()->spec();
        QCOMPARE(spec.game.players, 2);
        QVERIFY(spec.bots == BotSeats{Skill::Novice});
        QVERIFY(keyHints(spec.kind, {}, {}, rig.loop().seats().seating()).startsWith("P1: Novice bot\nP2: IJKL"));
    }

    void aClearIsTalliedAndScoredApartAndWinsNoMedal() {
        const Level level = saved(hall());
        TogetherRig rig;
        rig.passesCards = false;
        rig.startOwnLevel();
        rig.passCard("mazeCard");
        QVERIFY(rig.runUntil([&] { return rig.state().phase == Phase::Play; }));
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Left);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_D);
        QVERIFY(rig.runUntil([&] { return rig.shown("tallyCard") != nullptr; }));
        const QString tally =
            "P1: Player, Dots 2, Ghosts 0, Rescues 0, Falls 0. P2: Player, Dots 4, Ghosts 0, Rescues 0, Falls 0";
        QCOMPARE(rig.seats(), tally);
        QVERIFY(rig.shown("medals") == nullptr);
        rig.passCard("tallyCard");
        QCOMPARE(rig.seats(), tally);

        Profile& profile = rig.window.arcade().profile();
        const Run& run = *rig.loop().run();
        const auto kept =
            readRun(writeRun(run, RunKeeper(profile).summaryOf(run), packLevels(run.spec().campaign())), profile);
        QVERIFY(kept && kept->progress().cleared == run.progress().cleared);

        rig.click({"finish", "saveName"});
        const ScoreBoard solo = boardOf(Campaign::of(level), 1);
        QCOMPARE(profile.boards().size(), 1U);
        QCOMPARE(profile.best(solo.key), 0);
        QCOMPARE(profile.best(togetherBoardOf(solo, 2).key), 60);
        QCOMPARE(profile.recordOf(Campaign::of(level), 1).medals.count(), 0);
        QCOMPARE(profile.levelBest(level), 0);

        rig.click({"watch"});
        QVERIFY(rig.runUntil([&] { return rig.loop().run()->isOver(); }));
        QCOMPARE(rig.state().players()[1].deeds.dots, 4);
        QVERIFY(rig.shown("timeBar") != nullptr && rig.shown("takeOver") == nullptr);
    }

    void whoIsDownShowsAndGameOverOffersToContinue() {
        TogetherRig rig;
        rig.window.resize(960, 460);
        rig.click({"together"});
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_W);
        rig.click({"start"});
        QVERIFY(rig.runUntil([&] { return rig.state().players()[1].isDown(); }));
        QCOMPARE(Reading::allOf(*rig.loop().run())[1].text, "Down");
        QVERIFY(rig.runUntil([&] { return rig.shown("gameOverScreen") != nullptr; }));
        QVERIFY(rig.seats().contains("Falls") && !rig.seats().contains("Falls 0"));
        QCoreApplication::processEvents();
        QVERIFY(rig.shown("card")->layout()->minimumHeightForWidth(rig.shown("card")->width()) <= 460);
        rig.click({"continue"});
        if (rig.shown("saveName") != nullptr)
            rig.click({"saveName"});
        QCOMPARE(rig.loop().run()->progress().continues, 1);
        rig.key(Qt::Key_S);
        rig.run(1);
        QCOMPARE(rig.loop().run()->timeline().inputs().back().seats[1], Direction::Down);
    }

    void aLostLevelShowsItsTallyBeforeItAsksForAName() {
        saved(test::levelFromRows({"###########", "#.P......_#", "###########"}, {test::ghostOn({9, 1})}));
        TogetherRig rig;
        rig.startOwnLevel();
        QVERIFY(rig.runUntil([&] { return rig.shown("gameOverScreen") != nullptr; }));
        QVERIFY(rig.shown("seats") != nullptr);
        rig.click({"enterScore", "saveName"});
        QVERIFY(rig.shown<QLabel>("boardTitle")->text().contains("2 together"));
    }

    void aKeptRunAsksForItsPeopleKeepsItsBotAndSparesTheSoloRun() {
        GameState left;
        {
            TogetherRig rig;
            rig.click({"play", "start"});
            rig.run(readyTicks + ticksPerSecond);
            rig.key(Qt::Key_Escape);
            rig.click({"keep", "together"});
            rig.clickSeat(0);
            rig.key(Qt::Key_W);
            rig.click({"start"});
            rig.run(readyTicks + 3 * ticksPerSecond);
            left = rig.state();
            rig.window.close();
        }
        TogetherRig rig;
        const std::vector<RunSummary> runs = keptRuns(rig.window.arcade().profile());
        QCOMPARE(runs.size(), 2U);
        rig.click({"continue"});
        for (QPushButton* run : rig.shown("runList")->findChildren<QPushButton*>("continueRun"))
            if (run->accessibleName().contains("2 together"))
                run->click();
        QCOMPARE(rig.seats(), "P1: Novice bot, Plays on. P2: Free, Press to join");
        rig.click({"start"});
        QVERIFY(!rig.loop().isRunning());
        rig.key(Qt::Key_J);
        rig.click({"start"});
        QVERIFY(rig.loop().isRunning() && rig.state() == left);
        QVERIFY(rig.runUntil([&] { return rig.state().player().deeds.dots > left.player().deeds.dots; }));
    }

    void damagedSeatsAreRefused() {
        Profile profile;
        RunSpec spec{{*Course::from(Campaign::of(hall()))}};
        spec.game.players = 2;
        const Run run(spec);
        QJsonObject json =
            QJsonDocument::fromJson(writeRun(run, RunKeeper(profile).summaryOf(run), packLevels(spec.campaign())))
                .object();
        QVERIFY(readRun(QJsonDocument(json).toJson(), profile));
        for (const QJsonArray& seats : {QJsonArray{0, 0, 0, 0, 0}, QJsonArray{0, 9}, QJsonArray{"x", 0}}) {
            json["seats"] = seats;
            QVERIFY(!readRun(QJsonDocument(json).toJson(), profile));
        }
    }
};

MW_TEST_SUITE(TogetherWindowTest)

} // namespace mw

#include "together_window_test.moc"
