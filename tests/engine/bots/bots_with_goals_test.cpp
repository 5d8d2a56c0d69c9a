#include "engine/bots/autopilot.h"
#include "engine/bots/prover.h"
#include "engine/bots/scheduler/bot_runs.h"
#include "tests/support/random_goals.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class BotsWithGoalsTest : public QObject {
    Q_OBJECT

    /// The rows are parted by commas, and get a wall above and below.
    static Level walled(const QString& rows, GoalKind goal, GhostList ghosts = {}) {
        MazeRows maze;
        for (const QString& row : rows.split(','))
            maze.push_back(row.toStdString());
        const std::string wall(maze.front().size(), '#');
        maze.insert(maze.begin(), wall);
        maze.insert(maze.end(), 3, wall);
        Level level = levelFromRows(maze, std::move(ghosts));
        level.rules.overrides[Option::Goal] = static_cast<int>(goal);
        return level;
    }

    static Level timed(const Level& level, int seconds) {
        return tuned(level, {{Column::TimeLimitSeconds, {seconds * thousandths}}});
    }

    static TrialGame played(const Level& level, Habits habits = {}, Seed seed = 1) {
        TrialGame game(level, 1, seed);
        Autopilot pilot(seed, habits);
        while (!hasEnded(game.state) && game.state.tick < 6000)
            game.run(1, pilot.steer(game.stage, game.state));
        return game;
    }

    static void addGoals() {
        QTest::addColumn<GoalKind>("goal");
        for (std::size_t goal = 0; goal < goalKeys.size(); ++goal)
            QTest::newRow(goalKeys[goal].data()) << static_cast<GoalKind>(goal);
    }

private slots:
    void everyBotClears_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<GoalKind>("goal");
        QTest::newRow("a switch out of the way") << "#w    P  A.#" << GoalKind::Dots;
        QTest::newRow("a switch on the way, pressed twice") << "#P  w  W .#" << GoalKind::Dots;
        QTest::newRow("a switch on and then off") << "#.A  P  W.#,#####w#####" << GoalKind::Dots;
        QTest::newRow("two switches") << "#x A P w  WB E#" << GoalKind::Exit;
        QTest::newRow("the dot before the key that shuts it in") << "#.W     Pa A.#" << GoalKind::Dots;
        QTest::newRow("an exit and no dots") << "#P       E#" << GoalKind::Exit;
        QTest::newRow("not into a trap for its dots") << "#E       P>..#" << GoalKind::Exit;
        QTest::newRow("the dots before the way out") << "#.      P>.E#" << GoalKind::DotsThenExit;
        QTest::newRow("over the shut exit and back") << "#P E   .#" << GoalKind::DotsThenExit;
    }

    void everyBotClears() {
        QFETCH(QString, rows);
        QFETCH(GoalKind, goal);
        for (const Skill skill : allSkills)
            for (Seed seed = 1; seed <= 5; ++seed)
                QCOMPARE(played(walled(rows, goal), habitsOf(skill), seed).state.phase, Phase::Cleared);
    }

    void standsAtAGateUntilItsPulse() {
        Level level = walled("#P   B   X E#", GoalKind::Exit);
        level.rules.pulse[Signal::B] = 5 * thousandths;
        TrialGame game(level);
        Autopilot pilot(1);
        while (!hasEnded(game.state) && game.state.tick < 700) {
            game.run(1, pilot.steer(game.stage, game.state));
            if (game.state.tick > 60 && game.state.tick < 300)
                QCOMPARE(game.stage.board->square(game.state.player().tile).cell, Cell(4, 1));
        }
        QCOMPARE(game.state.phase, Phase::Cleared);
    }

    void walksRoundAGateWhosePulseIsFarOff() {
        Level level = walled("#P B E#,# ### #,# ### #,#     #", GoalKind::Exit);
        level.rules.pulse[Signal::B] = 60 * thousandths;
        QVERIFY(played(level).state.tick < 3 * ticksPerSecond);
    }

    void provesALevelWithTheSlowestPulse() {
        Level level = walled("#P B E#", GoalKind::Exit);
        level.rules.pulse[Signal::B] = pulseField.most;
        QVERIFY(searchForProof(Stage(playableBoard(level), 1), 1, 40'000).proof);
    }

    void goesRoundABeam() {
        GhostSpec guard = ghostOn({14, 3});
        guard.speed = leastGhostSpeed;
        guard.sight = 20;
        guard.chase = "if sees then player else corner";
        Level level = walled("#     P#########,# #### #########,# ##           #,# #### #########,#     E#########",
                             GoalKind::Exit, {guard});
        level = tuned(level, {{Column::GhostSpeed, {20}}, {Column::ElroyDots, {0, 0}}, {Column::ElroySpeed, {20, 20}}});
        const TrialGame game = played(level);
        QCOMPARE(game.state.phase, Phase::Cleared);
        QCOMPARE(game.count(Event::Spotted), 0);
    }

    void doesNotSeeAGhostInTheDark() {
        Level level = walled("#.     P .     #,# ############ #,#              #", GoalKind::Dots, {ghostOn({11, 1})});
        const auto firstChoice = [&] {
            const TrialGame game(level);
            return Autopilot(1).steer(game.stage, game.state);
        };
        QCOMPARE(firstChoice(), Direction::Left);
        level.rules.overrides[Option::Light] = 3;
        QCOMPARE(firstChoice(), Direction::Right);
    }

    void survivesWithNothingToEat() {
        const Level ring =
            timed(walled("#P        #,# ####### #,#         #", GoalKind::Survive, {ghostOn({9, 3})}), 20);
        const TrialGame game = played(ring);
        QCOMPARE(game.state.phase, Phase::Cleared);
        QCOMPARE(game.count(Event::Caught), 0);
        QCOMPARE(playRuns({{game.stage, {.count = 1}}}, {.threads = 1})->front().games, 1);
    }

    void sitsOutAClockThatIsLongerThanTheUsualCap() {
        const Stage stage(playableBoard(timed(walled("#P  #", GoalKind::Survive), 700)), 1);
        QCOMPARE(playBatch(stage, {.count = 1}).clears, 1);
    }

    void aStuckBotIsStopped() {
        const Level level = walled("#P o # #", GoalKind::Ghosts, {ghostOn({6, 1})});
        QCOMPARE(playBatch(Stage(playableBoard(level), 1), {.count = 1}).timeouts, 1);
    }

    void provesMazesWithRandomPieces_data() { addGoals(); }
    void provesMazesWithRandomPieces() {
        QFETCH(GoalKind, goal);
        for (Seed seed = 1; seed <= 2; ++seed) {
            const Level level = randomLevelFor(goal, seed);
            QVERIFY(!level.rules.pulse.empty() && !signalsIn(level.maze, switchOf).empty());
            const Stage stage(playableBoard(level), 1);
            const ProofSearch search = searchForProof(stage, seed, 30'000);
            QVERIFY(search.proof);
            QCOMPARE(scoreOfProof(stage, *search.proof), search.score);
        }
    }

    void aStrongerBotLosesFewerLives_data() { addGoals(); }
    void aStrongerBotLosesFewerLives() {
        QFETCH(GoalKind, goal);
        const Stage stage(playableBoard(withGoal(generateLevel(3), goal, 3)), 4);
        const Tally novice = playBatch(stage, {.skill = Skill::Novice, .count = 15});
        const Tally expert = playBatch(stage, {.skill = Skill::Expert, .count = 15});
        QVERIFY(expert.deaths < novice.deaths && expert.clears >= novice.clears && expert.clears > 0);
    }

    void theProverBettersItsFirstScore() {
        Score gained = 0;
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Stage stage(playableBoard(timed(withGoal(generateLevel(seed), GoalKind::Survive, 1), 20)), 1);
            const ProofSearch first = searchForProof(stage, 1, 2000);
            const ProofSearch best = searchForProof(stage, 1, defaultProofBudget);
            QVERIFY(best.proof && best.score >= first.score && best.spent < 50'000);
            gained += first.proof ? best.score - first.score : 0;
        }
        QVERIFY(gained > 0);
    }

    void tooFewPointsAreNoProof() {
        Level level = timed(walled("#P....#", GoalKind::Score), 2);
        level.rules.overrides[Option::GoalPoints] = 1000;
        const ProofSearch search = searchForProof(Stage(playableBoard(level), 1), 1, 5000);
        QVERIFY(!search.proof && search.shortfall > 0 && search.shortfall < 1000);
    }

    void theTunerLeavesAHuntItsFright() {
        const Level level = withGoal(generateLevel(1), GoalKind::Ghosts, 1);
        const auto alwaysClears = [](const Stage&, const Batch& batch) {
            return std::optional(Tally{.games = batch.count, .clears = batch.count});
        };
        const std::optional<Tuned> hardest = tuneLevel(level, {.clearRate = 0.1}, alwaysClears);
        QCOMPARE(Stage(playableBoard(hardest->level), 1).tuning.fright, 2 * ticksPerSecond);
    }
};

MW_TEST_SUITE(BotsWithGoalsTest)

} // namespace mw::test

#include "bots_with_goals_test.moc"
