#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class SteeringTest : public QObject {
    Q_OBJECT

    /// The first tile that a scattering ghost takes from the middle of a cross, at (3, 3).
    static Cell firstStep(Direction facing, Cell corner, const std::vector<Cell>& noUp = {}) {
        Level level = levelFromRows(
            {"#######", "### ###", "### ###", "#     #", "### ###", "### ###", "#######", "#P.####", "#######"},
            {ghostOn({3, 3}, facing)});
        level.ghosts->front().corner = corner;
        level.noUp = noUp;
        return TrialGame(level).nextCellOf(0);
    }

    /// An open room in endless chase, with the player at (15, 10).
    static Level room(GhostList ghosts, Direction playerFacing) {
        Level level = levelFromRows(MazeRows(20, std::string(30, '.')), std::move(ghosts));
        level.maze[{15, 10}] = Tile::Start;
        level.playerFacing = playerFacing;
        return tuned(level, {{Column::Waves, {0}}});
    }

    static Cell chaseTarget(Personality personality, Cell start, Direction playerFacing) {
        return TrialGame(room({ghostOn(start, Direction::Left, personality)}, playerFacing)).target();
    }

private slots:
    void takesTheExitClosestToItsTarget() {
        QCOMPARE(firstStep(Direction::Left, {3, 40}), (Cell{3, 4}));
        QCOMPARE(firstStep(Direction::Left, {-9, 2}), (Cell{2, 3}));
    }

    void neverTurnsStraightBack() { QCOMPARE(firstStep(Direction::Left, {40, 4}), (Cell{3, 4})); }

    void tiesGoUpLeftDownRight() {
        QCOMPARE(firstStep(Direction::Left, {3, 3}), (Cell{3, 2}));
        QCOMPARE(firstStep(Direction::Down, {3, 3}), (Cell{2, 3}));
        QCOMPARE(firstStep(Direction::Down, {9, 9}), (Cell{3, 4}));
    }

    void aNoUpTileBarsTurningUp() { QCOMPARE(firstStep(Direction::Left, {3, -9}, {{3, 3}}), (Cell{2, 3})); }

    void goesUpFromANoUpTileIfThatIsTheOnlyWayOn() {
        Level level = levelFromRows({"#######", "# ##P.#", "#  ####", "#######"}, {ghostOn({1, 2})});
        level.noUp = {{1, 2}};
        QCOMPARE(TrialGame(level).nextCellOf(0), (Cell{1, 1}));
    }

    void turnsBackInADeadEnd() {
        QCOMPARE(TrialGame(oneLane("   #P.", {ghostOn({1, 1})})).nextCellOf(0), (Cell{2, 1}));
    }

    void aWrappingExitCountsAsJustOutsideTheEdge() {
        Level level = levelFromRows({"#######", "_ #P.#_", "_######", "#######"}, {ghostOn({0, 1})});
        level.ghosts->front().corner = Cell{-5, 1};
        QCOMPARE(TrialGame(level).nextCellOf(0), (Cell{6, 1}));
        level.ghosts->front().corner = Cell{6, 1};
        QCOMPARE(TrialGame(level).nextCellOf(0), (Cell{0, 2}));
    }

    void passesGates() { QCOMPARE(TrialGame(oneLane("P. = ", {ghostOn({5, 1})})).nextCellOf(0), (Cell{4, 1})); }

    void theHunterAimsAtThePlayer() {
        QCOMPARE(chaseTarget(Personality::Hunter, {1, 1}, Direction::Up), (Cell{15, 10}));
    }

    void theAmbusherAimsFourAhead() {
        QCOMPARE(chaseTarget(Personality::Ambusher, {1, 1}, Direction::Up), (Cell{15, 6}));
        QCOMPARE(chaseTarget(Personality::Ambusher, {1, 1}, Direction::Right), (Cell{19, 10}));
    }

    void theFlankerMirrorsTheFirstHunterOrItself() {
        const GhostList ghosts{ghostOn({1, 1}, Direction::Left, Personality::Flanker), ghostOn({20, 3}),
                               ghostOn({5, 5})};
        QCOMPARE(TrialGame(room(ghosts, Direction::Left)).target(), (Cell{6, 17}));
        QCOMPARE(chaseTarget(Personality::Flanker, {1, 1}, Direction::Left), (Cell{25, 19}));
    }

    void theWandererRetreatsWithinEightTiles() {
        QCOMPARE(chaseTarget(Personality::Wanderer, {7, 10}, Direction::Left), (Cell{0, 20}));
        QCOMPARE(chaseTarget(Personality::Wanderer, {7, 11}, Direction::Left), (Cell{15, 10}));
    }

    void aFrightenedGhostTakesEachExitAboutEquallyOften() {
        const Level level = room({ghostOn({3, 3})}, Direction::Left);
        std::map<Cell, int> taken;
        for (Seed seed = 0; seed < 300; ++seed) {
            TrialGame game(level, 1, seed);
            game.state.frightLeft = 100;
            game.ghost().frightened = true;
            ++taken[game.nextCellOf(0)];
        }
        QCOMPARE(taken.size(), 3U);
        for (const Cell exit : {Cell{3, 2}, Cell{2, 3}, Cell{3, 4}})
            QVERIFY(taken[exit] > 70);
    }
};

MW_TEST_SUITE(SteeringTest)

} // namespace mw::test

#include "steering_test.moc"
