#include "app/play/game_view.h"
#include "app/play/race.h"
#include "app/shell/run/race_keeper.h"
#include "app/shell/run/run.h"
#include "app/shell/screens/option_row.h"
#include "engine/bots/prover.h"
#include "engine/level/starter.h"
#include "engine/sim/replay.h"
#include "tests/app/shell/window_rig.h"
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
    static Run runOn(std::vector<Level> levels, Purpose purpose = Purpose::Play) {
        return Run::of({*Course::from({.levels = std::move(levels)}), 1, 7}, purpose);
    }
    static void choose(Profile& profile, Rival rival) {
        Settings settings = profile.settings();
        settings.rival = rival;
        profile.setSettings(settings);
    }
    static Events tick(Run& run, Profile& profile) {
        const Events events = run.match.tick(Direction::None);
        run.follow(profile, events);
        return events;
    }

private slots:
    void cleanup() {
        Profile profile;
        choose(profile, Rival::Nobody);
    }

    void theAuthorKeepsTheRunsTimeThroughDeathsAndRounds() {
        Profile profile;
        choose(profile, Rival::Author);
        const std::vector levels{provenLevel(19, 1), provenLevel(21, 2)};
        Run run = runOn(levels);
        RaceKeeper keeper;
        for (const Level& level : levels) {
            const Timeline author = timelineOf(level, *savedProof(level));
            run.match.setAutopilot(level != levels.front());
            for (Events events; !events.has(Event::RoundStarted); events = tick(run, profile)) {
                QVERIFY(!run.match.isOver());
                if (events.has(Event::Caught))
                    run.match.setAutopilot(true);
                run.match.setInvulnerable(run.match.isOnAutopilot());
                const auto race = keeper.follow(run, profile);
                QVERIFY(race);
                QCOMPARE(race->state().player, author.gameAt(run.current.time).state().player);
                QCOMPARE(race->isFinished(), run.current.time >= author.length());
            }
        }
        QCOMPARE(run.cleared.front().deaths, 1);
        // Round 3 plays the first maze faster than its proof does.
        QVERIFY(!keeper.follow(run, profile));
    }

    void yourBestRetracesYourClearWithoutItsDeaths() {
        Profile profile;
        choose(profile, Rival::Best);
        const std::vector levels{starterLevel(23, 15), starterLevel(25, 15)};
        Run first = runOn(levels);
        QVERIFY(!RaceKeeper().follow(first, profile));
        std::map<std::pair<int, Ticks>, Player> went;
        for (Events events; first.cleared.size() < 2 && !first.match.isOver();) {
            if (events.has(Event::Caught) && !first.match.isOnAutopilot())
                first.match.setAutopilot(true);
            events = tick(first, profile);
            went.try_emplace({first.current.round, first.current.time}, first.match.state().player);
        }
        QCOMPARE(first.cleared.size(), 2U);
        QVERIFY(first.cleared.front().deaths > 0);

        for (const RoundResult& clear : first.cleared) {
            Run second = Run::of({first.match.setup().course, clear.round, 99}, Purpose::Play);
            RaceKeeper keeper;
            for (second.current.time = 1; second.current.time <= clear.time; ++second.current.time) {
                const auto race = keeper.follow(second, profile);
                QVERIFY(race);
                QCOMPARE(race->state().player.tile, went.at({clear.round, second.current.time}).tile);
                QCOMPARE(race->isFinished(), second.current.time == clear.time);
            }
        }
    }

    void nobodyRacesInAPlaytestOrAgainstAForgedProof() {
        Profile profile;
        choose(profile, Rival::Author);
        Level level = provenLevel(19, 1);
        QVERIFY(!RaceKeeper().follow(runOn({level}, Purpose::Playtest), profile));
        level.proof = proofText(level, {.moves = std::vector(60, Direction::Left)});
        QVERIFY(!RaceKeeper().follow(runOn({level}), profile));
    }

    void theRivalRepaintsOnlyItselfAndIsLabeledOnlyAtFirst() {
        const Level level = provenLevel(19, 1);
        const Stage stage(*Board::from(level), 1);
        Race race(Rival::Author, stage, newGame(stage, savedProof(level)->seed, Countdown::Skip),
                  savedProof(level)->moves);
        const GameState live = newGame(stage, 1, Countdown::Skip);
        RivalPicture picture;
        const auto show = [&](Ticks time) {
            race.advanceTo(time);
            return picture.show(&race, live, live, 1, defaultTheme(), {{}, 20, 1}).boundingRect();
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
        Match match({*Course::from({.levels = {starterLevel(101, 101)}}), 1, 1, Countdown::Skip}, Purpose::Play);
        std::vector moves(30, Direction::Right);
        moves.resize(290, Direction::Left);
        const auto race = std::make_shared<Race>(Rival::Best, match.stage(), match.state(), moves);
        view.setRace(race);
        std::optional<QPoint> firstPan;
        for (Ticks time = 1; time <= 300; ++time) {
            match.tick(Direction::Left);
            race->advanceTo(time);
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
        rig.window.arcade().play(runOn({level}));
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

        Run unraced = runOn({level});
        while (unraced.match.state().tick < rig.state().tick)
            unraced.match.tick(Direction::None);
        QVERIFY(rig.state().tick > readyTicks + 100);
        QVERIFY(rig.state() == unraced.match.state());
    }
};

MW_TEST_SUITE(RaceTest)

} // namespace mw

#include "race_test.moc"
