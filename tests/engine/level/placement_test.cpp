#include "engine/level/placement.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void aHouseGetsFourGhostsWithTheHunterOutside() {
        for (const Level& level : {housedRing(), transposed(housedRing())}) {
            const GhostList ghosts = placeGhosts(level);
            QCOMPARE(ghosts.size(), 4U);
            const Cell outside = ghosts[0].start.value().cell();
            QCOMPARE(level.maze[outside], Tile::Dot);
            QCOMPARE(distanceSquared(outside, cellsOf(level.maze, Tile::Door)[0]), 1);
            for (std::size_t place = 1; place < ghosts.size(); ++place) {
                QCOMPARE(ordinal(ghosts[place].personality), place);
                QCOMPARE(level.maze[ghosts[place].start.value().cell()], Tile::House);
                QCOMPARE(std::ranges::count(ghosts, ghosts[place].start, &GhostSpec::start), 1);
            }
        }
    }

    void noHouseOrAnEmptyListGivesNone() {
        QVERIFY(placeGhosts(levelFromRows({"#P.#"})).empty());
        QVERIFY(placeGhosts(levelFromRows(mazeRows(housedRing().maze), {})).empty());
    }

    void cornersFollowTheMazeSize() {
        std::vector<Cell> corners;
        for (const GhostSpec& ghost : placeGhosts(housedRing()))
            corners.push_back(ghost.corner.value());
        QCOMPARE(corners, (std::vector<Cell>{{10, -3}, {2, -3}, {12, 9}, {0, 9}}));
    }

    void aTwinTakesTheNextCorner() {
        Level level = housedRing();
        level.ghosts = GhostList(2);
        QCOMPARE(placeGhosts(level).at(1).corner.value(), (Cell{2, -3}));
    }

    void whatTheLevelSaysIsKept() {
        Level level = housedRing();
        level.ghosts = {{Personality::Flanker, Spot{7, 10}, Direction::Right, Cell{-9, 4}, Rgb{0x123456}}};
        QCOMPARE(placeGhosts(level), *level.ghosts);
    }

    void bothTilesOfAnEdgeMustBeOpen() {
        const Maze maze = housedRing().maze;
        QVERIFY(canHoldGhost(maze, {3, 2}));
        QVERIFY(!canHoldGhost(maze, {1, 2}));
        QVERIFY(!canHoldGhost(maze, {-2, 2}));
    }
};

MW_TEST_SUITE(PlacementTest)

} // namespace mw::test

#include "placement_test.moc"
