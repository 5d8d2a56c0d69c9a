#include "engine/level/generator/corridors.h"
#include "engine/level/generator/generator.h"
#include "engine/level/validate.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <set>

namespace mw {

class CorridorsTest : public QObject {
    Q_OBJECT

    static bool keeps(const Maze& maze, Mirror mirror) {
        const auto differs = [&](Cell cell) {
            return std::ranges::any_of(mirror.imagesOf(cell, maze),
                                       [&](Cell twin) { return maze[twin] != maze[cell]; });
        };
        return maze.cellsWhere(differs).empty();
    }
    static QByteArray pictureOf(const Maze& maze) {
        QByteArray picture;
        for (const std::string& row : mazeRows(maze))
            picture += QByteArray::fromStdString('\n' + row);
        return picture;
    }

private slots:
    void aRegionJoinsTheMazeAroundIt() {
        for (Seed seed = 0; seed < 100; ++seed) {
            Random random(seed);
            Level level = generateLevel(seed);
            const Maze before = level.maze;
            const Mirror mirror{.leftRight = seed % 2 == 0};
            // A patch above the house.
            const Cell middle{3 + random.below(22), 2 + random.below(3)};
            const int reach = 9 + random.below(16);
            const auto isIn = [&](Cell cell) { return distanceSquared(cell, middle) <= reach; };
            level.maze = withCorridors(before, before.cellsWhere(isIn), mirror, seed);
            QVERIFY2(validate(level).empty(), pictureOf(level.maze));
            QVERIFY(keeps(level.maze, mirror));
            for (const Cell cell : before.cellsWhere([&](Cell at) { return before[at] != level.maze[at]; }))
                QVERIFY(isIn(cell) || std::ranges::any_of(mirror.imagesOf(cell, before), isIn));
        }
    }

    void aRoundOutlineKeepsBothMirrors() {
        for (int side = 15; side < 45; ++side) {
            Level level{.maze = Maze(side, side)};
            const auto isIn = [&](Cell cell) {
                return distanceSquared(cell * 2, {side - 1, side - 1}) < (side - 2) * (side - 2);
            };
            level.maze = withCorridors(level.maze, level.maze.cellsWhere(isIn), {true, true}, side);
            QVERIFY(keeps(level.maze, {true, true}));
            QVERIFY(edibleCount(level.maze) > side * side / 5);
            level.maze[cellsOf(level.maze, Tile::Dot).front()] = Tile::Start;
            for (const Problem& problem : validate(level))
                QVERIFY2(problem.code == ProblemCode::NoGhosts, pictureOf(level.maze));
        }
    }

    void seedsGiveDifferentFillings() {
        const Maze solid(20, 20);
        const std::vector<Cell> all = cellsOf(solid, Tile::Wall);
        std::set<std::vector<Tile>> fillings;
        for (Seed seed = 0; seed < 30; ++seed)
            fillings.insert(withCorridors(solid, all, {}, seed).values());
        QCOMPARE(fillings.size(), 30U);
        QVERIFY(withCorridors(solid, {}, {}, 1) == solid);
    }
};

MW_TEST_SUITE(CorridorsTest)

} // namespace mw

#include "corridors_test.moc"
