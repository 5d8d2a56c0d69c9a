#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/level/validate.h"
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
            {ProblemCode::NoStart, ringWith({6, 7}, Tile::Dot)},
            {ProblemCode::ManyStarts, ringWith({9, 7}, Tile::Start)},
            {ProblemCode::NoDots, levelFromRows({"####", "#P #", "####"})},
            {ProblemCode::HouseSealed, ringWith({6, 2}, Tile::Wall)},
            {ProblemCode::HouseOpen, ringWith({4, 4}, Tile::Floor)},
            {ProblemCode::GhostStart, levelFromRows({"####", "#P.#", "####"}, {ghostOn({0, 0})})},
            {ProblemCode::TunnelUnpaired, ringWith({0, 5}, Tile::Tunnel)},
            {ProblemCode::OutOfRange, tuned(housedRing(), {{Column::ElroySpeed, {0, 900}}})},
            {ProblemCode::GhostSealed, levelFromRows({"######", "#P.# #", "######"}, {ghostOn({4, 1})})},
            {ProblemCode::NoGhosts, levelFromRows({"####", "#P.#", "####"})},
            {ProblemCode::NoGhosts, levelFromRows(mazeRows(housedRing().maze), {})},
            {ProblemCode::DeadEnd, levelFromRows({"#######", "#P....#", "#.#.#.#", "#.###.#", "#.....#", "#######"})},
            {ProblemCode::DoorUnused, ringWith({6, 6}, Tile::Door)},
            {ProblemCode::OpenArea, levelFromRows({"#####", "#P..#", "#...#", "#...#", "#####"})},
            {ProblemCode::ReleaseNever, tuned(housedRing(), {{Column::ReleaseDots, {0, 900}}})},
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

    void aSealedRegionIsOpenedByTheFewestWallsOrVoided() {
        // Straight across takes three walls; by way of the pocket below, two.
        const Level level = levelFromRows({"########", "#P.###.#", "#.####.#", "#.#  #.#", "########"});
        const std::vector<Fix> fixes = fixesFor(level, problemsWith(ProblemCode::UnreachableDot, level).at(0));
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(countOf(fixes[0].result.maze, Tile::Wall), countOf(level.maze, Tile::Wall) - 2);
        QCOMPARE(countOf(fixes[1].result.maze, Tile::Void), 3);
    }

    void everyValueOutOfRangeIsMendedInOneStep() {
        Level level = tuned(housedRing(), {{Column::GhostSpeed, {999}}});
        level.table[0].round = 0;
        level.rules.overrides[Option::Lives] = 0;
        level.noUp = {{99, 99}};
        level.ghosts = {{.corner = Cell{999, -999}}};
        for (int step = 0; step < 5; ++step)
            level = fixesFor(level, validate(level).at(0)).at(0).result;
        QCOMPARE(problemKeys(validate(level)), "");
        QCOMPARE(valuesInRound(level, Column::GhostSpeed, 1), Values{250});
    }

    void inADamagedMazeEveryErrorHasAFixAndEveryFixRemovesItsProblem() {
        Random random(11);
        for (int trial = 0; trial < 100; ++trial) {
            Level level = starterLevel(11 + random.below(10), 11 + random.below(10));
            for (int blow = random.below(30); blow >= 0; --blow)
                level.maze[level.maze.cellAt(random.below(level.maze.size()))] =
                    *tileOf("#####.. ~oTH-=PF"[random.below(16)]);
            for (const Problem& problem : validate(level)) {
                const QByteArray name = QByteArray::number(trial) + ": " + problem.message.pattern;
                const std::vector<Fix> fixes = fixesFor(level, problem);
                QVERIFY2(!fixes.empty() || !isError(problem.code), name);
                // When a ghost moves or goes, another may take its seat.
                const bool isGhost =
                    problem.code == ProblemCode::GhostStart || problem.code == ProblemCode::GhostSealed;
                const auto isSame = [&](const Problem& other) {
                    return other.code == problem.code && (isGhost || other.tiles == problem.tiles);
                };
                for (const Fix& fix : fixes)
                    QVERIFY2(std::ranges::count_if(validate(fix.result), isSame) <
                                 std::ranges::count_if(validate(level), isSame),
                             name);
            }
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
