#include "engine/formats/replay_file.h"
#include "engine/run/run.h"
#include "engine/run/simulate.h"
#include "engine/sim/together.h"
#include "engine/sim/versus.h"
#include "tests/support/memory_records.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class TogetherTest : public QObject {
    Q_OBJECT

    using enum Direction;

    /// Two players, of whom the first faces left and the second right.
    struct Pair : TrialGame {
        explicit Pair(const Level& level) : TrialGame(level) { state = newGame(stage, 1, Countdown::Skip, 2); }

        /// The ticks until the event; -1 if a minute was not enough.
        Ticks until(Event event, Direction first = None, Direction second = None) {
            for (Ticks ticks = 1; ticks <= 60 * ticksPerSecond; ++ticks)
                if (step(stage, state, {.seats = {first, second, None, None}}).has(event))
                    return ticks;
            return -1;
        }

        Player& seat(int index) { return state.players()[index]; }
    };

    static GameSetup setupFor(const Level& level, int players, Seed seed = 1) {
        return {.course = *Course::from(Campaign::of(level)),
                .seed = seed,
                .countdown = Countdown::Skip,
                .players = players};
    }

    /// Empty if the tick broke no rule.
    static QString brokenRule(const Stage& stage, const GameState& before, const GameState& after, Events events) {
        if (std::ranges::all_of(after.players(), &Player::isDown))
            return "all are in bubbles";
        if (after.lives < before.lives && before.phase != Phase::Dying && !events.has(Event::TimeUp))
            return "a life went without a death";
        const bool isOneUp = std::ranges::count(after.players(), false, &Player::isDown) == 1;
        if (events.has(Event::Caught) && !events.has(Event::TimeUp) && !isOneUp)
            return "a life is lost with a partner up";
        if (after.score < before.score)
            return "points were lost";
        if (before.phase != Phase::Play || after.phase != Phase::Play)
            return {};
        for (int seat = 0; seat < after.playerCount; ++seat) {
            const Player& was = before.playerSlots[seat];
            const Player& is = after.playerSlots[seat];
            const Square& from = stage.board->square(was.tile);
            if (is.downFor > longestBubbleTicks + 1)
                return "someone sat idle";
            if (!canWalk(Walker::Player, stage.board->square(is.tile).tile))
                return "a player is in a wall";
            if (was.isDown() && is.isDown() && is.deeds != was.deeds)
                return "a bubble did something";
            const bool walked =
                is.tile == was.tile || is.tile == from.twin || std::ranges::any_of(allDirections, [&](Direction way) {
                    return from.playerExits.has(way) && from.neighbor(way) == is.tile;
                });
            if (!walked && !events.has(Event::Rescued))
                return "a player jumped";
        }
        return {};
    }

private slots:
    void theyShareDotsAndKeysAndPassThroughEachOther() {
        Pair game(oneLane("a.  P  A."));
        QVERIFY(game.until(Event::Cleared, Left, Right) > 0);
        QCOMPARE(game.state.score, 20);
        QVERIFY(game.seat(0).deeds.dots == 1 && game.seat(1).deeds.dots == 1);

        Pair crossing(oneLane(".    P    ."));
        crossing.put(crossing.seat(0), {8, 1}, Left);
        crossing.put(crossing.seat(1), {4, 1}, Right);
        QVERIFY(crossing.until(Event::Cleared) > 0);
    }

    void aGhostIsAfterTheNearestWhoIsUp() {
        Pair game(tuned(twoLanes(".     P        ."), {{Column::Waves, {0}}}));
        game.put(game.seat(1), {3, 1}, Up);
        QVERIFY(game.target() == Cell(3, 1));
        Events events;
        QVERIFY(putInBubble(game.board(), game.state, game.seat(1), events));
        QVERIFY(game.target() == Cell(7, 1));
        QVERIFY(!putInBubble(game.board(), game.state, game.seat(0), events));
    }

    void aPartnersTouchPopsABubble() {
        Pair game(oneLane(".         P         ", {ghostOn({20, 1})}));
        game.put(game.seat(0), {2, 1}, Up);
        QVERIFY(game.until(Event::Bubbled) > 0);
        QVERIFY(game.seat(1).isDown() && game.state.phase == Phase::Play);
        QVERIFY(QByteArray::fromStdString(stateJson(game.stage, game.state)).contains(R"("down": true}])"));
        game.ghost().status = GhostStatus::Gone;
        const Ticks waited = game.until(Event::Rescued, Right);
        QVERIFY(waited > 0 && waited < bubbleRestTicks);
        QVERIFY(!game.seat(1).isDown() && game.seat(1).shieldLeft > 0 && game.seat(1).tile == game.seat(0).tile);
        QVERIFY(game.seat(0).deeds.rescues == 1 && game.seat(1).deeds.falls == 1 && game.state.lives == 3);
    }

    void aBubbleDriftsToAPartnerHoweverFar() {
        Pair game(oneLane(". P" + std::string(240, ' ')));
        game.put(game.seat(0), {3, 1}, Up);
        game.put(game.seat(1), {243, 1}, Up);
        Events events;
        putInBubble(game.board(), game.state, game.seat(1), events);
        const Ticks waited = game.until(Event::Rescued, None, Right);
        QVERIFY(waited > bubbleRestTicks && waited <= longestBubbleTicks);
    }

    void aLifeIsLostOnlyWhenAllAreDown() {
        Pair game(oneLane(".P         ", {ghostOn({11, 1})}));
        game.put(game.seat(0), {2, 1}, Up);
        QVERIFY(game.until(Event::Bubbled) > 0);
        QVERIFY(game.until(Event::Caught) > 0);
        QVERIFY(game.until(Event::PlayStarted, Up, Up) > 0);
        QVERIFY(game.state.lives == 2 && !game.seat(1).isDown());
    }

    void nobodyIsLeftBehindAnArrowOrAShutter() {
        for (const std::string lane : {".     P >  ", ".w    PW   "}) {
            Pair game(oneLane(lane));
            game.put(game.seat(0), {3, 1}, Up);
            game.put(game.seat(1), {11, 1}, Up);
            game.state.signalsOn = SignalSet().with(Signal::A);
            QVERIFY(game.until(Event::Bubbled) > 0);
            QVERIFY(game.until(Event::Rescued) > 0);
            QCOMPARE(game.cellOf(game.seat(1)).x, 3);
        }
    }

    void ifAllAreStrandedTheyBeginAgainWithNoLifeLost() {
        Pair game(oneLane(".     P >  "));
        QVERIFY(game.until(Event::Rescued, Right, Right) > 0);
        QVERIFY(game.cellOf(game.seat(0)).x == 7 && game.cellOf(game.seat(1)).x == 7 && game.state.lives == 3);
    }

    void oneAtTheExitClearsItForAll() {
        Level level = oneLane("        P E");
        level.rules.overrides[Option::Goal] = static_cast<int>(GoalKind::Exit);
        QVERIFY(Pair(level).until(Event::Cleared) > 0);
    }

    void aRunOfBotsClearsWinsNoMedalAndIsKept() {
        MemoryRecords records;
        const RunSpec spec{.game = setupFor(housedRing(), 2), .bots = {Skill::Expert, Skill::Regular}};
        Run run(spec, &records);
        while (!hasEnded(run.state()) && run.state().tick < 20'000)
            run.tick({});
        QVERIFY(run.result().isCleared && run.result().deeds[0].dots > 5 && run.result().deeds[1].dots > 5);
        QCOMPARE(records.recordOf(spec.campaign(), 1).medals.count(), 0);

        std::vector<Direction> moves;
        for (const Input& input : run.timeline().inputs())
            moves.insert(moves.end(), input.seats.begin(), input.seats.begin() + 2);
        QVERIFY(Run(spec, run.progress(), moves, &records).state() == run.state());
    }

    void botsPlayBothRolesInVersus() {
        RunSpec spec{
            .game = setupFor(generateLevel(5), 1), .kind = RunKind::Versus, .bots = {Skill::Regular, Skill::Expert}};
        spec.game.versus = VersusSetup{2, 4000};
        Run run(spec);
        bool hasCaught = false;
        while (!run.isOver() && run.state().tick < 60'000)
            hasCaught |= run.tick({}).has(Event::Caught) && run.state().versus.catcher >= 0;
        QVERIFY(run.state().versus.winner >= 0 && hasCaught);
    }

    void randomGamesBreakNoRuleAndEveryReplayHolds() {
        int rescues = 0;
        int deaths = 0;
        for (Seed seed = 0; seed < 48; ++seed) {
            const Level level = seed % 4 == 0   ? randomPlayableLevel(seed)
                                : seed % 4 == 1 ? randomLevelWithPieces(seed)
                                                : randomFormat3Level(seed / 2);
            if (hasErrors(validate(level)))
                continue;
            Timeline timeline(setupFor(level, 2 + static_cast<int>(seed % 3), seed));
            Random random(seed);
            Input input;
            while (timeline.length() < 3000) {
                if (random.below(4) == 0)
                    input.seats[random.below(timeline.setup().players)] = static_cast<Direction>(random.below(5));
                const GameState before = timeline.game().state();
                const Events events = timeline.play(input);
                const QString broken = events.has(Event::RoundStarted) ? ""
                                                                       : brokenRule(timeline.game().stage(), before,
                                                                                    timeline.game().state(), events);
                if (!broken.isEmpty())
                    QFAIL(qPrintable(QString("seed %1, tick %2: %3").arg(seed).arg(before.tick).arg(broken)));
                rescues += events.has(Event::Rescued) ? 1 : 0;
                deaths += events.has(Event::Caught) ? 1 : 0;
            }
            const Playback playback = playBack(*readReplay(*writeReplay(recordOf(timeline))));
            QVERIFY(!playback.divergesAt);
            QVERIFY(playback.timeline.gameAt(timeline.length()).state() == timeline.game().state());
        }
        QVERIFY(rescues > 50 && deaths > 20);
    }
};

MW_TEST_SUITE(TogetherTest)

} // namespace mw::test

#include "together_test.moc"
