#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class ValidateTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    static Level ringWith(const Cells& cells, Tile tile) {
        Level level = housedRing();
        for (const Cell cell : cells)
            level.maze[cell] = tile;
        return level;
    }

    static std::vector<Cells> regions(ProblemCode code, const Level& level) {
        std::vector<Cells> found;
        for (const Problem& problem : problemsWith(code, level))
            found.push_back(problem.tiles);
        return found;
    }

    static QString keys(const Level& level) { return problemKeys(validate(level)); }

private slots:
    void aSoundLevelHasNoProblems() { QCOMPARE(keys(housedRing()), ""); }

    void unreachableDotsAreOneProblemARegion() {
        const Level level = levelFromRows({"##########", "#P.#.o#F##", "##########"});
        QCOMPARE(regions(ProblemCode::UnreachableDot, level), (std::vector<Cells>{{{4, 1}, {5, 1}}, {{7, 1}}}));
        QVERIFY(hasErrors(validate(level)));
    }

    void thePlayerCannotReachThroughAGate() {
        QCOMPARE(regions(ProblemCode::UnreachableDot, levelFromRows({"######", "#P.=.#", "######"})),
                 (std::vector<Cells>{{{4, 1}}}));
    }

    void reachWrapsOnBothAxes() {
        const Level level = levelFromRows({"#####", ".P#..", "#####"});
        QVERIFY(!hasErrors(validate(level)));
        QVERIFY(!hasErrors(validate(transposed(level))));
    }

    void sealedFloorIsAnErrorUnlessAGhostWalksIt() {
        const MazeRows rows{"########", "#P.# T=#", "########"};
        QCOMPARE(regions(ProblemCode::UnreachableTile, levelFromRows(rows)),
                 (std::vector<Cells>{{{4, 1}, {5, 1}, {6, 1}}}));
        const Level haunted = levelFromRows(rows, {ghostOn({4, 1})});
        QVERIFY(!hasErrors(validate(haunted)));
        QCOMPARE(problemsWith(ProblemCode::GhostSealed, haunted).size(), 1U);
    }

    void thereIsExactlyOneStart() {
        QCOMPARE(problemsWith(ProblemCode::NoStart, ringWith({{6, 7}}, Tile::Floor)).size(), 1U);
        QCOMPARE(keys(ringWith({{7, 7}}, Tile::Start)), "");
        QVERIFY(!problemsWith(ProblemCode::ManyStarts, ringWith({{8, 7}}, Tile::Start)).empty());
        QVERIFY(!problemsWith(ProblemCode::ManyStarts, ringWith({{7, 7}, {8, 7}}, Tile::Start)).empty());
    }

    void anEnergizerCountsAsADot() {
        QCOMPARE(problemsWith(ProblemCode::NoDots, levelFromRows({"####", "#P #", "####"})).size(), 1U);
        QVERIFY(!hasErrors(validate(levelFromRows({"####", "#Po#", "####"}))));
    }

    void aHouseNeedsADoorOntoFloor() {
        QCOMPARE(regions(ProblemCode::HouseSealed, ringWith({{6, 2}}, Tile::Wall)),
                 std::vector<Cells>{cellsOf(housedRing().maze, Tile::House)});
        QCOMPARE(problemsWith(ProblemCode::HouseSealed, ringWith({{6, 1}}, Tile::Wall)).size(), 1U);
    }

    void aHouseMayNotTouchFloor() { QCOMPARE(keys(ringWith({{2, 3}}, Tile::House)), "house-open"); }

    void aGhostStartsOnFloorAwayFromThePlayer() {
        for (const Cell start : Cells{{0, 0}, {-1, 1}, {13, 1}, {6, 7}}) {
            Level level = housedRing();
            level.ghosts = {ghostOn(start)};
            QCOMPARE(problemsWith(ProblemCode::GhostStart, level).size(), 1U);
        }
    }

    void aGhostMayHaveNowhereToStart() {
        QCOMPARE(problemsWith(ProblemCode::GhostStart, levelFromRows({"####", "#P.#", "####"}, {GhostSpec{}})).size(),
                 1U);
    }

    void anEdgeTunnelNeedsAnOpenPartner() {
        Level level = ringWith({{0, 5}}, Tile::Tunnel);
        QCOMPARE(regions(ProblemCode::TunnelUnpaired, level), (std::vector<Cells>{{{0, 5}}}));
        QCOMPARE(regions(ProblemCode::TunnelUnpaired, transposed(level)), (std::vector<Cells>{{{5, 0}}}));
        level.maze[{12, 5}] = Tile::Floor;
        QCOMPARE(keys(level), "");
    }

    void tableValuesKeepToTheirRanges() {
        const auto outOfRange = [](Column column, const Values& values) {
            return problemsWith(ProblemCode::OutOfRange, tuned(housedRing(), {{column, values}}));
        };
        QVERIFY(outOfRange(Column::GhostSpeed, {1}).empty());
        QVERIFY(outOfRange(Column::GhostSpeed, {250}).empty());
        QCOMPARE(outOfRange(Column::GhostSpeed, {0}).size(), 1U);
        QCOMPARE(outOfRange(Column::GhostSpeed, {251}).at(0).key, (KeyPath{"table", "0", "ghost_speed"}));
        QCOMPARE(outOfRange(Column::ElroySpeed, {80, 251}).size(), 1U);
        QCOMPARE(outOfRange(Column::FrightFlashes, {21}).size(), 1U);
        QCOMPARE(outOfRange(Column::Waves, {7000, 3600001}).size(), 1U);
        QCOMPARE(outOfRange(Column::ReleaseDots, {0, -1}).size(), 1U);
    }

    void optionsKeepToTheirRanges() {
        const std::map<Option, int> highest{{Option::Lives, 99}, {Option::CornerWindow, 500}, {Option::ShyRadius, 64}};
        for (const auto& [option, most] : highest) {
            Level level = housedRing();
            level.rules.overrides[option] = most;
            QCOMPARE(keys(level), "");
            ++level.rules.overrides[option];
            QCOMPARE(keys(level), "out-of-range");
        }
    }

    void aCornerLiesAtMost256TilesOutside() {
        Level level = housedRing();
        level.ghosts = {GhostSpec{.corner = Cell{-256, 0}}};
        QCOMPARE(keys(level), "");
        level.ghosts->front().corner = Cell{-257, 0};
        QCOMPARE(keys(level), "out-of-range");
    }

    void noGhostsIsAWarning() {
        const Level level = levelFromRows({"#####", "..P..", "#####"});
        QCOMPARE(keys(level), "no-ghosts");
        QVERIFY(!hasErrors(validate(level)));
    }

    void deadEndsAreFound() {
        QCOMPARE(regions(ProblemCode::DeadEnd, ringWith({{6, 5}}, Tile::Wall)),
                 (std::vector<Cells>{{{5, 5}}, {{7, 5}}}));
    }

    void aDoorToNoHouseIsUnused() {
        QCOMPARE(regions(ProblemCode::DoorUnused, ringWith({{4, 6}}, Tile::Door)), (std::vector<Cells>{{{4, 6}}}));
    }

    void anOpenAreaListsAllItsTiles() {
        const Level level = levelFromRows({"#####", "#P..#", "#...#", "#####"});
        QCOMPARE(regions(ProblemCode::OpenArea, level),
                 (std::vector<Cells>{{{1, 1}, {2, 1}, {3, 1}, {1, 2}, {2, 2}, {3, 2}}}));
    }

    void aReleaseLimitMayNotPassTheDots() {
        const int dots = edibleCount(housedRing().maze);
        QCOMPARE(keys(tuned(housedRing(), {{Column::ReleaseDots, {0, dots}}})), "");
        QCOMPARE(keys(tuned(housedRing(), {{Column::ReleaseDots, {0, dots + 1}}})), "release-never");
    }

    void errorsComeBeforeWarnings() {
        const auto problems = validate(levelFromRows({"########", "#P..#.##", "########"}));
        QVERIFY(isError(problems.front().code) && !isError(problems.back().code));
        QVERIFY(std::ranges::is_partitioned(problems, isError, &Problem::code));
    }
};

MW_TEST_SUITE(ValidateTest)

} // namespace mw::test

#include "validate_test.moc"
