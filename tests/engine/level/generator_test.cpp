#include "engine/level/generator/generator.h"
#include "engine/level/validate.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mw {

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeGivesASymmetricMazeWithNoProblems() {
        Random sizes(4);
        for (Seed seed = 0; seed < 3000; ++seed) {
            const int spread = seed % 300 == 0 ? maxMazeSide - minGeneratedHeight : 24;
            const int width = minGeneratedWidth + sizes.below(spread);
            const int height = minGeneratedHeight + sizes.below(spread);
            const Level level = generateLevel(seed, width, height);
            const QByteArray which = QString("seed %1, %2x%3").arg(seed).arg(width).arg(height).toUtf8();
            const Maze& maze = level.maze;
            QVERIFY2(maze.width() == width && maze.height() == height, which);
            QVERIFY2(validate(level).empty(), which);
            QVERIFY2(
                maze.cellsWhere([&](Cell cell) { return maze[cell] != maze[{width - 1 - cell.x, cell.y}]; }).empty(),
                which);
            QVERIFY2(countOf(maze, Tile::Energizer) == 4 && edibleCount(maze) > width * height / 6, which);
            QVERIFY2(countOf(maze, Tile::Tunnel) > 0 && countOf(maze, Tile::House) >= 3, which);
        }
    }

    void theSeedDecides() {
        QVERIFY(generateLevel(7) == generateLevel(7));
        QVERIFY(generateLevel(7).maze != generateLevel(8).maze);
    }
};

MW_TEST_SUITE(GeneratorTest)

} // namespace mw

#include "generator_test.moc"
