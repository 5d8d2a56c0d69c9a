#include "engine/bots/prover.h"
#include "engine/bots/trials.h"
#include "engine/level/generator/generator.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/halls.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class ProverTest : public QObject {
    Q_OBJECT

    static ProofSearch searched(const Level& level, TableRound round = 1, SearchTicks budget = 1'000'000) {
        return searchForProof({playableBoard(level), round}, 7, budget);
    }

    static Level provenLevel() {
        Level level = generateLevel(3);
        level.proof = proofText(level, searched(level).proof.value());
        return level;
    }

private slots:
    void proofsClearWithNoLifeLostUnderEveryPreset() {
        for (std::size_t preset = 0; preset < presetInfos().size(); ++preset) {
            for (const TableRound round : std::vector<TableRound>{1, 21}) {
                Level level = generateLevel(preset);
                level.rules = {static_cast<Preset>(preset), {{Option::Lives, 1}, {Option::ExtraLifeAt, 0}}};
                const std::optional<Proof> proof = searched(level, round).proof;
                QVERIFY2(proof, presetInfos()[preset].label);
                const Timeline played = timelineOf(level, *proof);
                QCOMPARE(played.game().state().phase, Phase::Cleared);
                QCOMPARE(played.game().state().round, roundOf(round));
            }
        }
    }

    void anOpenHallIsProvenOnASmallBudget() {
        for (const TableRound round : std::vector<TableRound>{1, 5}) {
            const Stage stage(playableBoard(openHall(28, 31)), round);
            const ProofSearch search = searchForProof(stage, 7, defaultProofBudget / 5);
            QVERIFY(search.proof);
            QVERIFY(replaysToAClear(stage, *search.proof));
            QCOMPARE(search.shortfall, 0);
        }
    }

    void theBeamsProofNamesTheRoundOfTheTable() {
        const Stage stage(playableBoard(openHall(28, 31)), 1, 5);
        QCOMPARE(searchForProof(stage, 7, defaultProofBudget / 5).proof.value().round, 5);
    }

    void theBeamKeepsToTheBudgetToo() {
        const ProofSearch search = searched(withPathfinders(openHall(28, 31)), 21, 50'003);
        QVERIFY(!search.proof);
        QCOMPARE(search.spent, 50'003);
    }

    void aHopelessSearchSpendsJustItsBudget() {
        const ProofSearch search = searched(oneLane("P.       .", {ghostOn({8, 1})}), 1, 10'007);
        QVERIFY(!search.proof);
        QCOMPARE(search.spent, 10'007);
        QCOMPARE(search.shortfall, 1);
    }

    void aSearchCanBeCancelled() {
        const auto isEarly = [](const SearchProgress& progress) { return progress.spent < 90; };
        const ProofSearch search = searchForProof({playableBoard(generateLevel(1)), 1}, 1, defaultProofBudget, isEarly);
        QVERIFY(!search.proof);
        QCOMPARE(search.spent, 90);
    }

    void aSavedProofHoldsUntilThePlayChanges() {
        Level level = LevelText::of(provenLevel())->level();
        level.name = "Renamed";
        QCOMPARE(checkSavedProof(level, 1), ProofStatus::Holds);
        QCOMPARE(checkSavedProof(level, 2), ProofStatus::Missing);
        level.maze[cellsOf(level.maze, Tile::Dot).front()] = Tile::Wall;
        QCOMPARE(checkSavedProof(level, 1), ProofStatus::Stale);
        level.proof.clear();
        QCOMPARE(checkSavedProof(level, 1), ProofStatus::Missing);
    }

    void aProofWhoseMovesStillClearIsNeverStale() {
        Level level = provenLevel();
        level.rules.overrides[Option::Lives] = 1;
        level.rules.overrides[Option::ExtraLifeAt] = 500;
        level.table.push_back({5, {{Column::GhostSpeed, valuesInRound(level, Column::GhostSpeed, 1)}}});
        QCOMPARE(checkSavedProof(level, 1), ProofStatus::Holds);
        QVERIFY(savedProof(level) == savedProof(provenLevel()));
    }

    void aBotsProofSaysSoAndBeatsTheExpertsMedian() {
        for (const Seed seed : {1, 2, 3}) {
            Level level = generateLevel(seed);
            const Stage stage(playableBoard(level), 1);
            const Proof proof = searchForGoodProof(stage, 1, defaultProofBudget).proof.value();
            level.proof = proofText(level, proof);
            QCOMPARE(heldProof(level).value().proof.maker, ProofMaker::Bot);
            int lead = 0;
            for (int game = 0; game < 61; ++game)
                if (const Tally expert = playBatch(stage, {Skill::Expert, 77, game, 1}); expert.clears > 0)
                    lead += std::cmp_less(proof.moves.size(), expert.clearTicks) ? 1 : -1;
            QVERIFY(lead > 0);
        }
    }

    void aForgedProofIsStale() {
        Level level = provenLevel();
        const std::string whole = level.proof;
        const std::string heading = whole.substr(0, whole.rfind('-') + 1);
        for (const std::string& forged : {whole.substr(0, whole.size() / 2), heading, heading + "L5000",
                                          heading + "L99999999999", heading + "L-5", heading + "X5", "9" + whole}) {
            level.proof = forged;
            QCOMPARE(checkSavedProof(level, 1), ProofStatus::Stale);
        }
    }

    void aClearAfterADeathIsNoProof() {
        const Stage stage(playableBoard(oneLane(".P     ", {ghostOn({6, 1})})), 1);
        Proof proof;
        GameState state = newGame(stage, proof.seed, Countdown::Skip);
        while (state.phase != Phase::Cleared && state.phase != Phase::GameOver) {
            proof.moves.push_back(state.lives == stage.rules.lives ? Direction::Right : Direction::Left);
            step(stage, state, {proof.moves.back()});
        }
        QCOMPARE(state.phase, Phase::Cleared);
        QVERIFY(!replaysToAClear(stage, proof));
    }
};

MW_TEST_SUITE(ProverTest)

} // namespace mw::test

#include "prover_test.moc"
