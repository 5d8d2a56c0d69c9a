#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class EyesTest : public QObject {
    Q_OBJECT

    /// A ring round a pen of three by three tiles at (3, 3), and a sealed player.
    static Level pen(Cell start) {
        return levelFromRows({"#########", "#       #", "# ##### #", "# ##### #", "T ##### T", "# ##### #", "# ##### #",
                              "#       #", "#########", "#P.######", "#########"},
                             {ghostOn(start)});
    }

    static Level penWithDoor(Cell door) {
        Level level = pen({4, 4});
        for (int y = 3; y <= 5; ++y)
            for (int x = 3; x <= 5; ++x)
                level.maze[{x, y}] = Tile::House;
        level.maze[door] = Tile::Door;
        return level;
    }

    static int tilesWalkedHome(TrialGame& game) {
        int tiles = 0;
        TileIndex last = game.ghost().tile;
        game.ticksUntil([&] {
            tiles += std::exchange(last, game.ghost().tile) != game.ghost().tile ? 1 : 0;
            return game.ghost().status != GhostStatus::Eyes;
        });
        return tiles;
    }

    /// Makes eyes of the first ghost on every tile that it can roam, facing every way it can.
    static void checkEveryWayHome(const Level& level, const std::vector<Cell>& homes) {
        const DistanceField toHome = distancesFrom(level.maze, homes, Walker::Eyes);
        const TrialGame fresh(level);
        for (const Cell cell : level.maze.cellsWhere(
                 [&](Cell each) { return toHome[each] != unreachable && !isIndoors(level.maze[each]); })) {
            for (const Direction back : exitsFrom(level.maze, cell, Walker::Ghost)) {
                TrialGame game = fresh;
                game.put(game.ghost(), cell, opposite(back));
                game.ghost().status = GhostStatus::Eyes;
                game.state.house.nextOut = -1;
                QCOMPARE(tilesWalkedHome(game), toHome[cell]);
                QVERIFY(game.reach(0, GhostStatus::Roaming));
                QCOMPARE(game.mode(), GhostMode::Scatter);
            }
        }
    }

private slots:
    void eyesTakeTheShortestPathThroughADoorOnAnySide() {
        for (const Cell door : {Cell{4, 2}, Cell{2, 4}, Cell{4, 6}, Cell{6, 4}})
            checkEveryWayHome(penWithDoor(door), {{4, 4}});
    }

    void withNoHouseHomeIsTheStart() { checkEveryWayHome(pen({1, 1}), {{1, 1}}); }

    void aGhostFromOutsideRevivesInTheHouse() {
        Level level = penWithDoor({4, 2});
        level.ghosts = {ghostOn({1, 7})};
        checkEveryWayHome(level, {{4, 3}});
    }

    void eyesRunAt160PercentEvenInATunnel() {
        TrialGame game(twoLanes("P.", 'T'));
        game.put(game.ghost(), {50, 3}, Direction::Left);
        game.ghost().status = GhostStatus::Eyes;
        game.run(4);
        QCOMPARE(game.ghostAt().x, 49 * tileLength);
    }

    void outdoorsAGhostReformsForTwoSeconds() {
        TrialGame game(pen({1, 1}));
        game.ghost().status = GhostStatus::Eyes;
        QVERIFY(game.reach(0, GhostStatus::Reforming));
        QCOMPARE(game.ticksUntil([&] { return !game.ghost().isEaten(); }), 2 * ticksPerSecond);
    }

    void reformingWaitsWhileThePlayerIsOnItsTile() {
        TrialGame game(oneLane("   P.", {ghostOn({1, 1})}));
        game.ghost().status = GhostStatus::Eyes;
        game.run(600);
        QCOMPARE(game.ghost().status, GhostStatus::Reforming);
        QCOMPARE(game.count(Event::Caught), 0);
    }

    void eyesStayHarmlessWhenFrightEnds() {
        TrialGame game(oneLane("             P            .", {ghostOn({1, 1})}));
        game.put(game.ghost(), {20, 1}, Direction::Left);
        game.ghost().status = GhostStatus::Eyes;
        game.state.frightLeft = 3;
        QVERIFY(game.reach(0, GhostStatus::Reforming));
        QCOMPARE(game.count(Event::Caught), 0);
    }

    void aRevivedGhostIsNotFrightenedAgainByTheSameEnergizer() {
        TrialGame game(tuned(oneLane("      oP.", {ghostOn({1, 1})}), {{Column::FrightSeconds, {60000}}}));
        QVERIFY(game.reach(Event::GhostEaten));
        QVERIFY(game.reach(Phase::Play));
        game.put(game.state.player(), {8, 1}, Direction::Up);
        QVERIFY(game.reach(0, GhostStatus::Roaming));
        QVERIFY(game.state.frightLeft > 0);
        QCOMPARE(game.mode(), GhostMode::Scatter);
    }
};

MW_TEST_SUITE(EyesTest)

} // namespace mw::test

#include "eyes_test.moc"
