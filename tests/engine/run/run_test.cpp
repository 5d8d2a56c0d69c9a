#include "engine/run/run.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/memory_records.h"
#include "tests/support/suite.h"

namespace mw::test {

class RunTest : public QObject {
    Q_OBJECT

    using Cards = std::vector<Card>;
    static constexpr Ticks dawdle = 60;

    /// Holding right clears it. Standing still runs out the clock. Its proof dawdles first.
    static Level hall(Round round) {
        Level level = LevelText::read("format: 2\nmaze: |\n  #######\n  #P....#\n  #######\nghosts: []\n"
                                      "table: [{round: 1, time_limit_seconds: 3}]\n")
                          ->level();
        Run author({{*Course::from(Campaign::of(level)), round, 1, Countdown::Skip}, RunKind::Playtest});
        while (author.state().phase != Phase::Cleared)
            author.tick({author.state().tick < dawdle ? Direction::None : Direction::Right});
        level.proof = proofText(level, proofsPlayedIn(author.timeline()).at(0).proof);
        return level;
    }

    static RunSpec halls(Round firstRound = 1, Difficulty difficulty = Difficulty::Normal) {
        return {{*Course::from({"Halls", {hall(1), hall(2), hall(3)}}), firstRound}, RunKind::Course, difficulty};
    }

    /// Passes each card, until `last` is due.
    static Cards playUntil(Run& run, Card last, Direction held = Direction::Right) {
        Cards cards;
        while (cards.empty() || cards.back() != last) {
            if (!cards.empty())
                run.passCard();
            while (!run.dueCard())
                run.tick({held});
            cards.push_back(*run.dueCard());
            if (cards.back() == Card::GameOver || cards.size() > 30)
                break;
        }
        return cards;
    }

private slots:
    void theCardsComeInOrderAndTheEndingOnce() {
        using enum Card;
        Run run(halls());
        QCOMPARE(playUntil(run, Ending), (Cards{Maze, Tally, Maze, Tally, Maze, Tally, Ending}));
        run.passCard();
        const Cards later = playUntil(run, Ending);
        QCOMPARE(std::ranges::count(later, Maze) + std::ranges::count(later, Tally), std::ssize(later));
    }

    void onlyWhoClearedEveryMazeGetsTheEnding() {
        using enum Card;
        Run run(halls(3));
        QCOMPARE(playUntil(run, Ending), (Cards{Maze, Tally, LastMaze, Maze, Tally, Maze, Tally, Ending}));
    }

    void aContinueStartsTheMazeAgainAndIsCounted() {
        Run run(halls());
        playUntil(run, Card::Tally);
        run.passCard();
        QCOMPARE(playUntil(run, Card::GameOver, Direction::None), (Cards{Card::Maze, Card::GameOver}));
        run.passCard();
        QVERIFY(run.dueCard() == Card::GameOver && run.canContinue() && !run.isFinished() && run.state().score > 0);

        Run next = run.continued(5);
        QVERIFY(next.state().round == 2 && next.state().score == 0 && next.state().lives == 3);
        QCOMPARE(playUntil(next, Card::Ending).back(), Card::Ending);
        QCOMPARE(next.progress().continues, 1);
        QCOMPARE(next.total().deaths, 3);
        QCOMPARE(next.total().score, 120);
    }

    void retryingAClearedMazeCountsItOnce() {
        Run run(halls());
        playUntil(run, Card::Tally);
        Run next = run.continued(5);
        QVERIFY(next.progress().cleared.empty());
    }

    void aLevelAloneEndsWithItsLastLife() {
        Run run(RunSpec{{*Course::from(Campaign::of(hall(1)))}});
        playUntil(run, Card::GameOver, Direction::None);
        QVERIFY(run.isFinished());
    }

    void whatAClearWins_data() {
        QTest::addColumn<Difficulty>("difficulty");
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("medals");
        QTest::addColumn<bool>("isTimed");
        QTest::newRow("normal") << Difficulty::Normal << 100 << 3 << true;
        QTest::newRow("faster") << Difficulty::Normal << 150 << 3 << true;
        QTest::newRow("slowed") << Difficulty::Normal << 90 << 2 << false;
        QTest::newRow("hard") << Difficulty::Hard << 100 << 3 << false;
        QTest::newRow("relaxed") << Difficulty::Relaxed << 100 << 1 << false;
        QTest::newRow("release 2's relaxed") << Difficulty::Unscored << 100 << 3 << true;
    }
    void whatAClearWins() {
        QFETCH(Difficulty, difficulty);
        QFETCH(int, speed);
        MemoryRecords records;
        Run run(halls(1, difficulty), &records);
        run.setSpeedPercent(speed);
        playUntil(run, Card::Tally);
        const MazeRecord record = records.recordOf(run.spec().campaign(), 1);
        QTEST(record.medals.count(), "medals");
        QTEST(record.best.has_value(), "isTimed");
        QVERIFY(run.outcome().won == record.medals && run.outcome().isBest == record.best.has_value());
    }

    void slowingOneMazeDoesNotSpoilTheNext() {
        MemoryRecords records;
        Run run(halls(), &records);
        run.setSpeedPercent(50);
        playUntil(run, Card::Tally);
        run.passCard();
        run.setSpeedPercent(100);
        playUntil(run, Card::Tally);
        QVERIFY(run.outcome().earned.fast);
        QCOMPARE(run.progress().speedPercent, 50);
    }

    void aMedalIsWonOnceAndALaterLapIsNotTimed() {
        MemoryRecords records;
        Run run(halls(), &records);
        playUntil(run, Card::Ending);
        run.passCard();
        playUntil(run, Card::Tally);
        QVERIFY(run.outcome().earned == Medals({true, true, false}));
        QVERIFY(run.outcome().won.count() == 0 && !run.outcome().isBest);
    }

    void theLensCostsTheMedalsAfterAContinueToo() {
        MemoryRecords records;
        Run run(halls(1, Difficulty::Relaxed), &records);
        run.forfeit();
        Run next = run.continued(5);
        playUntil(next, Card::Tally);
        QCOMPARE(records.recordOf(next.spec().campaign(), 1).medals.count(), 0);
    }

    void theAuthorStillRacesAfterAContinueThatChangesTheLives() {
        Level first = hall(1);
        first.rules.overrides[Option::Lives] = 5;
        Run run(RunSpec{{*Course::from({"Halls", {first, hall(2)}})}}, {.leg = 1, .legRound = 2}, {}, nullptr);
        QCOMPARE(run.state().lives, 5);
        QVERIFY(run.raceAgainst(Rival::Author));
    }

    void theGapIsTheLeadOverTheRival() {
        Run run(halls());
        run.setRival(Rival::Author);
        playUntil(run, Card::Tally);
        QCOMPARE(run.race()->gap().value, run.result().time - run.race()->finish().value);
        QCOMPARE(run.race()->gap().value, -dawdle);

        Run idle(halls());
        idle.setRival(Rival::Author);
        while (idle.result().time < 2 * dawdle)
            idle.tick({});
        QVERIFY(idle.race()->gap().value > dawdle / 2 && idle.race()->gap().value < dawdle);
    }
};

MW_TEST_SUITE(RunTest)

} // namespace mw::test

#include "run_test.moc"
