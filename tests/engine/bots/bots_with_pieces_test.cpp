#include "engine/bots/autopilot.h"
#include "engine/bots/prover.h"
#include "engine/bots/trials.h"
#include "engine/level/generator/generator.h"
#include "tests/support/random_pieces.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <numeric>

namespace mw::test {

class BotsWithPiecesTest : public QObject {
    Q_OBJECT

    static Level unhaunted(const MazeRows& rows) { return levelFromRows(rows, {}); }

    static TrialGame played(const Level& level, Habits habits = {}, Seed seed = 1) {
        TrialGame game(level, 1, seed);
        Autopilot pilot(seed, habits);
        while (game.state.phase != Phase::Cleared && game.state.phase != Phase::GameOver && game.state.tick < 6000)
            game.run(1, pilot.steer(game.stage, game.state));
        return game;
    }

    static Direction firstChoice(const TrialGame& game) { return Autopilot(1).steer(game.stage, game.state); }

private slots:
    void everyBotClears_data() {
        QTest::addColumn<QString>("rows");
        QTest::newRow("two keys in order") << "#b A  P  a#B.#,######## ## ##,########    ##";
        QTest::newRow("portal into a dead end") << "#P 1#. 1#";
        QTest::newRow("portal with a turn after it") << "#P 1#  1 #,#######.##";
        QTest::newRow("portal across a corridor") << "#. P 1 .#1 #";
        QTest::newRow("twins side by side") << "#.P11 .#";
        QTest::newRow("the long way round an arrow") << "#P<.   #,# #### #,#      #";
        QTest::newRow("past an empty trap") << "#.    P    .#,###v#####v###,### ##### ###";
        QTest::newRow("the trap's dots last") << "#.      P>..#";
        QTest::newRow("traps in their order") << "#P     >.#,#v######v#,#.       #";
        QTest::newRow("the key before the one-way street") << "#a      P>.A.#";
        QTest::newRow("the key that leads out of a trap") << "#.       P>.a#,######## ###A#,########     #";
    }

    void everyBotClears() {
        QFETCH(QString, rows);
        MazeRows maze;
        for (const QString& row : rows.split(','))
            maze.push_back(row.toStdString());
        const std::string wall(maze.front().size(), '#');
        maze.insert(maze.begin(), wall);
        maze.insert(maze.end(), 3, wall);
        for (const Skill skill : allSkills)
            for (Seed seed = 1; seed <= 5; ++seed)
                QCOMPARE(played(unhaunted(maze), habitsOf(skill), seed).state.phase, Phase::Cleared);
    }

    void leavesAKeyThatItDoesNotNeed() {
        const TrialGame game = played(unhaunted({"############", "#b P  a A.B#", "############"}));
        QCOMPARE(game.state.phase, Phase::Cleared);
        QCOMPARE(lettersOf(game.state.signalsOn), "a");
    }

    void givesALifeToLeaveATrapAndKeepsItsKey() {
        const Level level = levelFromRows(
            {"###############", "#=   .<Pa>A  .#", "#=###########=#", "#=============#", "###############"},
            {ghostOn({7, 3})});
        const TrialGame game = played(tuned(level, {{Column::GhostSpeed, {40}}}));
        QCOMPARE(game.state.phase, Phase::Cleared);
        QCOMPARE(game.count(Event::Caught), 1);
    }

    void foreseesAGhostThroughAPortal() {
        const auto choiceWithGhostFacing = [](Direction facing) {
            return firstChoice(TrialGame(
                levelFromRows({"##########################", "#.              P.1#######", "##########################",
                               "#1                       #", "##########################"},
                              {ghostOn({2, 3}, facing)})));
        };
        QCOMPARE(choiceWithGhostFacing(Direction::Right), Direction::Right);
        QCOMPARE(choiceWithGhostFacing(Direction::Left), Direction::Left);
    }

    void fearsNoGhostBehindAShutLock() {
        TrialGame game(levelFromRows(
            {"########################", "#a.             P.A   ##", "########################"}, {ghostOn({19, 1})}));
        QCOMPARE(firstChoice(game), Direction::Right);
        game.state.signalsOn = SignalSet().with(Signal::A);
        QCOMPARE(firstChoice(game), Direction::Left);
    }

    void huntsOnlyWithTimeToSpare() {
        const Level level = levelFromRows({"###########", "#.  P     #", "###########"}, {ghostOn({8, 1})});
        TrialGame game(tuned(level, {{Column::TimeLimitSeconds, {60 * thousandths}}}));
        game.state.ghostSlots[0].frightened = true;
        game.state.frightLeft = 6 * ticksPerSecond;
        QCOMPARE(firstChoice(game), Direction::Right);
        game.state.timeLeft = 2 * ticksPerSecond;
        QCOMPARE(firstChoice(game), Direction::Left);
    }

    void theClockIsCountedAsNoGhost() {
        const Level level =
            unhaunted({"########################", "#P                    .#", "########################"});
        const Stage stage(*Board::from(tuned(level, {{Column::TimeLimitSeconds, {thousandths}}})), 1);
        Tally tally = playBatch(stage, {Skill::Expert, 1, 0, 1});
        tally += playBatch(stage, {Skill::Expert, 1, 1, 1});
        QCOMPARE(tally.deaths, 2 * stage.rules.lives);
        QCOMPARE(tally.clockDeaths, tally.deaths);
        QCOMPARE(std::reduce(tally.kills.begin(), tally.kills.end()), 0);
    }

    void provesGeneratedMazesWithRandomPieces() {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Level level = withRandomPieces(generateLevel(seed, minGeneratedWidth, minGeneratedHeight), seed);
            const Stage stage(*Board::from(level), 1);
            QVERIFY(stage.board->hasPortals() && !stage.board->keys().empty());
            const ProofSearch search = searchForProof(stage, seed, 500'000);
            QVERIFY2(search.proof && replaysToAClear(stage, *search.proof), QByteArray::number(quint64{seed}));
        }
    }
};

MW_TEST_SUITE(BotsWithPiecesTest)

} // namespace mw::test

#include "bots_with_pieces_test.moc"
