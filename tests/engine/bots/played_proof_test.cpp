#include "engine/bots/autopilot.h"
#include "engine/bots/recorded_clear.h"
#include "engine/level/generator/generator.h"
#include "engine/level/level.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw {

class PlayedProofTest : public QObject {
    Q_OBJECT

    static Level corridor() {
        return test::levelFromRows({"#########", "#P......#", "#########", "#########", "#########"}, {});
    }
    static Timeline gameOn(const Level& level, Seed seed = 1) {
        return Timeline({*Course::from(Campaign::of(level)), 1, seed});
    }

    /// Returns the ticks of play, or nothing if a life was lost. The bot lets go of the keys for a while at the start.
    static std::optional<Ticks> clearRound(Timeline& game, Direction tapped, Ticks tapBefore) {
        const auto state = [&]() -> const GameState& { return game.game().state(); };
        while (state().phase != Phase::Play)
            game.play({state().phase == Phase::Ready && state().phaseLeft == tapBefore ? tapped : Direction::None});
        Autopilot bot(1);
        for (Ticks time = 1;; ++time) {
            const Events events = game.play({time < 30 ? Direction::None : bot.steer(game.game().stage(), state())});
            if (events.has(Event::Caught))
                return std::nullopt;
            if (events.has(Event::Cleared))
                return time;
        }
    }

private slots:
    void everyCleanRoundIsAProofWhateverWasTappedInTheCountdown() {
        const Level level = starterLevel(19, 15);
        int laterRounds = 0;
        for (int seed = 1; seed <= 40; ++seed) {
            Timeline game = gameOn(level, seed);
            std::vector<Ticks> times;
            for (TableRound round = 1; round <= 2; ++round) {
                const std::optional<Ticks> time = clearRound(game, static_cast<Direction>(seed % 4), 1 + seed / 4);
                if (!time)
                    break;
                times.push_back(*time);
            }
            const std::vector<PlayedProof> proofs = proofsPlayedIn(game);
            QCOMPARE(proofs.size(), times.size());
            for (std::size_t index = 0; index < proofs.size(); ++index) {
                Level proven = level;
                proven.proof = proofText(level, proofs[index].proof);
                QCOMPARE(checkSavedProof(proven, TableRound(index + 1)), ProofStatus::Holds);
                QCOMPARE(static_cast<Ticks>(proofs[index].proof.moves.size()), times[index]);
                QCOMPARE(proofs[index].fingerprint, fingerprintOf(level));
            }
            laterRounds += int{proofs.size() == 2};
        }
        QVERIFY(laterRounds > 5);
    }

    void helpSpoilsOnlyItsOwnRound() {
        for (const bool isInvulnerable : {false, true}) {
            Timeline game = gameOn(corridor());
            constexpr Ticks helpedAt = readyTicks + 5;
            while (game.game().state().round < 3)
                game.play({Direction::Right, isInvulnerable && game.now() == helpedAt});
            std::vector<bool> assisted(helpedAt + 1);
            assisted.back() = !isInvulnerable;
            const std::vector<PlayedProof> proofs = proofsPlayedIn(game, assisted);
            QCOMPARE(proofs.size(), 1U);
            QCOMPARE(proofs.front().proof.round, 2);
        }
    }

    void aClearAfterALostLifeIsNoProof() {
        Level level = starterLevel(19, 15);
        Timeline game = gameOn(level);
        while (!game.play({}).has(Event::Caught)) {
        }
        Autopilot bot(1);
        while (game.game().state().phase != Phase::Cleared && game.game().state().phase != Phase::GameOver)
            game.play({bot.steer(game.game().stage(), game.game().state())});
        QCOMPARE(game.game().state().phase, Phase::Cleared);
        QVERIFY(proofsPlayedIn(game).empty());
    }
};

MW_TEST_SUITE(PlayedProofTest)

} // namespace mw

#include "played_proof_test.moc"
