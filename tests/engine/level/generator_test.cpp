#include "engine/level/generator/generator.h"
#include "engine/level/validate.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QSize>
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

    /// People share seeds, and the daily scores are filed by them. These values come from release 2 and never change.
    void aSeedKeepsItsMaze_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("smallest") << 1 << QSize(19, 21) << "Coral Citadel" << QByteArray("1b5b263be34aa431");
        QTest::newRow("usual") << 7 << QSize(28, 31) << "Violet Cloister" << QByteArray("8d48ce33d720a962");
        QTest::newRow("a daily maze") << 20270131 << QSize(28, 31) << "Coral Harbor" << QByteArray("1885b3f3f4c60a8e");
        QTest::newRow("wide") << 99 << QSize(64, 40) << "Cobalt Cloister" << QByteArray("681a70d845c9ba02");
    }
    void aSeedKeepsItsMaze() {
        QFETCH(int, seed);
        QFETCH(QSize, size);
        const Level level = generateLevel(seed, size.width(), size.height());
        QCryptographicHash rows(QCryptographicHash::Sha256);
        for (const std::string& row : mazeRows(level.maze))
            rows.addData(QByteArray::fromStdString(row + '\n'));
        QTEST(QString::fromStdString(level.name), "name");
        QTEST(rows.result().toHex().left(16), "digest");
    }
};

MW_TEST_SUITE(GeneratorTest)

} // namespace mw

#include "generator_test.moc"
