#include "engine/io/load.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class BuiltInLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsCompleteAndHasNoWarnings() {
        const auto file = loadFile(builtInCampaignPath);
        QVERIFY(file);
        QVERIFY(file->levels.size() >= 3);
        QCOMPARE(problemKeys(file->unknownKeys), "");
        for (const LoadedLevel& loaded : file->levels) {
            const Level& level = loaded.level;
            QCOMPARE(loaded.file + problemKeys(loaded.problems()), loaded.file);
            QVERIFY2(!level.name.empty() && !level.notes.empty() && !level.colors.empty(), qPrintable(loaded.file));
            QVERIFY2(countOf(level.maze, Tile::Fruit) > 0, qPrintable(loaded.file));
        }
    }

    void theOpenerIsClassicInSizeAndParts() {
        const Maze maze = loadFile(builtInCampaignPath)->levels.front().level.maze;
        QCOMPARE((Cell{maze.width(), maze.height()}), (Cell{28, 31}));
        QCOMPARE(countOf(maze, Tile::Energizer), 4);
        QVERIFY(countOf(maze, Tile::House) > 0 && countOf(maze, Tile::Tunnel) > 0);
        for (const std::string& row : mazeRows(maze))
            QCOMPARE(row, std::string(row.rbegin(), row.rend()));
    }
};

MW_TEST_SUITE(BuiltInLevelsTest)

} // namespace mw::test

#include "built_in_levels_test.moc"
