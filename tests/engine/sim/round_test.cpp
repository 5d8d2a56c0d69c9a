#include "engine/level/generator/generator.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class RoundTest : public QObject {
    Q_OBJECT

    static TrialGame playedAtRandom(Seed seed) {
        TrialGame game(starterLevel(19, 21), 1, seed);
        Random keys(5);
        for (int press = 0; press < 200; ++press)
            game.run(15, allDirections[keys.below(4)]);
        return game;
    }

private slots:
    void nothingMovesDuringTheCountdown() {
        TrialGame game(housedRing());
        game.state = newGame(game.stage, 1, Countdown::Run);
        const Position start = game.playerAt();
        QCOMPARE(game.ticksUntil([&] { return game.state.phase == Phase::Play; }), readyTicks);
        QCOMPARE(game.playerAt(), start);
    }

    void aDotIsEatenOnEnteringItsTile() {
        TrialGame game(tuned(oneLane("..P"), {{Column::PlayerSpeed, {100}}}));
        game.run(3);
        QCOMPARE(game.state.score, 0);
        game.run(1);
        QCOMPARE(game.state.score, 10);
    }

    void oneDotEndsTheRoundOnce() {
        TrialGame game(oneLane(".P"));
        game.run(1000);
        QCOMPARE(game.state.phase, Phase::Cleared);
        QCOMPARE(game.count(Event::Cleared), 1);
    }

    void aDeathBeforeTheLastDotDoesNotEndTheRound() {
        TrialGame game(oneLane("    .P.", {ghostOn({1, 1}, Direction::Right)}));
        QVERIFY(game.reach(Event::Caught) && game.reach(Phase::Play));
        QCOMPARE(game.state.dots.left(), 1);
        QCOMPARE(game.count(Event::Cleared), 0);
        game.run(1000, Direction::Right);
        QCOMPARE(game.count(Event::Cleared), 1);
    }

    void aDeathDuringFrightStartsNormallyAndKeepsWhatWasEaten() {
        TrialGame game(oneLane("         oP.", {ghostOn({1, 1}), ghostOn({2, 1})}));
        const GameState start = game.state;
        QVERIFY(game.reach(Event::EnergizerEaten));
        game.ghost(1).frightened = false;
        QVERIFY(game.reach(Event::Caught));
        QVERIFY(game.state.tick < 6 * ticksPerSecond);
        QVERIFY(game.reach(Phase::Ready));
        QCOMPARE(game.state.frightLeft, 0);
        QCOMPARE(game.state.waves, start.waves);
        Player afresh = start.player();
        afresh.deeds = game.state.player().deeds;
        QCOMPARE(game.state.player(), afresh);
        QCOMPARE(game.state.ghostSlots, start.ghostSlots);
        QCOMPARE(game.state.dots.left(), 1);
    }

    void aClearDuringFrightStartsTheNextRoundNormally() {
        TrialGame game(twoLanes(".oP"));
        QVERIFY(game.reach(Event::Cleared));
        game.run(clearedTicks);
        game.stage = Stage(game.stage.board, 2);
        startRound(game.stage, game.state);
        QCOMPARE(game.state.round, 2);
        QCOMPARE(game.state.score, 60);
        QCOMPARE(game.state.dots.left(), 2);
        QCOMPARE(game.state.frightLeft, 0);
        QCOMPARE(game.mode(), GhostMode::Scatter);
    }

    void theThirdDeathEndsTheGame() {
        TrialGame game(oneLane("    P.", {ghostOn({1, 1})}));
        game.run(3000);
        QCOMPARE(game.count(Event::Caught), 3);
        QCOMPARE(game.count(Event::GameOver), 1);
        QCOMPARE(game.state.phase, Phase::GameOver);
        QCOMPARE(game.state.lives, 0);
    }

    void thereIsOneExtraLifeAt10000() {
        TrialGame game(oneLane("....P"));
        for (const auto& [score, lives] : std::map<Score, int>{{9980, 3}, {9990, 4}, {19990, 4}}) {
            game.state.score = score;
            QVERIFY(game.reach(Event::DotEaten));
            QCOMPARE(game.state.lives, lives);
        }
    }

    void fruitShowsAt70And170Dots() {
        TrialGame game(oneLane(std::string(244, '.').append("PF")));
        for (const int dots : {70, 170}) {
            game.state.fruit.left = 0;
            QVERIFY(game.reach(Event::FruitShown));
            QCOMPARE(game.count(Event::DotEaten), dots);
            // No walk in the classic maze is as long as this corridor.
            QVERIFY(game.state.fruit.left > 10 * ticksPerSecond);
        }
    }

    void fruitStaysNineToTenSeconds() {
        for (Seed seed = 0; seed < 20; ++seed) {
            TrialGame game(oneLane("....P......F"), 1, seed);
            QVERIFY(game.reach(Event::FruitShown));
            const Ticks shown = game.ticksUntil([&] { return game.state.fruit.left == 0; });
            QVERIFY(shown >= 9 * ticksPerSecond && shown <= 10 * ticksPerSecond);
        }
    }

    void fruitScoresByTheRound() {
        TrialGame game(oneLane("F....P......"), 2);
        QVERIFY(game.reach(Event::FruitEaten));
        QCOMPARE(game.state.score, 4 * 10 + 300);
    }

    void theSameSeedAndInputsGiveTheSameGame() {
        QVERIFY(playedAtRandom(3).state == playedAtRandom(3).state);
        QVERIFY(playedAtRandom(3).state != playedAtRandom(4).state);
    }

    void aLevelWithAnErrorHasNoBoard() {
        const auto board = Board::from(oneLane("P.#."));
        QVERIFY(!board);
        QCOMPARE(board.error().at(0).code, ProblemCode::UnreachableDot);
    }
};

MW_TEST_SUITE(RoundTest)

} // namespace mw::test

#include "round_test.moc"
