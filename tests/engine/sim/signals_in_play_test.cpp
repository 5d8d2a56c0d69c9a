#include "engine/formats/carriers.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/level_writer.h"
#include "engine/level/level.h"
#include "engine/level/reach.h"
#include "engine/sim/targets.h"
#include "engine/sim/view.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

/// Switches, shutters, pulses and ghosts that notice.
class SignalsInPlayTest : public QObject {
    Q_OBJECT

    using enum Direction;

    static Level pulsed(Level level, Signal signal, int seconds) {
        level.rules.pulse[signal] = seconds * thousandths;
        return level;
    }

    static GhostSpec looking(Cell start, Direction facing, int sight) {
        GhostSpec ghost = ghostOn(start, facing);
        ghost.chase = ghost.scatter = "if sees then player else corner";
        ghost.sight = sight;
        return ghost;
    }

private slots:
    void aSwitchFlipsAtEachEntryOfThePlayerAlone() {
        TrialGame game(oneLane(".P w  W w ", {ghostOn({10, 1})}));
        game.invulnerable = true;
        game.run(120, Right);
        QCOMPARE(game.cellOf(game.state.player()).x, 6);
        QCOMPARE(game.count(Event::SignalFlipped), 1);
        QVERIFY(game.reach(Event::Cleared, Left));
        QVERIFY(game.state.signalsOn.empty());
    }

    void thePlayerCannotTurnBackIntoAGateThatJustShut() {
        TrialGame game(oneLane(".PWw  "));
        QVERIFY(game.reach(Event::SignalFlipped, Right));
        game.run(60, Left);
        QCOMPARE(game.cellOf(game.state.player()).x, 4);
        game.run(30, Right);
        QCOMPARE(game.cellOf(game.state.player()).x, 6);
    }

    void aPulseKeepsTheLifesTimeAndNobodyIsStuckInAGate() {
        TrialGame game(pulsed(oneLane(".PX"), Signal::B, 2));
        QCOMPARE(ticksUntilPulse(game.stage.rules, game.state, Signal::B), 120);
        QCOMPARE(game.ticksUntil([&] { return game.state.signalsOn.has(Signal::B); }, Right), 120);
        QCOMPARE(game.cellOf(game.state.player()).x, 3);
        game.run(12, Left);
        QVERIFY(game.cellOf(game.state.player()).x < 3);
    }

    void aDeathTurnsSignalsOffOnlyWhereGatesCanShut() {
        for (const std::string lane : {"W.Pa ", "A.Pa "}) {
            TrialGame game(tuned(oneLane(lane), {{Column::TimeLimitSeconds, {2000}}}));
            QVERIFY(game.reach(Event::KeyTaken, Right));
            QVERIFY(game.reach(Event::PlayStarted));
            QCOMPARE(game.state.signalsOn.has(Signal::A), lane.front() == 'A');
        }
    }

    void aGhostSeesStraightAheadUpToWhatItCannotEnter_data() {
        QTest::addColumn<bool>("isSeen");
        QTest::newRow("     P.") << true;
        QTest::newRow("      P.") << false;
        QTest::newRow("  =W P.w") << true;
        QTest::newRow("  A  P.a") << false;
        QTest::newRow("  <  P.") << false;
        QTest::newRow("  >  P.") << true;
        QTest::newRow("  1  P.1") << false;
        QTest::newRow("  #  P.") << false;
    }

    void aGhostSeesStraightAheadUpToWhatItCannotEnter() {
        QFETCH(bool, isSeen);
        TrialGame game(oneLane(QTest::currentDataTag(), {looking({1, 1}, Right, 5)}));
        QCOMPARE(sees(game.board(), game.state, 0), isSeen);
        game.ghost().facing = Left;
        QVERIFY(!sees(game.board(), game.state, 0));
    }

    void aSentryGivesChaseAndGoesBackToItsPatrol() {
        GhostSpec sentry = ghostOn({1, 1}, Right);
        sentry.patrol = {{9, 1}, {1, 1}};
        sentry.chase = "if seconds_unseen < 2 then player else patrol";
        TrialGame game(levelFromRows(
            {"###########", "#         #", "# ####### #", "#         #", "###########", "#P.########"}, {sentry}));
        QCOMPARE(sensesOf(game.board(), game.state, 0).secondsUnseen, neverSeenSeconds);
        QVERIFY(game.mode() == GhostMode::Scatter && game.target() == Cell(9, 1));
        game.put(game.state.player(), {6, 1}, Up);
        QVERIFY(game.reach(Event::Spotted));
        game.put(game.state.player(), {1, 5}, Up);
        QCOMPARE(game.ticksUntil([&] { return game.target() != Cell(1, 5); }), 120);
        QVERIFY(game.target().y == 1);
    }

    void theNewWordsCountOnlyUnderFormat3() {
        const Level level = oneLane("  P.", {looking({1, 1}, Right, 5)});
        QCOMPARE(formatNeededBy(level), 3);
        QVERIFY(!hasErrors(readLevel(writeLevel(level))->problems()));
        const auto older = readLevel(writeLevel(level).replace("format: 3", "format: 2"));
        QCOMPARE(std::ranges::count(older->problems(), ProblemCode::BadAim, &Problem::code), 2);
    }

    void randomLevelsTravelWhole() {
        for (Seed seed = 0; seed < 18; ++seed) {
            Level level = randomFormat3Level(seed);
            QVERIFY(readLevel(writeLevel(level))->level == level);
            QVERIFY(readLevel(*readShareCode(shareCodeOfText(writeLevel(level))))->level == level);
            const std::uint64_t fingerprint = fingerprintOf(level);
            level.rules.pulse[Signal::D] += thousandths;
            QVERIFY(fingerprintOf(level) != fingerprint);
        }
    }

    void inRandomGamesNobodyEntersAShutGateOrLeavesTheReach() {
        int gatesEntered = 0;
        int flips = 0;
        for (Seed seed = 0; seed < 36; ++seed) {
            const Level level = randomFormat3Level(seed);
            const Reach reach(level);
            const SignalSet pulses = pulsedSignals(level.rules);
            TrialGame game(level, 1, seed);
            game.invulnerable = seed % 4 != 0;
            const auto entersRightly = [&](const Actor& before, const Actor& after) {
                const Tile tile = game.board().square(after.tile).tile;
                gatesEntered += after.tile != before.tile && gateOf(tile) ? 1 : 0;
                return after.tile == before.tile || OpenGates(game.state.signalsOn).admit(tile);
            };
            Random random(seed);
            for (Direction held = None; game.state.tick < 4000 && game.state.phase < Phase::Cleared;) {
                held = random.below(9) == 0 ? allDirections[random.below(4)] : held;
                const GameState before = game.state;
                game.run(1, held);
                if (before.phase != Phase::Play || game.state.phase != Phase::Play)
                    continue;
                bool isRight = entersRightly(before.player(), game.state.player()) &&
                               reach.reaches(game.cellOf(game.state.player()));
                if (!portalOf(level.maze[game.cellOf(game.state.player())]))
                    isRight =
                        isRight && reach.reaches(game.cellOf(game.state.player()), game.state.signalsOn & ~pulses);
                for (int ghost = 0; ghost < before.ghostCount; ++ghost)
                    if (game.ghost(ghost).status == GhostStatus::Roaming)
                        isRight = isRight && entersRightly(before.ghostSlots[ghost], game.ghost(ghost));
                if (!isRight)
                    QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(game.state.tick)));
            }
            flips += game.count(Event::SignalFlipped);
        }
        QVERIFY(gatesEntered > 500 && flips > 100);
    }
};

MW_TEST_SUITE(SignalsInPlayTest)

} // namespace mw::test

#include "signals_in_play_test.moc"
