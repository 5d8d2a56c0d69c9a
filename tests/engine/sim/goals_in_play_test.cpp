#include "engine/sim/player.h"
#include "engine/sim/progress.h"
#include "engine/sim/versus.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

/// What clears a round, and the combo.
class GoalsInPlayTest : public QObject {
    Q_OBJECT

    using enum Direction;
    using Quest = GoalProgress::Quest;

    static Level withGoal(Level level, GoalKind goal, int seconds = 0, int points = 0) {
        level.rules.overrides = {{Option::Goal, static_cast<int>(goal)}, {Option::GoalPoints, points}};
        return tuned(std::move(level),
                     {{Column::TimeLimitSeconds, {seconds * thousandths}}, {Column::GhostFrightSpeed, {1}}});
    }

    static Level withCombo(Level level) {
        level.rules.overrides[Option::Combo] = 1;
        return tuned(std::move(level), {{Column::GhostFrightSpeed, {1}}});
    }

    static GoalProgress progress(const TrialGame& game) { return progressOf(game.stage, game.state); }

private slots:
    void anExitClearsWithDotsLeft() {
        TrialGame game(withGoal(oneLane("..P.  E"), GoalKind::Exit));
        QVERIFY(progress(game) == (GoalProgress{Quest::Exit, 0, 1}));
        QVERIFY(game.reach(Event::Cleared, Right));
        QCOMPARE(game.state.dots.left(), 2);
        QCOMPARE(game.cellOf(game.state.player()).x, 7);
    }

    void theLastDotOpensTheExitAndStillFrightens() {
        TrialGame game(withGoal(oneLane("oP E "), GoalKind::DotsThenExit));
        game.run(60, Right);
        QVERIFY(progress(game) == (GoalProgress{Quest::Dots, 0, 1}));
        QVERIFY(game.reach(Event::ExitOpened, Left));
        QVERIFY(game.state.phase == Phase::Play && game.state.frightLeft > 0 && isExitOpen(game.stage, game.state));
        QVERIFY(game.reach(Event::Cleared, Right));
    }

    void anExitIsFloorUnderOtherGoals() {
        TrialGame game(oneLane("PE ."));
        QVERIFY(game.reach(Event::Cleared, Right));
        QCOMPARE(game.state.dots.left(), 0);
    }

    void aMazeWithoutDotsHasNoElroy() {
        TrialGame game(withGoal(twoLanes("P   E"), GoalKind::Exit));
        QVERIFY(game.mode() == GhostMode::Scatter);
    }

    void survivalStartsAgainWithEachLife() {
        TrialGame game(withGoal(oneLane("P..      ", {ghostOn({9, 1})}), GoalKind::Survive, 3));
        QVERIFY(game.reach(Event::DotsRefilled, Right));
        QCOMPARE(game.state.dots.left(), 2);
        QVERIFY(game.reach(Event::Caught));
        QVERIFY(game.reach(Event::PlayStarted));
        game.invulnerable = true;
        QCOMPARE(game.ticksUntil([&] { return game.state.phase == Phase::Cleared; }), 180);
        QCOMPARE(game.state.lives, 2);
    }

    void aScoresClockRunsOnceThroughDeaths() {
        TrialGame game(withGoal(oneLane("P....    ", {ghostOn({9, 1})}), GoalKind::Score, 5, 30));
        QVERIFY(game.reach(Event::Caught, Right));
        const Ticks left = game.state.timeLeft;
        QVERIFY(game.reach(Event::PlayStarted));
        game.invulnerable = true;
        QCOMPARE(game.ticksUntil([&] { return game.state.phase == Phase::Cleared; }), left);
    }

    void onlyTheRoundsOwnPointsCount() {
        TrialGame game(withGoal(oneLane("P....    "), GoalKind::Score, 5, 50));
        game.state.score = 9000;
        startRound(game.stage, game.state);
        QVERIFY(game.reach(Event::GameOver, Right));
        QVERIFY(progress(game) == (GoalProgress{Quest::Points, 40, 50}));
        QCOMPARE(game.count(Event::TimeUp), 1);
        QCOMPARE(game.state.lives, 0);
    }

    void aHuntedGhostStaysAwayAndEnergizersComeBack() {
        TrialGame game(
            withGoal(oneLane(".Po" + std::string(60, ' '), {ghostOn({7, 1}), ghostOn({63, 1})}), GoalKind::Ghosts));
        QVERIFY(game.reach(Event::GhostEaten, Right));
        QVERIFY(game.mode(0) == GhostMode::Gone);
        QVERIFY(progress(game) == (GoalProgress{Quest::Ghosts, 1, 2}));
        game.put(game.state.player(), {5, 1}, Up);
        QVERIFY(game.reach(Event::DotsRefilled));
        QCOMPARE(game.state.frightLeft, 0);
        QCOMPARE(game.state.dots.left(), 2);
        QVERIFY(game.reach(Event::PlayStarted));
        QVERIFY(game.mode(0) == GhostMode::Gone && game.state.lives == 2);
        game.put(game.ghost(1), {8, 1}, Left);
        QVERIFY(game.reach(Event::Cleared, Right));
        QCOMPARE(game.count(Event::GhostEaten), 2);
    }

    void aHuntHasFrightInEveryRound() {
        const Level level = withGoal(oneLane("Po   ", {ghostOn({5, 1})}), GoalKind::Ghosts);
        for (TableRound round = 1; round <= lastPresetRound; round = TableRound(round + 1))
            QVERIFY(TrialGame(level, round).stage.tuning.fright >= 2 * ticksPerSecond);
    }

    void aPersonsGhostComesBackFromAHunt() {
        TrialGame game(
            withGoal(oneLane(".Po" + std::string(60, ' '), {ghostOn({7, 1}), ghostOn({63, 1})}), GoalKind::Ghosts));
        startVersus(game.state, {});
        while (game.state.ghostsHunted == 0 && game.state.tick < 600)
            step(game.stage, game.state, {.seats = {Right, None, None, None}});
        QCOMPARE(game.state.ghostsHunted, 1);
        QVERIFY(game.mode(0) == GhostMode::Eaten);
    }

    void aComboRisesToFiveAndAPauseDropsIt() {
        TrialGame game(withCombo(oneLane("P" + std::string(60, '.') + std::string(9, ' ') + ". .")));
        QVERIFY(game.reach(Event::ComboDropped, Right));
        QCOMPARE(game.count(Event::ComboRaised), 4);
        QCOMPARE(game.state.score, Combo::dotsPerStep * (10 + 20 + 30 + 40 + 50));
        const Score before = game.state.score;
        QVERIFY(game.reach(Event::DotEaten, Right));
        QCOMPARE(game.state.score - before, 10);
    }

    void aDeathDropsTheCombo() {
        TrialGame game(withCombo(oneLane("P" + std::string(40, '.'), {ghostOn({41, 1})})));
        QVERIFY(game.reach(Event::Caught, Right));
        QVERIFY(game.state.combo.multiplier() > 1);
        QVERIFY(game.reach(Event::PlayStarted));
        QCOMPARE(game.state.combo.multiplier(), 1);
    }

    void aCombosChainGoesOnAcrossEnergizers() {
        GhostList ghosts;
        for (const int x : {8, 9, 10, 14, 15, 16})
            ghosts.push_back(ghostOn({x, 1}, Right));
        const Level level = oneLane("Po         o        .", ghosts);
        const auto pointsFrom = [](const Level& played) {
            TrialGame game(played);
            game.state.extraLifeGiven = true;
            game.invulnerable = true;
            game.reach(Event::Cleared, Right);
            return game.state.score - 110;
        };
        QCOMPARE(pointsFrom(tuned(level, {{Column::GhostFrightSpeed, {1}}})), 2 * (200 + 400 + 800));
        QCOMPARE(pointsFrom(withCombo(level)), 200 + 400 + 800 + 1600 + 2000 + 2400);
        QCOMPARE(pointsInChain(200, 1000, true), pointsInChain(200, 31, true));
    }
};

MW_TEST_SUITE(GoalsInPlayTest)

} // namespace mw::test

#include "goals_in_play_test.moc"
