#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/load.h"
#include "engine/level/ramp.h"
#include "engine/run/run.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class RelaxedTest : public QObject {
    Q_OBJECT

    static Level relaxedLevel(const Level& level) { return relaxed(Campaign::of(level)).levels.front(); }

private slots:
    void theNoviceClearsEveryBuiltInMazeFourTimesInTen() {
        for (const char* path : builtInCampaignPaths) {
            const RunSpec spec{{*Course::from(loadFile(path)->campaign())}, RunKind::Course, Difficulty::Relaxed};
            const auto course = spec.played().course;
            std::vector<BotRun> runs;
            for (Slot slot = 0; slot < course->campaign().levels.size(); ++slot)
                runs.push_back({course->stageFor(roundOf(slot)), {Skill::Novice, 1, 0, 100}});
            const std::vector<Tally> tallies = *playRuns(runs);
            QCOMPARE(tallies.size(), 12U);
            for (std::size_t run = 0; run < runs.size(); ++run)
                QVERIFY2(tallies[run].clearRate() >= 0.4, runs[run].stage.board->level().name.c_str());
        }
    }

    // Kept runs replay through relaxed(), so no figure here may ever change.
    void theTablesAreFixed() {
        Level level = tuned(housedRing(), {{Column::GhostSpeed, {93}}, {Column::ElroyDots, {9, 4}}});
        level.table.push_back({3,
                               {{Column::FrightSeconds, {1250}},
                                {Column::Waves, {0, 9000, 3001}},
                                {Column::TimeLimitSeconds, {45'001}}}});
        const Level easy = relaxedLevel(level);
        const std::map<int, std::map<Column, Values>> changes{
            {1,
             {{Column::GhostSpeed, {74}},
              {Column::GhostTunnelSpeed, {32}},
              {Column::GhostFrightSpeed, {25}},
              {Column::ElroyDots, {0, 0}},
              {Column::FrightSeconds, {14'000}},
              {Column::Waves, {14'000, 20'000, 14'000, 20'000, 10'000, 20'000, 10'000}}}},
            {30,
             {{Column::GhostSpeed, {74}},
              {Column::GhostTunnelSpeed, {40}},
              {Column::GhostFrightSpeed, {30}},
              {Column::ElroyDots, {0, 0}},
              {Column::FrightSeconds, {4500}},
              {Column::Waves, {0, 9000, 6002}},
              {Column::TimeLimitSeconds, {67'502}}}}};
        for (const auto& [number, changed] : changes) {
            const TableRound round(number);
            for (std::size_t place = 0; place < columnFields().size(); ++place) {
                const auto column = static_cast<Column>(place);
                QCOMPARE(valuesInRound(easy, column, round),
                         changed.contains(column) ? changed.at(column) : valuesInRound(level, column, round));
            }
        }
        level.table = easy.table;
        QVERIFY(easy == level);
    }

    void aLevelWithNoClockGetsNone() {
        QVERIFY(rowInForce(relaxedLevel(housedRing()).table, Column::TimeLimitSeconds, maxRound) == nullptr);
    }

    void aValidLevelStaysValidAtTheEndsOfEveryRange() {
        for (const bool isMost : {false, true}) {
            Level level = housedRing();
            for (int row = 1; row <= maxTableRows; ++row) {
                TableRow& added = level.table.emplace_back(TableRow{.round = TableRound(row)});
                for (const Column column : {Column::GhostSpeed, Column::GhostTunnelSpeed, Column::GhostFrightSpeed,
                                            Column::FrightSeconds, Column::Waves, Column::TimeLimitSeconds})
                    added.cells[column] = {isMost ? fieldOf(column).most : fieldOf(column).least};
            }
            QVERIFY(!hasErrors(validate(level)));
            QCOMPARE(problemKeys(validate(relaxedLevel(level))), "");
        }
    }
};

MW_TEST_SUITE(RelaxedTest)

} // namespace mw::test

#include "relaxed_test.moc"
