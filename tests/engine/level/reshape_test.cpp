#include "engine/level/furnish.h"
#include "engine/level/generator/generator.h"
#include "engine/level/placement.h"
#include "engine/level/transform.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class ReshapeTest : public QObject {
    Q_OBJECT

    static Level markedRing() {
        Level level = housedRing();
        level.ghosts = {{.start = Spot::at({11, 5}), .corner = Cell{14, -2}}};
        level.noUp = {{1, 1}, {11, 7}};
        return level;
    }

private slots:
    void everythingMovesAlongFromEachAnchor() {
        const Level level = markedRing();
        for (int place = 0; place < 9; ++place) {
            const Cell shift{place % 3 * 2, place / 3};
            const auto across = static_cast<Anchor>(place % 3);
            const auto down = static_cast<Anchor>(place / 3);
            const Level grown = resized(level, {17, 11, across, down}).level;
            QCOMPARE(grown.maze[Cell({6, 7}) + shift], Tile::Start);
            QVERIFY(grown.ghosts->front().start == Spot::at(Cell{11, 5} + shift));
            QVERIFY(grown.ghosts->front().corner == Cell({14, -2}) + shift);
            QVERIFY(grown.noUp.back() == Cell({11, 7}) + shift);
            QVERIFY(resized(grown, {13, 9, across, down}).level == level);
        }
    }

    void whatIsCutOffLeavesNothingOutside() {
        const Level cropped = resized(markedRing(), {10, 9}).level;
        QVERIFY(!cropped.ghosts->front().start);
        QCOMPARE(cropped.noUp.size(), 1U);
    }

    void aLineInsertedAnywhereKeepsTheLevelPlayable() {
        const Level level = starterLevel(28, 31);
        for (int place = 0; place < 28; ++place)
            for (const MazeLine line : {MazeLine::Row, MazeLine::Column})
                QVERIFY2(!hasErrors(validate(withLineInserted(level, line, {place, place}).level)),
                         QByteArray::number(place));
    }

    void deletingTakesBackInserting() {
        for (int place = 0; place < 9; ++place)
            for (const MazeLine line : {MazeLine::Row, MazeLine::Column})
                QVERIFY(
                    withLineDeleted(withLineInserted(markedRing(), line, {place, place}).level, line, {place, place})
                        .level == markedRing());
    }

    void sizesStayInRange() {
        const Level wide = resized(housedRing(), {maxMazeSide, 1}).level;
        QVERIFY(withLineInserted(wide, MazeLine::Column, {}).level == wide);
        QVERIFY(withLineDeleted(wide, MazeLine::Row, {}).level == wide);
    }

    void aHouseStampedAnywhereIsPlayable() {
        for (const Level& level : {starterLevel(28, 31), starterLevel(11, 9), markedRing()}) {
            level.maze.forEachCell([&](Cell cell) {
                const Level stamped = withHouseStamped(level, cell);
                QVERIFY2(!hasErrors(validate(stamped)), problemKeys(validate(stamped)).toUtf8());
                QCOMPARE(stamped.maze[placeGhosts(stamped).back().start->cell()] == Tile::House,
                         placeGhosts(stamped).size() > 1);
            });
        }
    }

    void aBlankLevelIsPlayableWithAHouseAndDots() {
        for (const Tile inside : {Tile::Floor, Tile::Wall})
            for (const int width : {27, 28})
                for (const int x : {13, 14}) {
                    const Level level = withDotsFilled(withHouseStamped(blankLevel(width, 31, inside), {x, 14}));
                    QVERIFY(!hasErrors(validate(level)));
                    for (const Cell cell : cellsOf(level.maze, Tile::House))
                        QCOMPARE((level.maze[{width - 1 - cell.x, cell.y}]), Tile::House);
                }
    }

    void dotsFillOnlyWhatCanBeReached() {
        const Level filled = withDotsFilled(levelFromRows({"########", "#P o # #", "########"}));
        QCOMPARE(mazeRows(filled.maze)[1], std::string("#P.o.# #"));
        QCOMPARE(mazeRows(withDotsCleared(filled).maze)[1], std::string("#P o # #"));
    }
};

MW_TEST_SUITE(ReshapeTest)

} // namespace mw::test

#include "reshape_test.moc"
