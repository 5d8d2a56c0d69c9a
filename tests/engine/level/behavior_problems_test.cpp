#include "engine/formats/translate.h"
#include "engine/level/validate.h"
#include "engine/sim/board.h"
#include "tests/engine/level/problem_texts.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class BehaviorProblemsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    static Level patrolled(const MazeRows& rows, Cell start, Cells stops, Direction facing = Direction::Left) {
        GhostSpec ghost = ghostOn(start, facing);
        ghost.patrol = std::move(stops);
        return levelFromRows(rows, {ghost});
    }

    static Level hall(const std::string& row, int start, const std::vector<int>& stops,
                      Direction facing = Direction::Left) {
        const std::string wall(row.size(), '#');
        Cells cells;
        cells.reserve(stops.size());
        for (const int x : stops)
            cells.push_back({x, 1});
        return patrolled({wall, row, wall}, {start, 1}, cells, facing);
    }

    static QString offered(ProblemCode code, const Level& level) {
        QStringList texts;
        for (const Fix& fix : fixesOf(code, level))
            texts << toText(fix.label);
        return texts.join("; ");
    }

    static GhostSpec fixedGhost(ProblemCode code, const Level& level) {
        return fixesOf(code, level).at(0).result.ghosts->front();
    }

private slots:
    void numbersOutOfRangeAreClamped() {
        Level level = hall("#P....#", 5, {});
        GhostSpec& ghost = level.ghosts->front();
        ghost.speed = 201;
        QCOMPARE(problemTexts(ProblemCode::OutOfRange, level), "speed is 201, but must be from 25 to 200");
        QVERIFY(!Board::from(level));
        ghost = fixedGhost(ProblemCode::OutOfRange, level);
        QCOMPARE(ghost.speed.value_or(0), 200);
        ghost.wakesWithin = 0;
        QCOMPARE(problemTexts(ProblemCode::OutOfRange, level), "wakes_within is 0, but must be from 1 to 64");
        QCOMPARE(fixedGhost(ProblemCode::OutOfRange, level).wakesWithin.value_or(0), 1);
    }

    void aPatrolHasTwoToSixteenStopsInTheMaze() {
        const Level single = hall("#P....#", 5, {2});
        QCOMPARE(problemTexts(ProblemCode::OutOfRange, single), "The patrol of ghost 1 needs 2 to 16 stops, but has 1");
        QCOMPARE(offered(ProblemCode::OutOfRange, single), "Remove the patrol");
        QCOMPARE(fixedGhost(ProblemCode::OutOfRange, hall("#P....#", 5, std::vector(17, 2))).patrol.size(), 16U);
        const Level outside = hall("#P....#", 5, {2, 7});
        QCOMPARE(problemTexts(ProblemCode::OutOfRange, outside), "Stop 2 of ghost 1 is outside the maze");
        QVERIFY(fixedGhost(ProblemCode::OutOfRange, outside).patrol == Cells({{2, 1}, {5, 1}}));
    }

    void aBadRuleIsMendedOrRemoved() {
        Level level = hall("#P....#", 5, {});
        level.ghosts->front().scatter = "plyer + 2 * facng";
        QVERIFY(!Board::from(level));
        QCOMPARE(offered(ProblemCode::BadAim, level), "Write “player + 2 * facing”; Remove the rule");
        level.ghosts->front().scatter = "player +";
        QCOMPARE(offered(ProblemCode::BadAim, level), "Remove the rule");
        QVERIFY(!fixedGhost(ProblemCode::BadAim, level).hasOwnBehavior());
    }

    void aPatrolMustComeRound() {
        const auto why = [](const Level& level) { return problemTexts(ProblemCode::PatrolUnreachable, level); };
        QCOMPARE(why(hall("#P.aA=_#", 2, {1, 6})), "");
        QCOMPARE(why(hall("#P....#", 5, {2, 6})), "Stop 2 of ghost 1 is in a wall");
        QCOMPARE(why(hall("#P..-H#", 3, {2, 5})), "Stop 2 of ghost 1 is in the house or its door");
        QCOMPARE(why(hall("#P..-H#", 5, {1, 3})), "");
        QCOMPARE(why(hall("#P..#_#", 3, {2, 5})), "Ghost 1 cannot get to its stop 2");
        const Level oneWay = hall("#P..>...#", 2, {1, 5, 7});
        QCOMPARE(why(oneWay), "Ghost 1 can get to its stop 1, but not round to it again by way of the others");
        QCOMPARE(offered(ProblemCode::PatrolUnreachable, oneWay), "Move the stop; Remove the stop; Remove the patrol");
    }

    void aPatrolHasOnlyTheMovesOfAGhost() {
        const auto isValid = [](const Level& level) {
            return problemsWith(ProblemCode::PatrolUnreachable, level).empty();
        };
        // The tiles join both ways, but a ghost that cannot turn back is carried past the arrow.
        QVERIFY(!isValid(hall("#P...>..#", 2, {2, 3})));
        QVERIFY(isValid(hall("#P...<..#", 2, {2, 3})));
        QVERIFY(isValid(hall("#P.1.#.1.#", 2, {3, 8})));
        Level marked = patrolled({"#####", "##.##", "#P..#", "#####"}, {3, 2}, {{2, 1}, {3, 2}});
        QVERIFY(isValid(marked));
        marked.noUp = {{2, 2}};
        QVERIFY(!isValid(marked));
    }
};

MW_TEST_SUITE(BehaviorProblemsTest)

} // namespace mw::test

#include "behavior_problems_test.moc"
