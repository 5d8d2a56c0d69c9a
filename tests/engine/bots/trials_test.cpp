#include "engine/bots/trials.h"
#include "engine/formats/load.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <numeric>

namespace mw::test {

class TrialsTest : public QObject {
    Q_OBJECT

    static Stage middleStage() { return {playableBoard(loadFile(builtInCampaignPath)->levelForRound(7).level), 7}; }
    static Tally rate(int clears, int games) { return {.games = games, .clears = clears}; }
    /// 500 games, of which those in that range are cleared.
    static Tally clearing(unsigned from, unsigned to) {
        Tally tally = rate(static_cast<int>(to - from), 500);
        for (unsigned game = 0; game < 500; ++game)
            tally.outcomes.push_back({game, game >= from && game < to});
        return tally;
    }

private slots:
    void betterBotsClearMoreOften() {
        const Stage stage = middleStage();
        int weaker = -1;
        for (const Skill skill : allSkills) {
            const int clears = playBatch(stage, {skill, 1, 0, 100}).clears;
            QVERIFY2(clears > weaker, skillKeys[ordinal(skill)].data());
            weaker = clears;
        }
    }

    void batchesAddUpToTheWholeInAnyOrder() {
        const Stage stage = middleStage();
        Tally sum;
        for (const auto& [first, count] : {std::pair{20, 3}, {0, 10}, {10, 10}})
            sum += playBatch(stage, {Skill::Novice, 4, first, count});
        QVERIFY(sum == playBatch(stage, {Skill::Novice, 4, 0, 23}));
        QCOMPARE(std::reduce(sum.kills.begin(), sum.kills.end()), sum.deaths);
    }

    void aGuardedDotShowsInEveryMap() {
        const Level level = oneLane("P     .", {ghostOn({5, 1})});
        const Tally tally = playBatch({playableBoard(level), 1}, {Skill::Expert, 1, 0, 5});
        const auto heatAt = [&](Heat heat, int x) { return tally.heat[ordinal(heat)][level.maze.indexOf({x, 1})]; };
        QCOMPARE(tally.clears, 0);
        QCOMPARE(tally.meanDeaths(), 3.0);
        QVERIFY(!tally.meanClearSeconds());
        QCOMPARE(heatAt(Heat::Deaths, 1) + heatAt(Heat::Deaths, 2) + heatAt(Heat::Deaths, 3), 15);
        QCOMPARE(heatAt(Heat::LastDots, 7), 5);
        QVERIFY(heatAt(Heat::GhostTraffic, 4) > 0);
        QCOMPARE(heatAt(Heat::GhostTraffic, 7), 0);
    }

    void aSlowPlayerIsGivenTime() {
        const Level level = tuned(oneLane("P" + std::string(70, '.')), {{Column::PlayerSpeed, {1}}});
        const Tally tally = playBatch({playableBoard(level), 1}, {Skill::Expert, 1, 0, 1});
        QVERIFY(tally.meanClearSeconds().value_or(0) > 600);
    }

    void theTimeCapIsNotALoss() {
        // A walk of more than the four hours that any game is given.
        MazeRows rows(50, std::string(50, '.'));
        rows[0][0] = 'P';
        Level level = tuned(levelFromRows(rows, {}), {{Column::PlayerSpeed, {1}}});
        const Tally tally = playBatch({playableBoard(level), 1}, {Skill::Expert, 1, 0, 1});
        QCOMPARE(tally.timeouts, 1);
        QCOMPARE(tally.clears + tally.deaths, 0);
        level = oneLane("P     .", {ghostOn({5, 1})});
        QCOMPARE(playBatch({playableBoard(level), 1}, {Skill::Expert, 1, 0, 5}).timeouts, 0);
    }

    void onlyGamesOfTheSameSeedsArePaired() {
        const Stage stage = middleStage();
        const Tally first = playBatch(stage, {Skill::Novice, 1, 0, 20});
        const PairedGames pairs = pairGames(first, playBatch(stage, {Skill::Novice, 1, 12, 20}));
        QCOMPARE(pairs.games, 8);
        QCOMPARE(pairs.gained + pairs.lost, 0);
        QCOMPARE(pairGames(first, playBatch(stage, {Skill::Novice, 2, 0, 20})).games, 0);
        QCOMPARE(std::ranges::count(first.outcomes, true, &GameOutcome::isCleared), first.clears);
    }

    void pairsShowAChangeThatRatesAloneDoNot() {
        QVERIFY(!differsBeyondNoise(rate(300, 500), rate(288, 500)));
        QVERIFY(differsBeyondNoise(clearing(0, 300), clearing(0, 288)));
        // The same rates, but 100 games gained and 112 lost.
        QVERIFY(!differsBeyondNoise(clearing(0, 300), clearing(112, 400)));
        QVERIFY(!differsBeyondNoise(clearing(0, 300), clearing(0, 297)));
        QVERIFY(!differsBeyondNoise(clearing(0, 300), clearing(0, 300)));
    }

    void aCancelledBatchStops() {
        QCOMPARE(playBatch(middleStage(), {Skill::Expert, 1, 0, 1'000'000}, [] { return false; }).games, 0);
    }

    void theIntervalIsWilsons() {
        QCOMPARE(qRound(rate(81, 263).clearInterval().low * 10'000), 2553);
        QCOMPARE(qRound(rate(81, 263).clearInterval().high * 10'000), 3662);
        QCOMPARE(qRound(rate(0, 20).clearInterval().high * 10'000), 1611);
    }

    void noiseIsNotAChange() {
        QVERIFY(differsBeyondNoise(rate(310, 500), rate(240, 500)));
        QVERIFY(!differsBeyondNoise(rate(31, 50), rate(24, 50)));
        QVERIFY(!differsBeyondNoise(rate(50, 50), rate(50, 50)));
        QVERIFY(!differsBeyondNoise({}, rate(50, 50)));
    }
};

MW_TEST_SUITE(TrialsTest)

} // namespace mw::test

#include "trials_test.moc"
