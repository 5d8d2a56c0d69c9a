#include "engine/bots/autopilot.h"
#include "engine/bots/prover.h"
#include "engine/bots/recorded_clear.h"
#include "engine/level/generator/generator.h"
#include "engine/run/records.h"
#include "tests/support/suite.h"

namespace mw::test {

class RoundResultTest : public QObject {
    Q_OBJECT

    static RoundResult resultOf(const Stage& stage, GameState state, const std::vector<Direction>& moves) {
        RoundResult result;
        for (const Direction move : moves) {
            const GameState previous = state;
            const Events events = step(stage, state, {move});
            result.follow(previous, state, events);
        }
        return result;
    }

private slots:
    void aProofTakesItsOwnLengthAndDoesNotBeatItself() {
        const Stage stage{*Board::from(starterLevel(19, 15)), 1};
        const Proof proof = searchForProof(stage, 1, defaultProofBudget).proof.value();
        const RoundResult result = resultOf(stage, newGame(stage, proof.seed, Countdown::Skip), proof.moves);
        QCOMPARE(result.time, std::ssize(proof.moves));
        QVERIFY(medalsFor(result, Mark{result.time}) == Medals({true, true, false}));
        QVERIFY(medalsFor(result, Mark{result.time + 1}) == Medals({true, true, true}));
        QVERIFY(medalsFor(result, std::nullopt) == Medals({true, true, false}));
    }

    void standingStillLosesEveryLifeAndWinsNothing() {
        const Stage stage{*Board::from(starterLevel(19, 15)), 1};
        GameState state = newGame(stage, 1, Countdown::Run);
        const int lives = state.lives;
        RoundResult result;
        while (state.phase != Phase::GameOver && state.tick < 100'000) {
            const GameState previous = state;
            const Events events = step(stage, state, {});
            result.follow(previous, state, events);
        }
        QCOMPARE(result.deaths, lives);
        QCOMPARE(result.time, state.tick - lives * (readyTicks + dyingTicks));
        QCOMPARE(result.score, state.score);
        QCOMPARE(medalsFor(result, Mark{state.tick}).count(), 0);
    }

    void everyRoundOfARunPlaysAgainByItself() {
        const auto course = *Course::from(Campaign::of(starterLevel(19, 15)));
        int laterRounds = 0;
        int withDeaths = 0;
        for (Seed seed = 1; seed <= 8; ++seed) {
            Timeline game({course, 1, seed, seed % 2 == 0 ? Countdown::Run : Countdown::Skip});
            Autopilot pilot(seed);
            RoundResult result;
            while (game.game().state().phase != Phase::GameOver && game.now() < 20'000) {
                const GameState previous = game.game().state();
                // It dozes at first, to lose a life.
                const bool dozes = seed > 4 && result.round == 2 && result.deaths == 0;
                const Events events = game.play({dozes ? Direction::None : pilot.steer(game.game().stage(), previous)});
                result.follow(previous, game.game().state(), events);
                if (!events.has(Event::Cleared))
                    continue;
                const RecordedClear clear = latestRoundOf(game);
                const Stage stage = course->stageFor(result.round);
                QVERIFY(resultOf(stage, startOf(stage, clear), clear.moves) == result);
                QCOMPARE(medalsFor(result, std::nullopt).noLifeLost, result.deaths == 0);
                laterRounds += int{result.round > 1};
                withDeaths += int{result.deaths > 0};
            }
        }
        QVERIFY(laterRounds > 0 && withDeaths > 0);
    }
};

MW_TEST_SUITE(RoundResultTest)

} // namespace mw::test

#include "round_result_test.moc"
