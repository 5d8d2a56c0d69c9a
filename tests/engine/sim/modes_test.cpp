#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class ModesTest : public QObject {
    Q_OBJECT

    static Speed ghostPace(TrialGame& game) {
        const Length before = game.ghostAt().x;
        game.run(1);
        return std::abs(game.ghostAt().x - before);
    }

    static Ticks untilWaveSwitch(TrialGame& game) {
        const Wave before = game.state.waves.wave();
        return game.ticksUntil([&] { return game.state.waves.wave() != before; });
    }

    static Ticks untilCalm(TrialGame& game) {
        return game.ticksUntil([&] { return game.mode() != GhostMode::Frightened; });
    }

private slots:
    void roundOneHasItsWavesAndEndsInChase() {
        TrialGame game(twoLanes("P."));
        for (const int seconds : {7, 20, 7, 20, 5, 20, 5})
            QCOMPARE(untilWaveSwitch(game), seconds * ticksPerSecond);
        QCOMPARE(untilWaveSwitch(game), -1);
        QCOMPARE(game.mode(), GhostMode::Chase);
    }

    void anEmptyListScattersAndAZeroChasesForEver() {
        for (const auto& [waves, mode] : {std::pair{Values{}, GhostMode::Scatter}, {Values{0}, GhostMode::Chase}}) {
            TrialGame game(tuned(twoLanes("P."), {{Column::Waves, waves}}));
            QCOMPARE(game.mode(), mode);
            QCOMPARE(untilWaveSwitch(game), -1);
        }
    }

    void aWaveMayLastOneTick() {
        TrialGame game(tuned(twoLanes("P."), {{Column::Waves, {1000, 17}}}));
        untilWaveSwitch(game);
        QCOMPARE(untilWaveSwitch(game), 1);
    }

    void aSwitchReversesGhostsOnOrOffACenter() {
        for (int milliseconds = 100; milliseconds < 500; milliseconds += 17) {
            TrialGame game(tuned(twoLanes("P."), {{Column::Waves, {milliseconds}}, {Column::GhostSpeed, {80}}}));
            untilWaveSwitch(game);
            game.run(1);
            QCOMPARE(game.ghost().facing, Direction::Left);
        }
    }

    void ghostsKeepMovingWhenReversedOnTheSeam() {
        const Level ring = levelFromRows({"#####", "T   T", "#####", "#P.##", "#####"}, {ghostOn({1, 1})});
        for (const Level& axis : {ring, transposed(ring)}) {
            for (int milliseconds = 100; milliseconds < 700; milliseconds += 17) {
                TrialGame game(tuned(axis, {{Column::Waves, {milliseconds}}}));
                for (int tick = 0; tick < 90; ++tick) {
                    const Position before = game.ghostAt();
                    game.run(1);
                    const Position now = game.ghostAt();
                    QVERIFY(now != before);
                    QVERIFY(std::min(now.x, now.y) >= -halfTile && std::max(now.x, now.y) < 5 * tileLength - halfTile);
                }
            }
        }
    }

    void frightReversesSlowsAndEndsWithoutReversing() {
        TrialGame game(tuned(twoLanes("o         P."), {{Column::FrightSeconds, {1000}}}));
        QCOMPARE(ghostPace(game), 75);
        QVERIFY(game.reach(Event::EnergizerEaten));
        QCOMPARE(game.state.frightLeft, 60);
        game.run(1);
        QCOMPARE(game.ghost().facing, Direction::Left);
        QCOMPARE(ghostPace(game), 50);
        QCOMPARE(untilCalm(game), 58);
        QCOMPARE(ghostPace(game), 75);
        QCOMPARE(game.ghost().facing, Direction::Left);
    }

    void thePlayerHasItsOwnFrightSpeed() {
        TrialGame game(oneLane(".    oP"));
        QVERIFY(game.reach(Event::EnergizerEaten));
        const Length before = game.playerAt().x;
        game.run(10);
        QCOMPARE(before - game.playerAt().x, 900);
    }

    void theWaveClockStopsDuringFright() {
        TrialGame game(twoLanes("oP."));
        QVERIFY(std::abs(untilWaveSwitch(game) - (7 + 6) * ticksPerSecond) <= 1);
    }

    void aSecondEnergizerRestartsTheFullTime() {
        TrialGame game(twoLanes("oPo."));
        QVERIFY(game.ticksUntil([&] { return game.state.frightLeft == ticksPerSecond; }) > 0);
        QVERIFY(game.reach(Event::EnergizerEaten, Direction::Right));
        game.run(1, Direction::Left);
        QCOMPARE(untilCalm(game), 6 * ticksPerSecond - 1);
    }

    void withNoFrightTimeGhostsOnlyReverse() {
        TrialGame game(tuned(twoLanes("o    P."), {{Column::FrightSeconds, {0}}}));
        QVERIFY(game.reach(Event::EnergizerEaten));
        QCOMPARE(game.mode(), GhostMode::Scatter);
        game.run(1);
        QCOMPARE(game.ghost().facing, Direction::Left);
    }

    void ghostsFlashFiveTimesFor14TicksEach() {
        TrialGame game(twoLanes("oP."));
        for (int flash = 0; flash < 5; ++flash) {
            QVERIFY(game.ticksUntil([&] { return isFlashLit(game.stage, game.state, flashColorTicks); }) >= 14);
            QCOMPARE(game.ticksUntil([&] { return !isFlashLit(game.stage, game.state, flashColorTicks); }), 14);
        }
        QVERIFY(game.state.frightLeft <= 14);
    }

    void aShortFrightFlashesThroughout() {
        TrialGame game(twoLanes("oP."), 5);
        QVERIFY(game.reach(Event::EnergizerEaten));
        QVERIFY(isFrightEnding(game.stage, game.state));
    }

    void aTunnelOutranksFright() {
        TrialGame game(twoLanes("o         P.", 'T'));
        QCOMPARE(ghostPace(game), 40);
        QVERIFY(game.reach(Event::EnergizerEaten));
        QCOMPARE(ghostPace(game), 40);
    }

    void elroySpeedsUpTwiceAndChasesDuringScatter() {
        TrialGame game(tuned(twoLanes(".   .   P."), {{Column::ElroyDots, {2, 1}}}));
        QCOMPARE(ghostPace(game), 75);
        for (const Speed speed : {80, 85}) {
            QVERIFY(game.reach(Event::DotEaten));
            QCOMPARE(ghostPace(game), speed);
            QCOMPARE(game.target(), game.cellOf(game.state.player()));
        }
        QCOMPARE(game.state.waves.wave(), Wave::Scatter);
    }
};

MW_TEST_SUITE(ModesTest)

} // namespace mw::test

#include "modes_test.moc"
