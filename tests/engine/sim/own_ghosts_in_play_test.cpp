#include "engine/bots/prover.h"
#include "engine/sim/forecast.h"
#include "engine/sim/ghosts.h"
#include "engine/sim/timeline.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <set>

namespace mw::test {

/// Ghosts with rules of their own, and ghosts that people steer.
class OwnGhostsInPlayTest : public QObject {
    Q_OBJECT

    using enum Direction;

    /// A hunter at (9, 1), in rooms that the player cannot enter.
    static Level rooms(const std::function<void(GhostSpec&)>& change) {
        GhostSpec ghost = ghostOn({9, 1});
        change(ghost);
        Level level = levelFromRows(
            {"###########", "#         #", "# ### ### #", "#         #", "###########", "#.P########", "###########"},
            {ghost});
        level.playerFacing = Up;
        return tuned(level, {{Column::ElroyDots, {0, 0}}});
    }

    static Input seats(Direction first, Direction second = None) { return {.seats = {first, second, None, None}}; }

    static Timeline versusOn(const Level& level, VersusSetup setup) {
        return Timeline(
            {*Course::from(Campaign::of(withGhostsForVersus(level, setup.seats))), 1, 1, Countdown::Skip, setup});
    }

    static bool playUntil(Timeline& match, Event event, Input input) {
        for (int tick = 0; tick < 2000; ++tick)
            if (match.play(input).has(event))
                return true;
        return false;
    }

private slots:
    void eachWaveHasItsRule() {
        const Level level = rooms([](GhostSpec& ghost) {
            ghost.chase = "player + [1, 1]";
            ghost.scatter = "random";
        });
        TrialGame game(tuned(level, {{Column::Waves, {20000}}}));
        QVERIFY(!ghostTarget(game.stage, game.state, 0) && currentAim(game.stage, game.state, 0)->isRandom);
        std::set<Cell> visited;
        game.ticksUntil([&] {
            visited.insert(game.cellOf(game.ghost()));
            return game.mode() == GhostMode::Chase;
        });
        QCOMPARE(visited.size(), 21U);
        QVERIFY(game.target() == Cell(3, 6));
    }

    void aSpeedScalesTheTablesButNotEyes() {
        TrialGame game(tuned(rooms([](GhostSpec& ghost) { ghost.speed = 50; }), {{Column::GhostSpeed, {80}}}));
        game.run(10);
        QCOMPARE(game.ghostAt().x, 9 * tileLength - 400);
        game.put(game.ghost(), {5, 1}, Right);
        game.ghost().status = GhostStatus::Eyes;
        game.run(2);
        QCOMPARE(game.ghostAt().x, 5 * tileLength + 320);
    }

    void theFastestGhostMissesNoCenter() {
        TrialGame game(
            tuned(rooms([](GhostSpec& ghost) { ghost.speed = mostGhostSpeed; }), {{Column::GhostSpeed, {250}}}));
        for (int tick = 0; tick < 600; ++tick) {
            game.run(1);
            QVERIFY(!isSolid(game.board().square(game.ghost().tile).tile));
        }
    }

    void aPatrolVisitsItsStopsInTurnUnderEveryPreset() {
        const std::vector<Cell> stops{{1, 1}, {5, 3}, {6, 3}, {9, 1}};
        for (std::size_t preset = 0; preset < presetInfos().size(); ++preset) {
            Level level =
                tuned(rooms([&](GhostSpec& ghost) { ghost.patrol = stops; }), {{Column::Waves, {700, 700, 700}}});
            level.rules.preset = static_cast<Preset>(preset);
            TrialGame game(level);
            for (int lap = 0; lap < 3; ++lap) {
                const Ticks began = game.state.tick;
                for (const Cell stop : stops)
                    QVERIFY(game.ticksUntil([&] { return game.cellOf(game.ghost()) == stop; }) >= 0);
                QVERIFY2(game.state.tick - began <= 20 * tileLength / 75 + 1, "The round is 20 tiles long");
            }
            QVERIFY(scatterRoute(game.stage, 0).loopStart);
        }
    }

    void aSleeperWakesNearThePlayerAndSleepsAfterADeath() {
        GhostSpec sleeper = ghostOn({9, 1});
        sleeper.wakesWithin = 2;
        const Level level = oneLane(". P       .", {sleeper});
        TrialGame game(level);
        game.ticksUntil([&] { return game.mode() != GhostMode::Asleep; }, Right);
        QVERIFY(game.cellOf(game.state.player()).x == 7 && game.ghostAt().x == 9 * tileLength);
        QVERIFY(game.reach(Event::Caught, Right) && game.reach(Event::PlayStarted));
        QVERIFY(game.mode() == GhostMode::Asleep);
        startFright(game.stage, game.state);
        game.run(1);
        QVERIFY(game.mode() == GhostMode::Frightened);
    }

    void theBotsEatTheDotsRoundASleeper() {
        Level level = housedRing();
        level.ghosts = {ghostOn({6, 1})};
        level.ghosts->front().wakesWithin = 3;
        QVERIFY(searchForProof(Stage(playableBoard(level), 1), 1, 200'000).proof);
    }

    void aPersonSteersAGhostButCannotTurnItBack() {
        Timeline match = versusOn(rooms([](GhostSpec&) {}), {2, 1000});
        const auto ghostTile = [&] {
            return match.game().stage().board->square(match.game().state().ghostSlots[0].tile).cell;
        };
        match.play(seats(None, Left));
        for (int tick = 0; tick < 15; ++tick)
            match.play(seats(None, Right));
        QVERIFY(ghostTile() == Cell(7, 1));
        // One tap, well before the junction, is kept until there.
        match.play(seats(None, Down));
        for (int tick = 0; tick < 28; ++tick)
            match.play(seats(None));
        QVERIFY(ghostTile() == Cell(5, 2));
    }

    void theCatcherTakesAQuarterAndBecomesThePlayer() {
        Timeline match = versusOn(oneLane(".   P........     ", {ghostOn({18, 1})}), {2, 10000});
        const GameState& state = match.game().state();
        QVERIFY(playUntil(match, Event::Caught, seats(Right)));
        const Score earned = state.score;
        QVERIFY(earned >= 40);
        QCOMPARE(state.versus.seats[1].score, earned / 4);
        QCOMPARE(state.versus.seats[0].score, earned - earned / 4);
        QVERIFY(playUntil(match, Event::PlayStarted, {}));
        QVERIFY(state.versus.playerSeat == 1 && state.versus.seatOf(0) == 0 && state.lives == 3);
        QVERIFY(playUntil(match, Event::DotEaten, seats(Right, Left)));
        QCOMPARE(state.versus.seats[1].score, earned / 4 + 10);
    }

    void theFirstToTheGoalWinsOnALevelWithoutGhosts() {
        Timeline match = versusOn(oneLane("....P           "), {4, 30});
        const GameState& state = match.game().state();
        QCOMPARE(state.ghostCount, 3);
        QVERIFY(playUntil(match, Event::GameOver, seats(Left)));
        QVERIFY(state.versus.winner == 0 && state.phase == Phase::GameOver && state.dots.left() == 1);
    }

    void theClockPassesThePlayerOnAndTakesNothing() {
        Timeline match = versusOn(tuned(rooms([](GhostSpec&) {}), {{Column::TimeLimitSeconds, {500}}}), {2, 1000});
        for (int life = 1; life <= 5; ++life) {
            QVERIFY(playUntil(match, Event::PlayStarted, {}));
            QCOMPARE(match.game().state().versus.playerSeat, life % 2);
        }
    }
};

MW_TEST_SUITE(OwnGhostsInPlayTest)

} // namespace mw::test

#include "own_ghosts_in_play_test.moc"
