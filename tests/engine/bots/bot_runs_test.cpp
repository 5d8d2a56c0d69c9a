#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/load.h"
#include "engine/words/bot_words.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <atomic>

namespace mw::test {

class BotRunsTest : public QObject {
    Q_OBJECT

    static std::vector<BotRun> twoRuns() {
        const auto board = playableBoard(loadFile(builtInCampaignPath)->levelForRound(1).level);
        return {{{board, 1}, {Skill::Novice, 4, 7, 33}}, {{board, 9}, {Skill::Regular, 5, 0, 12}}};
    }

private slots:
    void theThreadsDoNotChangeTheResult() {
        const std::vector<BotRun> runs = twoRuns();
        const std::vector whole{playBatch(runs[0].stage, runs[0].batch), playBatch(runs[1].stage, runs[1].batch)};
        for (const int threads : {1, 5})
            QVERIFY(playRuns(runs, {.threads = threads}) == whole);
    }

    void aCanceledRunHasReportedItsFirstGames() {
        // So many that one thread cannot finish them while the other is held up with the first.
        constexpr int games = 100'000;
        std::vector<BotRun> runs = twoRuns();
        runs[0].batch.count = games - runs[1].batch.count;
        Tally reported;
        std::atomic_int64_t gamesLeft = games;
        const RunOptions options{
            .threads = 2,
            .keepGoing = [&] { return gamesLeft > games - 15; },
            .progress = [&](std::int64_t played, std::int64_t all) { gamesLeft = all - played; },
            .played = [&](std::size_t run, const Tally& part) { reported += run == 0 ? part : Tally(); }};
        QVERIFY(!playRuns(runs, options));
        QVERIFY(reported.games > 0);
        QVERIFY(reported == playBatch(runs[0].stage, {Skill::Novice, 4, 7, reported.games}));
    }

    void aRateNamesItsTimeouts() {
        Tally tally{.games = 20, .clears = 8};
        QCOMPARE(rateText(tally), "40%");
        QCOMPARE(timeoutText({tally, tally, tally}), "");
        tally.timeouts = 7;
        QCOMPARE(rateText(tally), "40% (35% timed out)");
        QVERIFY(timeoutText({Tally(), tally, Tally()}).endsWith("nor lost: regular bot 35%."));
        QCOMPARE(rateText({.games = 3, .timeouts = 3}), "timed out");
    }

    void nearlyAlwaysIsNotAlways() {
        QCOMPARE(percentText(0.998), "99%");
        QCOMPARE(percentText(0.002), "1%");
        QCOMPARE(percentText(1), "100%");
        QCOMPARE(intervalText({.games = 263, .clears = 81}), "25–37%");
    }
};

MW_TEST_SUITE(BotRunsTest)

} // namespace mw::test

#include "bot_runs_test.moc"
