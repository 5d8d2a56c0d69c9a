#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class OptionsTest : public QObject {
    Q_OBJECT

    template <typename Value>
    static Level with(Level level, Option option, Value value) {
        level.rules.overrides[option] = static_cast<int>(value);
        return level;
    }

    /// How often a frightened ghost that reaches (3, 3) heading left takes each way on, in 400 games.
    static std::map<Cell, int> frightenedSteps(FrightSteering steering) {
        const Level level = levelFromRows(
            {"#######", "### ###", "### ###", "#     #", "### ###", "### ###", "#######", "###P.##", "#######"},
            {ghostOn({3, 3})});
        std::map<Cell, int> taken;
        for (Seed seed = 0; seed < 400; ++seed) {
            TrialGame game(with(level, Option::Frightened, steering), 1, seed);
            game.state.frightLeft = 100;
            game.ghost().frightened = true;
            ++taken[game.nextCellOf(0)];
        }
        return taken;
    }

    /// The first wave ends after 12 ticks, when the ghost is 0.4 of a tile past the center of (2, 3).
    static TrialGame atWaveChange(Reversal reversal) {
        TrialGame game(with(tuned(twoLanes("P."), {{Column::Waves, {200}}}), Option::Reversal, reversal));
        game.ticksUntil([&] { return game.state.waves.wave() == Wave::Chase; });
        return game;
    }

private slots:
    void atOnceTurnsBetweenCenters() {
        TrialGame game = atWaveChange(Reversal::AtOnce);
        QCOMPARE(game.ghost().facing, Direction::Left);
        QCOMPARE(game.nextCellOf(0), (Cell{1, 3}));
    }

    void nextCenterWalksOnToTheCenterFirst() {
        TrialGame game = atWaveChange(Reversal::NextCenter);
        QCOMPARE(game.ghost().facing, Direction::Right);
        QVERIFY(game.ticksUntil([&] { return game.ghost().facing == Direction::Left; }) > 0);
        QCOMPARE(game.cellOf(game.ghost()), (Cell{3, 3}));
        QVERIFY(game.ghost().along <= game.stage.tuning.ghostSpeed);
        QCOMPARE(game.nextCellOf(0), (Cell{2, 3}));
    }

    void aReversalDiscardsTheExitFixedAhead() {
        for (const Reversal reversal : {Reversal::AtOnce, Reversal::NextCenter}) {
            const Level level = with(tuned(twoLanes("P."), {{Column::Waves, {200}}}), Option::Reversal, reversal);
            TrialGame game(with(level, Option::Decide, Decide::OneAhead));
            game.run(11);
            QCOMPARE(game.ghost().plannedExit, Direction::Right);
            game.run(1);
            QCOMPARE(game.ghost().plannedExit, Direction::None);
        }
    }

    void clockwiseGivesTheBarredWaysShareToTheNextOneRound() {
        // Right is the way back, and turns clockwise into down.
        auto taken = frightenedSteps(FrightSteering::Clockwise);
        QCOMPARE(taken.size(), 3U);
        QVERIFY(std::abs(taken[{3, 4}] - 200) < 30);
        QVERIFY(std::abs(taken[{3, 2}] - 100) < 30);
        QVERIFY(std::abs(taken[{2, 3}] - 100) < 30);
    }

    void fleeAlwaysTakesTheExitFarthestFromThePlayer() {
        QCOMPARE((frightenedSteps(FrightSteering::Flee)[{3, 2}]), 400);
    }

    void shortestPathGoesRoundWhatGreedyWalksInto() {
        Level level =
            levelFromRows({"#########", "#    #  #", "# ##### #", "#       #", "#########", "#P.######", "#########"},
                          {ghostOn({1, 1}, Direction::Down)});
        level.maze[{1, 0}] = Tile::Floor;
        level.ghosts->front().corner = Cell{6, 1};
        QCOMPARE(TrialGame(level).nextCellOf(0), (Cell{2, 1}));
        QCOMPARE(TrialGame(with(level, Option::Steering, Steering::ShortestPath)).nextCellOf(0), (Cell{1, 2}));
    }
};

MW_TEST_SUITE(OptionsTest)

} // namespace mw::test

#include "options_test.moc"
