#include "app/play/game_view.h"
#include "app/shell/screens/option_row.h"
#include "engine/bots/prover.h"
#include "engine/level/generator/generator.h"
#include "engine/run/run.h"
#include "engine/sim/replay.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/memory_records.h"
#include "tests/support/suite.h"

#include <QScreen>

#include <map>

namespace mw {

class RaceTest : public QObject {
    Q_OBJECT

    static Level provenLevel(int width, TableRound round) {
        Level level = starterLevel(width, 15);
        level.proof = proofText(level, *searchForProof({*Board::from(level), round}, 1, defaultProofBudget).proof);
        return level;
    }
    static Run runOn(std::vector<Level> levels, Rival rival, Records* records = nullptr,
                     RunKind kind = RunKind::Course) {
        Run run({{*Course::from({.levels = std::move(levels)}), 1, 7}, kind}, records);
        run.setRival(rival);
        return run;
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void theAuthorKeepsTheRunsTimeThroughDeathsAndRounds() {
        const std::vector levels{provenLevel(19, 1), provenLevel(21, 2)};
        Run run = runOn(levels, Rival::Author);
        for (const Level& level : levels) {
            const Timeline author = timelineOf(level, *savedProof(level));
            run.setAutopilot(level != levels.front());
            for (Events events; !events.has(Event::RoundStarted); events = run.tick({})) {
                QVERIFY(!run.isOver());
                if (events.has(Event::Caught))
                    run.setAutopilot(true);
                run.setInvulnerable(run.isOnAutopilot());
                const Race* race = run.race();
                QVERIFY(race);
                QCOMPARE(race->state().player(), author.gameAt(run.result().time).state().player());
                QCOMPARE(race->isFinished(), run.result().time >= author.length());
            }
        }
        QCOMPARE(run.progress().cleared.front().deaths, 1);
        // Round 3 plays the first maze faster than its proof does.
        QVERIFY(!run.race());
    }

    void yourBestRetracesYourClearWithoutItsDeaths() {
        test::MemoryRecords records;
        const std::vector levels{starterLevel(23, 15), starterLevel(25, 15)};
        Run first = runOn(levels, Rival::Best, &records);
        QVERIFY(!first.race());
        std::map<std::pair<int, Ticks>, Player> went;
        for (Events events; first.progress().cleared.size() < 2 && !first.isOver();) {
            if (events.has(Event::Caught) && !first.isOnAutopilot())
                first.setAutopilot(true);
            events = first.tick({});
            went.try_emplace({first.result().round, first.result().time}, first.state().player());
        }
        QCOMPARE(first.progress().cleared.size(), 2U);
        QVERIFY(first.progress().cleared.front().deaths > 0);

        for (const RoundResult& clear : first.progress().cleared) {
            Race race = Run({{first.spec().game.course, clear.round, 99}}, &records).raceAgainst(Rival::Best).value();
            for (Ticks time = 1; time <= clear.time; ++time) {
                race.advanceTo({.time = time}, race.state());
                QCOMPARE(race.state().player().tile, went.at({clear.round, time}).tile);
                QCOMPARE(race.isFinished(), time == clear.time);
            }
        }
    }

    void nobodyRacesInAPlaytestOrAgainstAForgedProof() {
        Level level = provenLevel(19, 1);
        QVERIFY(!runOn({level}, Rival::Author, nullptr, RunKind::Playtest).race());
        level.proof = proofText(level, {.moves = std::vector(60, Direction::Left)});
        QVERIFY(!runOn({level}, Rival::Author).race());
    }

    void theRivalRepaintsOnlyItselfAndIsLabeledOnlyAtFirst() {
        const Level level = provenLevel(19, 1);
        const Stage stage(*Board::from(level), 1);
        Race race = *Race::againstAuthor(stage);
        const GameState live = newGame(stage, 1, Countdown::Skip);
        GameScene scene;
        scene.show(stage, live, live, 1, {{}, 20, 1});
        Plates label;
        const auto show = [&](Ticks time) {
            race.advanceTo({.time = time}, live);
            const QRegion moved = scene.show(stage, live, live, 1, {{}, 20, 1}, &race);
            label.begin(1);
            showRivalLabel(label, &race, scene);
            return (moved + label.end()).boundingRect();
        };
        QVERIFY(show(0).height() > 50);
        QVERIFY(show(0).isEmpty());
        show(200);
        int moves = 0;
        for (Ticks time = 201; time < 600; ++time) {
            const QRect moved = show(time);
            QVERIFY(moved.width() < 50 && moved.height() < 50);
            moves += int{!moved.isEmpty()};
        }
        QVERIFY(moves > 100);
        QVERIFY(!show(maxReplayTicks).isEmpty());
        QVERIFY(show(maxReplayTicks).isEmpty());
    }

    void theRivalLeavesNothingStaleUnderACamera() {
        GameView view(Renderer::Software, nullptr);
        view.resize(500, 460);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const RunSpec spec{{*Course::from({.levels = {starterLevel(101, 101)}}), 1, 1, Countdown::Skip}};
        std::vector moves(30, Direction::Right);
        moves.resize(290, Direction::Left);
        test::MemoryRecords records;
        records.improve(spec.campaign(), 1, {{}, Mark{290}}, {.countdown = Countdown::Skip, .moves = moves});
        Run match(spec, &records);
        match.setRival(Rival::Best);
        QVERIFY(match.race());
        std::optional<QPoint> firstPan;
        for (Ticks time = 1; time <= 300; ++time) {
            match.tick({Direction::Left});
            view.present(match, 1);
            firstPan = firstPan.value_or(view.shot().pan);
            QCoreApplication::processEvents();
            if (time % 20 == 0)
                QCOMPARE(view.screen()->grabWindow(view.winId()).toImage().convertToFormat(QImage::Format_RGB32),
                         view.grab().toImage().convertToFormat(QImage::Format_RGB32));
        }
        QVERIFY(view.shot().pan != firstPan);
    }

    void thePauseCardBringsTheRivalInAndTheGameStaysTheSame() {
        test::WindowRig rig;
        QVERIFY(rig.isReady);
        const Level level = provenLevel(19, 1);
        rig.window.arcade().play(runOn({level}, Rival::Nobody));
        rig.run(readyTicks + 60);
        rig.key(Qt::Key_Escape);
        auto* view = rig.window.findChild<GameView*>();
        auto* row = rig.shown<OptionRow>("rival");
        QVERIFY(row);
        const QImage alone = view->grab().toImage();
        QTest::keyClick(row, Qt::Key_Right);
        QTest::keyClick(row, Qt::Key_Right);
        QCOMPARE(Profile().settings().rival, Rival::Author);
        QVERIFY(view->grab().toImage() != alone);
        rig.shown<QPushButton>("resume")->click();
        rig.run(200);

        Run unraced = runOn({level}, Rival::Nobody);
        while (unraced.state().tick < rig.state().tick)
            unraced.tick({Direction::None});
        QVERIFY(rig.state().tick > readyTicks + 100);
        QVERIFY(rig.state() == unraced.state());
    }
};

MW_TEST_SUITE(RaceTest)

} // namespace mw

#include "race_test.moc"
