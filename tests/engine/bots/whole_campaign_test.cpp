#include "engine/bots/scheduler/bot_runs.h"
#include "engine/formats/load.h"
#include "engine/run/run.h"
#include "engine/words/bot_words.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class WholeCampaignTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Course> courseOf(std::vector<Level> levels) {
        return *Course::ofRecording(withFirstLives({.name = "Test", .levels = std::move(levels)}));
    }
    static Tally played(std::vector<Level> levels) {
        return playCampaignBatch(*courseOf(std::move(levels)), {Skill::Expert, 1, 0, 2});
    }
    static Level with(Level level, Option option, int value) {
        level.rules.overrides[option] = value;
        return level;
    }

    /// Scores 20 and costs exactly one life: an arrow shuts the way back from either dot, so the clock must run out.
    static Level toll() {
        return tuned(levelFromRows({"#######", "#.<P>.#", "#######"}, {}), {{Column::TimeLimitSeconds, {1000}}});
    }

private slots:
    void livesCarryOverAndAContinueFillsThem() {
        QCOMPARE(played({toll(), toll()}).clearRate(), 1.0);
        QCOMPARE(played({toll(), toll()}).meanDeaths(), 2.0);
        // The third maze takes the last life. The continue's three lives then last until the fifth.
        const Tally four = played({toll(), toll(), toll(), toll()});
        QCOMPARE(four.clears, 0);
        QCOMPARE(four.medianContinues().value_or(-1), 1);
        QCOMPARE(played(std::vector(5, toll())).medianContinues().value_or(-1), 2);
    }

    void theScoreCarriesOverToAnExtraLife() {
        QCOMPARE(played(std::vector(3, with(toll(), Option::ExtraLifeAt, 40))).clearRate(), 1.0);
        QCOMPARE(played(std::vector(3, with(toll(), Option::ExtraLifeAt, 60))).clearRate(), 0.0);
    }

    void onlyTheFirstLevelsLivesCount() {
        const Level frail = with(toll(), Option::Lives, 1);
        QVERIFY(played({toll(), frail, frail}) == played({toll(), toll(), toll()}));
        QCOMPARE(problemKeys(validateInCampaign(frail, toll())), "lives-unused");
        QCOMPARE(problemKeys(validateInCampaign(frail, frail)), "");
        QCOMPARE(problemKeys(validateInCampaign(toll(), frail)), "");
    }

    void aPersonsContinueGivesTheSameLivesButRelease2sRetryStaysAsItWas() {
        const auto course = *Course::from({"Test", {toll(), with(toll(), Option::Lives, 1)}});
        const auto livesAfterContinue = [&](Difficulty difficulty) {
            return Run({{course}, RunKind::Course, difficulty}, {.leg = 1, .legRound = 2}, {}, nullptr).state().lives;
        };
        QCOMPARE(livesAfterContinue(Difficulty::Normal), 3);
        QCOMPARE(livesAfterContinue(Difficulty::Unscored), 1);
    }

    void aBotGivesUpAfterItsLastContinue() {
        const Tally tally = played({with(toll(), Option::Lives, 1), toll()});
        QCOMPARE(tally.meanDeaths(), mostContinues + 1.0);
        QVERIFY(!tally.medianContinues());
        QCOMPARE(finishText(Skill::Expert, tally), "The expert bot never finishes, even with 99 continues.");
    }

    void theFirstTryAtOneMazeIsThatMazesGameOnAnyThreads() {
        const auto course = courseOf({loadFile(builtInCampaignPath)->levels.front().level});
        const BotRun run{course->stageFor(1), {Skill::Novice, 4, 0, 35}, course};
        const Tally whole = playCampaignBatch(*course, run.batch);
        QCOMPARE(whole.clears, playBatch(run.stage, run.batch).clears);
        QVERIFY(whole.clears < whole.games);
        for (const int threads : {1, 3})
            QVERIFY(playRuns({run}, {.threads = threads})->front() == whole);
        int asked = 0;
        QVERIFY(!playRuns({run}, {.threads = 1, .keepGoing = [&] { return ++asked < 50; }}));
    }

    void theMedianCountsTheGamesThatNeverFinished() {
        Tally tally{.games = 10, .clears = 2, .finishes = {{0, 2}, {3, 3}, {8, 1}}};
        QCOMPARE(finishText(Skill::Novice, tally),
                 "The novice bot usually needs 3 continues, but none in 20% of games.");
        tally.games = 13;
        QCOMPARE(finishText(Skill::Novice, tally), "The novice bot usually does not finish, even with 99 continues.");
    }
};

MW_TEST_SUITE(WholeCampaignTest)

} // namespace mw::test

#include "whole_campaign_test.moc"
