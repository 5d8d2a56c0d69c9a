#include "engine/level/fixes.h"
#include "engine/level/random.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

namespace mw::test {

class FixesTest : public QObject {
    Q_OBJECT

    static Level ringWith(Cell cell, Tile tile) {
        Level level = housedRing();
        level.maze[cell] = tile;
        return level;
    }

    static Level scribble(Random& random) {
        Level level;
        level.maze = Maze(1 + random.below(9), 1 + random.below(9));
        const std::string_view glyphs = "#####....  ~oTH-=PF";
        level.maze.forEachCell(
            [&](Cell cell) { level.maze[cell] = *tileOf(glyphs[random.below(static_cast<int>(glyphs.size()))]); });
        return level;
    }

private slots:
    void everyFixOfferedRemovesItsProblem() {
        const std::vector<std::pair<ProblemCode, Level>> cases{
            {ProblemCode::UnreachableDot, levelFromRows({"######", "#P.#.#", "######"})},
            {ProblemCode::UnreachableTile, levelFromRows({"######", "#P.# #", "######"})},
        };
        for (const auto& [code, level] : cases) {
            const std::vector<Problem> problems = problemsWith(code, level);
            const QByteArray name = problemKeys(problems).toUtf8();
            const std::vector<Fix> fixes = fixesFor(level, problems.at(0));
            QVERIFY2(!fixes.empty(), name);
            for (const Fix& fix : fixes)
                QVERIFY2(problemsWith(code, fix.result).empty(), name + ": " + fix.label.pattern);
        }
    }

    void sealedFloorBecomesVoidAndUnreachableDotsGo() {
        const Level fixed = withSafeFixes(levelFromRows({"##########", "#P.#  #.o#", "##########"}));
        QCOMPARE(mazeRows(fixed.maze)[1].substr(0, 7), std::string("#P.#~~#"));
        QCOMPARE(edibleCount(fixed.maze), 1);
        QVERIFY(!hasErrors(validate(fixed)));
    }

    void safeFixesLeaveJudgmentToTheDesigner() {
        for (const Level& level :
             {housedRing(), ringWith({9, 7}, Tile::Start), ringWith({6, 7}, Tile::Dot), ringWith({6, 5}, Tile::Wall)})
            QVERIFY(withSafeFixes(level) == level);
    }

    void anyScribbleCanBeJudgedAndFixed() {
        Random random(7);
        for (int trial = 0; trial < 300; ++trial) {
            const Level level = scribble(random);
            const QByteArray name = "scribble " + QByteArray::number(trial);
            for (const Problem& problem : validate(level)) {
                QVERIFY2(std::ranges::all_of(problem.tiles, [&](Cell cell) { return level.maze.contains(cell); }),
                         name);
                for (const Fix& fix : fixesFor(level, problem))
                    QVERIFY2(fix.result != level, name + ": " + fix.label.pattern);
            }
            const Level fixed = withSafeFixes(level);
            QVERIFY2(withSafeFixes(fixed) == fixed, name);
        }
    }
};

MW_TEST_SUITE(FixesTest)

} // namespace mw::test

#include "fixes_test.moc"
