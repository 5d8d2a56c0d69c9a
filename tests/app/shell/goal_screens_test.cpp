#include "app/play/hud.h"
#include "app/play/lens.h"
#include "app/shell/run/run_cards.h"
#include "app/shell/store/profile.h"
#include "app/web/player/page_store.h"
#include "app/web/player/sprite_keys.h"
#include "engine/render/game_scene.h"
#include "engine/text_edit/level_text.h"
#include "engine/words/goal_words.h"
#include "engine/words/novelties.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QLabel>

#include <memory>

namespace mw {

/// What the HUD, the cards, the medals, the race and the lens make of each goal.
class GoalScreensTest : public QObject {
    Q_OBJECT

    /// The player starts off to the left. Three seconds is a time limit that every goal can use.
    static Level lane(const QByteArray& tiles, const QByteArray& rules, const QByteArray& ghosts = "[]") {
        const QByteArray wall(tiles.size() + 2, '#');
        return LevelText::read("format: 3\nmaze: |\n  " + wall + "\n  #" + tiles + "#\n  " + wall + "\nrules: {" +
                               rules + "}\nghosts: " + ghosts + "\ntable: [{round: 1, time_limit_seconds: 3}]\n")
            ->level();
    }

    static RunSpec specOf(const Level& level, Difficulty difficulty = Difficulty::Normal) {
        return {{*Course::from(Campaign::of(level)), 1, 1, Countdown::Skip}, RunKind::Course, difficulty};
    }

    /// Stands still for a while, and then holds right until the round ends.
    static void play(Run& run, Ticks dawdle = 0) {
        while (run.state().phase != Phase::Cleared && !run.isOver())
            run.tick({run.state().tick < dawdle ? Direction::None : Direction::Right});
    }

    static Level proven(Level level, Ticks dawdle) {
        Run author(specOf(level));
        play(author, dawdle);
        level.proof = proofText(level, proofsPlayedIn(author.timeline()).at(0).proof);
        return level;
    }

    static QString goalOn(const Run& run) {
        const TaskWords words = wordsOf(gaugeOf(run.stage(), run.state()));
        return words.title + ": " + words.figure;
    }

    /// Deletes the card.
    static QString textOf(QWidget* shown) {
        const std::unique_ptr<QWidget> card(shown);
        QStringList lines;
        for (const QLabel* label : card->findChildren<QLabel*>())
            lines << label->text();
        return lines.join('\n');
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void eachGoalIsToldBeforeDuringAndAfter_data() {
        QTest::addColumn<QByteArray>("tiles");
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("atStart");
        QTest::addColumn<QString>("atEnd");
        QTest::addColumn<QString>("cheer");
        const auto row = [](const char* tiles, const char* rules) -> QTestData& {
            return QTest::newRow(rules) << QByteArray(tiles) << QByteArray(rules);
        };
        row("P...", "goal: dots") << "Eat every dot: 3 left" << "Eat every dot: 0 left" << "Maze cleared!";
        row("P...E.", "goal: exit") << "Reach the exit: 4 to go" << "Reach the exit: 0 to go" << "You got out!";
        row("P.aAE", "goal: exit, lives: 1")
            << "Reach the exit: 4 to go" << "Reach the exit: 0 to go" << "You got out!";
        row("P..E", "goal: dots_then_exit")
            << "Dots, then the exit: 2 left" << "Reach the exit: 0 to go" << "You got out!";
        row("P...", "goal: survive") << "Survive: 0 of 3 s" << "Survive: 3 of 3 s" << "You survived!";
        row(".P...", "goal: score, goal_points: 20")
            << "Reach the score: 0 of 20" << "Reach the score: 30 of 20" << "Score reached!";
    }
    void eachGoalIsToldBeforeDuringAndAfter() {
        QFETCH(QByteArray, tiles);
        QFETCH(QByteArray, rules);
        QFETCH(QString, cheer);
        const Profile profile;
        Run run(specOf(lane(tiles, rules)));
        QTEST(goalOn(run), "atStart");
        QVERIFY(textOf(mazeCard(run, profile)).contains(goalOn(run).section(':', 0, 0)));
        play(run);
        QTEST(goalOn(run), "atEnd");
        QVERIFY(textOf(tallyCard(run, profile)).contains(cheer));
        run.seek(0);
        QTEST(goalOn(run), "atStart");
    }

    void aScoreClockKillsUntilThePointsAreReached() {
        Run run(specOf(lane("P...", "goal: score, goal_points: 20")));
        QVERIFY(!doesClockWin(run.stage(), run.state()));
        while (run.state().score < 20)
            run.tick({Direction::Right});
        QVERIFY(doesClockWin(run.stage(), run.state()));
    }

    void tooFewPointsSaysSo() {
        Run run(specOf(lane("P...", "goal: score, goal_points: 500")));
        play(run);
        QCOMPARE(BannerText::of(run.stage(), run.state()).headline, "Too few points");
        const QString card = textOf(gameOverCard(run, Profile(), GameScene()));
        QVERIFY2(card.contains("Too few points") && card.contains("30 of 500"), qPrintable(card));
    }

    void whereEveryClearTakesAsLongTheStarIsForTheScore() {
        const Level level = proven(lane("P" + QByteArray(60, '.'), "goal: survive"), 90);
        const Mark author = markToBeat(level, 1).value();
        QVERIFY(author.isScore && author.value > 0);
        Mark best;
        for (const Ticks dawdle : {120, 90, 0, 60}) {
            Profile profile;
            Run run(specOf(level), &profile);
            run.setRival(Rival::Author);
            play(run, dawdle);
            QCOMPARE(run.outcome().earned.fast, dawdle < 90);
            QCOMPARE(run.outcome().isBest, dawdle != 60);
            QCOMPARE(run.race()->gap().value, run.state().score - author.value);
            QCOMPARE(Reading::allOf(run).back().caption, dawdle < 90 ? "Ahead" : dawdle > 90 ? "Behind" : "Gap");
            QVERIFY(textOf(tallyCard(run, profile)).contains(dawdle < 90 ? "over the score" : "under the score"));
            best = dawdle == 0 ? run.mark() : best;
        }
        Profile profile;
        QVERIFY(profile.recordOf(Campaign::of(level), 1).best == best);
        QVERIFY(Run(specOf(level), &profile).raceAgainst(Rival::Best).value().finish() == best);
    }

    void aLaterMazeShowsItsOwnScoreBesideTheOneToBeat() {
        Level level = proven(lane("P" + QByteArray(30, '.'), "goal: score, goal_points: 50"), 90);
        level.firstRound = TableRound(1);
        Profile profile;
        Run run({{*Course::from({.levels = {level, level}}), 1, 1, Countdown::Skip}}, &profile);
        QCOMPARE(Reading::allOf(run).at(0).caption, "To beat");
        while (run.state().round == 1 || run.result().score == 0)
            run.tick({Direction::Right});
        const Reading own = Reading::allOf(run).at(0);
        QCOMPARE(own.caption + ' ' + own.text, "This maze 10");
    }

    void withNothingToEatThereIsNoScoreToBeat() { QVERIFY(!offersStar(proven(lane("P   ", "goal: survive"), 0), 1)); }

    void theRaceToAnExitGoesByTheRivalsRoute() {
        const Level level = proven(lane("P      E", "goal: exit"), 40);
        for (const Ticks dawdle : {0, 40, 70}) {
            Run run(specOf(level));
            run.setRival(Rival::Author);
            while (run.state().tick < dawdle + 25)
                run.tick({run.state().tick < dawdle ? Direction::None : Direction::Right});
            QCOMPARE(run.race()->gap().value, dawdle - 40);
            play(run);
            QCOMPARE(run.race()->gap().value, dawdle - 40);
            const Reading gap = Reading::allOf(run).back();
            QCOMPARE(gap.caption + gap.text, dawdle == 0 ? "Ahead−0.6 s" : dawdle == 40 ? "Gap0.0 s" : "Behind+0.5 s");
        }
    }

    void relaxedGivesMoreTimeToScoreAndNoMoreToSurvive() {
        const auto relaxedLimit = [](const QByteArray& rules) {
            return Run(specOf(lane("P...", rules), Difficulty::Relaxed)).stage().tuning.timeLimit;
        };
        QCOMPARE(relaxedLimit("goal: survive"), 3 * ticksPerSecond);
        QCOMPARE(relaxedLimit("goal: score, goal_points: 20"), 3 * ticksPerSecond * 3 / 2);
        const Run run(specOf(lane("P...", "goal: score, goal_points: 20"), Difficulty::Relaxed));
        QVERIFY(textOf(mazeCard(run, Profile())).contains("in 4.5 s"));
    }

    void aKeptRunGoesOnWithItsSignalsComboAndClock() {
        const RunSpec spec{{*Course::from(
            Campaign::of(lane("P.w" + QByteArray(30, '.') + "A", "goal: score, goal_points: 50, combo: true")))}};
        PageRecords records(spec.campaign());
        Run run(spec, &records);
        while (run.state().combo.multiplier() < 2)
            run.tick({Direction::Right});
        const Run kept = runOfKeptText(keptRunText(run), spec.game.course, records).value();
        QVERIFY(kept.state() == run.state());
        QVERIFY(lampsOf(kept.stage(), kept.state()).at(0).isOn);
        QCOMPARE(Reading::allOf(kept).back().text, "×2");
    }

    void everyNoveltyAndLampHasAPictureThatThePageCarries() {
        const Campaign campaign =
            Campaign::of(lane("P.wWB.E    ", "goal: exit, light: 4, combo: true, pulse: {B: 2}",
                              "[{personality: hunter, start: [10, 1], chase: if sees then player else self}]"));
        const Run run(specOf(campaign.levels.front()));
        std::vector<Sprite> shown{std::get<Sprite>(goalLessonOf(campaign, 1).picture)};
        QStringList titles;
        for (const Novelty& novelty : noveltiesOf(campaign, 1, 1)) {
            if (const auto* sprite = std::get_if<Sprite>(&novelty.picture)) {
                titles << novelty.title;
                shown.push_back(*sprite);
            }
        }
        QCOMPARE(titles.join(", "), "Switches, Shutters, Pulses, Watchful ghosts, Lantern, Combo");
        for (const SignalLamp& lamp : lampsOf(run.stage(), run.state()))
            shown.push_back(lamp.sprite);
        QCOMPARE(shown.size(), 9U);
        for (const Sprite& sprite : shown)
            QCOMPARE(std::ranges::count(spritesOf(campaign), spriteKey(sprite), spriteKey), 1);
    }

    void theLensTellsWhatAGhostSeesAndWhichBranchItTakes() {
        Run run(specOf(lane("P" + QByteArray(20, '.'), "goal: dots",
                            "[{personality: hunter, start: [12, 1], facing: left, sight: 3, patrol: [[1, 1], [20, 1]], "
                            "chase: if sees then player else patrol}]")));
        QVERIFY(lensCaptionOf(run, 0).endsWith("never saw you"));
        QCOMPARE(lensRuleOf(run, defaultTheme(), 0).branch(), "patrol");
        while (!run.tick({}).has(Event::Spotted))
            QVERIFY(!run.isOver());
        QVERIFY(lensCaptionOf(run, 0).endsWith("sees you"));
        QCOMPARE(lensRuleOf(run, defaultTheme(), 0).branch(), "player");
    }

    void aHuntCountsItsGhostsAndTheLensCallsThemGone() {
        Run run(specOf(lane("Po" + QByteArray(40, '.'), "goal: ghosts",
                            "[{personality: hunter, start: [5, 1]}, {personality: hunter, start: [40, 1]}]")));
        while (run.state().ghostSlots[0].status != GhostStatus::Gone && !run.isOver())
            run.tick({Direction::Right});
        QCOMPARE(goalOn(run), "Eat every ghost: 1 of 2");
        QVERIFY(lensCaptionOf(run, 0).endsWith("gone"));
    }
};

MW_TEST_SUITE(GoalScreensTest)

} // namespace mw

#include "goal_screens_test.moc"
