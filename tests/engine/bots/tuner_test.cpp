#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/level/table.h"
#include "engine/level/validate.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/support/suite.h"

#include <cmath>

namespace mw::test {

class TunerTest : public QObject {
    Q_OBJECT

    /// A made-up player, whose true rate is known.
    static double trueRate(const Stage& stage, double frightWeight = 0.3) {
        const Tuning& is = stage.tuning;
        return 1 / (1 + std::exp(0.12 * (is.ghostSpeed - is.playerSpeed) - frightWeight * is.fright / ticksPerSecond));
    }
    static PlayGames modelPlayer(int& played, double frightWeight = 0.3) {
        return [&played, frightWeight](const Stage& stage, const Batch& batch) {
            Tally tally{.games = batch.count};
            Random dice(batch.seed * 7919 + played);
            for (int game = 0; game < batch.count; ++game)
                tally.clears += static_cast<double>(dice.next() % 10000) < 10000 * trueRate(stage, frightWeight);
            played += batch.count;
            return std::optional(tally);
        };
    }
    static TuneGoal goalOf(double rate, const ColumnSet& locked = {}) { return {.clearRate = rate, .locked = locked}; }

private slots:
    void itLandsNearTheRateWithRoundValuesAndARamp() {
        const Level level = generateLevel(3);
        for (const double rate : {0.05, 0.3, 0.6, 0.9, 0.98}) {
            int played = 0;
            const Tuned tuned = tuneLevel(level, goalOf(rate), modelPlayer(played)).value();
            const auto board = *Board::from(tuned.level);
            QVERIFY(tuned.isReached);
            QVERIFY(played <= mostTuningGames);
            QVERIFY(std::abs(trueRate({board, 1}) - rate) < 0.04);
            QVERIFY(validate(tuned.level).empty());
            QVERIFY(!findEasierRound(tuned.level, 1));
            for (TableRound round = 2; round <= lastPresetRound; ++round) {
                QVERIFY(trueRate({board, round}) < trueRate({board, 1}) + 0.02);
                QCOMPARE(valuesInRound(tuned.level, Column::FrightSeconds, round).front() % 250, 0);
            }
        }
    }

    void lockedValuesStayInEveryRound() {
        const Level level = generateLevel(3);
        for (const Column column : threatColumns) {
            int played = 0;
            const Tuned tuned = tuneLevel(level, goalOf(0.7, {column}), modelPlayer(played)).value();
            QVERIFY(tuned.isReached);
            QVERIFY(!rowInForce(tuned.level.table, column, maxRound));
            QVERIFY(validate(tuned.level).empty());
        }
    }

    void whatIsOutOfReachGivesTheNearestRate() {
        int played = 0;
        const Tuned tuned = tuneLevel(generateLevel(3), goalOf(0.1, {Column::GhostSpeed}), modelPlayer(played)).value();
        QVERIFY(!tuned.isReached);
        QVERIFY(std::abs(tuned.clearRate - 0.65) < 0.07);
    }

    void itNamesTheValueThatMattersMost() {
        for (const auto& [weight, column] : {std::pair{0.0, Column::GhostSpeed}, {0.9, Column::FrightSeconds}}) {
            int played = 0;
            const Tuned tuned = tuneLevel(generateLevel(3), goalOf(0.6), modelPlayer(played, weight)).value();
            QCOMPARE(tuned.lever.value().column, column);
        }
    }

    void itLeavesAloneWhatTheMazeDoesNotHave() {
        Level level{.maze = *mazeFromRows({"#########", "#...P...#", "#.#####.#", "#.......#", "#########"})};
        level.ghosts = {GhostSpec{.personality = Personality::Ambusher, .start = Spot::at({4, 3})}};
        int played = 0;
        const Tuned tuned = tuneLevel(level, goalOf(0.3), modelPlayer(played)).value();
        QVERIFY(tuned.isReached);
        for (const Column column : threatColumns)
            QCOMPARE(rowInForce(tuned.level.table, column, maxRound) != nullptr, column == Column::GhostSpeed);
    }

    void itWritesTheFewestRounds() {
        const auto roundsWritten = [](const Campaign& campaign, Round round) {
            int played = 0;
            const Level& level = campaign.levels[campaign.slotFor(round)];
            return tuneLevel(level, goalInRound(campaign, round, 0.3), modelPlayer(played)).value().level.table.size();
        };
        QCOMPARE(roundsWritten({"Two", {generateLevel(3), generateLevel(4)}}, 2), 1U);
        // The player speeds up in rounds 2 and 5, and slows down in round 21.
        QVERIFY(roundsWritten({"One", {generateLevel(3)}}, 1) <= 4);
    }

    void longGamesAreFewer() {
        constexpr std::int64_t gameTicks = 30'000;
        int played = 0;
        const auto play = [model = modelPlayer(played)](const Stage& stage, const Batch& batch) {
            std::optional<Tally> tally = model(stage, batch);
            tally->ticks = batch.count * gameTicks;
            return tally;
        };
        const Tuned tuned = tuneLevel(generateLevel(3), goalOf(0.3), play).value();
        QVERIFY(played * gameTicks <= usualTuningTicks);
        QVERIFY(std::abs(trueRate({*Board::from(tuned.level), 1}) - 0.3) < 0.1);
    }

    void itEndsWhenCanceled() {
        int calls = 0;
        const auto play = [&](const Stage&, const Batch& batch) {
            return ++calls < 3 ? std::optional(Tally{.games = batch.count}) : std::nullopt;
        };
        QVERIFY(!tuneLevel(generateLevel(3), goalOf(0.6), play));
        QCOMPARE(calls, 3);
    }

    void aHandEditThatFreezesAValueIsFoundAndMended() {
        Level level = generateLevel(3);
        QVERIFY(!findEasierRound(level, 1));
        setCell(level.table, 1, Column::GhostSpeed, {80});
        QVERIFY(findEasierRound(level, 1) == (EasierRound{2, 1, Column::GhostSpeed}));
        QVERIFY(!findEasierRound(level, 5));
        setCell(level.table, 4, Column::FrightSeconds, {9000});
        const Level mended = withRisingRounds(level, 1);
        QVERIFY(!findEasierRound(mended, 1));
        QVERIFY(threatInRound(mended, 1) == threatInRound(level, 1));
        QCOMPARE(valuesInRound(mended, Column::GhostSpeed, 5), Values{100});
    }

    void tablesAreWrittenAmongTheComments() {
        const QByteArray text = "# Mine\n" + writeCampaign({"Two", {generateLevel(1), generateLevel(2)}}) + "# End\n";
        Table table;
        setCell(table, 2, Column::GhostSpeed, {91});
        const auto written = withTables(*LevelText::readChoosing(text, 0), {{0, table}, {1, table}});
        QVERIFY(written->text().startsWith("# Mine\n") && written->text().contains("# End\n"));
        QCOMPARE(written->chosen(), 0U);
        QVERIFY(written->campaign().levels[0].table == table && written->campaign().levels[1].table == table);
    }
};

MW_TEST_SUITE(TunerTest)

} // namespace mw::test

#include "tuner_test.moc"
