#include "engine/bots/proof.h"
#include "engine/bots/trials.h"
#include "engine/bots/tuner.h"
#include "engine/level/generator/generator.h"
#include "engine/level/level.h"
#include "engine/level/validate.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace mw {

class VariedTest : public QObject {
    Q_OBJECT

private slots:
    /// People share seeds, and daily scores are filed by them. The regular bot and the prover take part, so a change to
    /// either that fails this must keep its old ways for generateVaried().
    void aSeedKeepsItsLevel_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("fingerprint");
        QTest::newRow("1") << 1 << "Granite Boat" << "c494ab48adc95f9d";
        QTest::newRow("7") << 7 << "Lily Anchor" << "3bacf46c240b26cf";
        QTest::newRow("20270131") << 20270131 << "Polar Rocket" << "6028f13a46c8a54e";
    }
    void aSeedKeepsItsLevel() {
        QFETCH(int, seed);
        const Level level = generateVaried(seed).value();
        QTEST(QString::fromStdString(level.name), "name");
        QTEST(QString::number(fingerprintOf(level), 16), "fingerprint");
        QVERIFY(validate(level).empty());
        QVERIFY(hasProofThatHolds(level));
        const int clears = playBatch({*Board::from(level), 1}, {Skill::Regular, 99, 0, 60}).clears;
        QVERIFY2(clears >= 30 && clears <= 57, qPrintable(QString::number(clears)));
    }

    void itCanBeCanceledAtAnyPoint() {
        for (const int patience : {0, 10, 5000}) {
            int asked = 0;
            QVERIFY(!generateVaried(1, variedSizes.usual, [&] { return asked++ < patience; }));
        }
    }

    void everySizeCanBeSketched() {
        Random random(1);
        const auto [least, usual, most] = variedSizes;
        for (int width = least.x; width <= most.x; ++width) {
            for (const int height : {least.y, least.y + random.below(most.y - least.y), most.y}) {
                const Level level = sketchVaried(static_cast<GoalKind>(width % 6), random, {width, height});
                QVERIFY(level.maze.width() == width && level.maze.height() == height);
                QVERIFY(validate(level).empty());
            }
        }
    }

    void anEndlessRunHasEveryGoalSceneryAndPiece() {
        std::set<GoalKind> goals;
        std::set<std::string> sceneries;
        std::set<Tile> tiles;
        for (const Level& level : generateVariedCampaign(5).levels) {
            QVERIFY(validate(level).empty());
            goals.insert(goalOf(level.rules).kind);
            sceneries.insert(level.scenery);
            tiles.insert(level.maze.values().begin(), level.maze.values().end());
            QVERIFY(!level.props.empty());
            for (const Ornament& prop : level.props)
                QVERIFY(isSolid(level.maze[prop.at]));
        }
        QCOMPARE(goals.size(), goalKeys.size());
        QCOMPARE(sceneries.size(), 7U);
        for (const Tile piece : {Tile::ArrowUp, Tile::Portal1, Tile::KeyB, Tile::SwitchA, Tile::ShutterA, Tile::Exit})
            QVERIFY(tiles.contains(piece));
    }
};

MW_TEST_SUITE(VariedTest)

} // namespace mw

#include "varied_test.moc"
