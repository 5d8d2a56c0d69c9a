#include "engine/level/generator/generator.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class StarterTest : public QObject {
    Q_OBJECT

private slots:
    void everySizeIsPlayable() {
        std::vector<int> sides{64, maxMazeSide - 1, maxMazeSide};
        for (int side = minStarterSide; side <= 32; ++side)
            sides.push_back(side);
        for (const int width : sides) {
            for (const int height : sides) {
                const Level level = starterLevel(width, height);
                const std::vector<Problem> problems = validate(level);
                QCOMPARE((Cell{level.maze.width(), level.maze.height()}), (Cell{width, height}));
                QVERIFY2(!hasErrors(problems),
                         qPrintable(QString("%1 x %2: %3").arg(width).arg(height).arg(problemKeys(problems))));
            }
        }
    }

    void theUsualSizeHasEverythingAndNoWarnings() {
        const Level level = starterLevel(28, 31);
        QCOMPARE(problemKeys(validate(level)), "");
        for (const Tile tile : {Tile::House, Tile::Door, Tile::Tunnel, Tile::Energizer})
            QVERIFY(countOf(level.maze, tile) > 0);
    }
};

MW_TEST_SUITE(StarterTest)

} // namespace mw::test

#include "starter_test.moc"
