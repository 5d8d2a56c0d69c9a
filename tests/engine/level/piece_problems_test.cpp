#include "engine/formats/translate.h"
#include "engine/level/furnish.h"
#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/level/validate.h"
#include "tests/engine/level/problem_texts.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace mw::test {

class PieceProblemsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    /// One walled corridor, whose first tile is at 1, 1.
    static Level corridor(const std::string& row, GhostList ghosts = {}) {
        const std::string wall(row.size() + 2, '#');
        return levelFromRows({wall, '#' + row + '#', wall}, std::move(ghosts));
    }

    /// Each fix for a corridor's problem, and the corridor after it.
    static QString offered(ProblemCode code, const std::string& row) {
        QStringList texts;
        for (const Fix& fix : fixesOf(code, corridor(row)))
            texts << toText(fix.label) + ": " +
                         QString::fromStdString(mazeRows(fix.result.maze)[1].substr(1, row.size()));
        return texts.join("; ");
    }

    static Cells piecesOf(const Maze& maze) {
        return maze.cellsWhere([&](Cell cell) { return isPiece(maze[cell]); });
    }

    static bool keepsPieces(const Level& before, const Level& after) {
        return std::ranges::all_of(piecesOf(before.maze),
                                   [&](Cell cell) { return after.maze[cell] == before.maze[cell]; });
    }

private slots:
    void dotsOutOfReachSayWhy() {
        const auto why = [](const std::string& row) {
            return problemTexts(ProblemCode::UnreachableDot, corridor(row));
        };
        QCOMPARE(why("P.B..b"), "Lock B bars the way here, and its key is behind lock B");
        QCOMPARE(why(".BPAb"), "Lock B bars the way here, and its key is behind lock A");
        QCOMPARE(why("P.C.."), "Lock C bars the way here, and it has no key, switch or pulse");
        QCOMPARE(why("d#P.DF"), "Lock D bars the way here, and its key is out of reach");
        QCOMPARE(why("a<PA."), "Lock A bars the way here, and no walk leads to it from its key");
        QCOMPARE(why("P.<.."), "The arrow at 3, 1 keeps the player from here");
        QCOMPARE(why("P1.#1"), "The player never comes out of the portal at 2, 1");
        QCOMPARE(why("aPA.#."), "The player cannot reach this dot");
        QCOMPARE(why("aPAb1#1.B."), "");
    }

    void piecesComeInPairs() {
        QCOMPARE(problemTexts(ProblemCode::PortalUnpaired, corridor("P.1.2.2.2")),
                 "Portal 1 has no twin; Portal 2 stands 3 times, but portals come in pairs");
        QVERIFY(hasErrors(validate(corridor("P.1."))));
        QCOMPARE(problemTexts(ProblemCode::KeyMissing, corridor("bP.A")),
                 "Lock A has no key, switch or pulse, so it never opens");
        QCOMPARE(problemTexts(ProblemCode::LockMissing, corridor("bP.A")), "Key B has no lock to open");
        QVERIFY(!hasErrors(validate(corridor("bP.A"))));
    }

    void aTrapIsMarkedAndNamesItsArrow() {
        QCOMPARE(problemsWith(ProblemCode::Trap, corridor("P.>..")).at(0).tiles, (Cells{{3, 1}, {4, 1}, {5, 1}}));
        QCOMPARE(problemTexts(ProblemCode::Trap, corridor("P.>..")),
                 "Past the arrow at 3, 1, the player can never get back to the start");
        const auto ring = [](const char* top) {
            return levelFromRows({"#######", top, "#A###.#", "#.....#", "#######"});
        };
        QCOMPARE(problemTexts(ProblemCode::Trap, ring("#Pa>..#")), "");
        QCOMPARE(problemTexts(ProblemCode::Trap, ring("#aP>..#")),
                 "Past the arrow at 3, 1, a player without the right key cannot get back to the start");
    }

    void ghostsObeyThePieces() {
        const auto startFault = [](const std::string& row, Spot start) {
            return problemTexts(ProblemCode::GhostStart, corridor(row, {{.start = start}}));
        };
        QCOMPARE(startFault("aP.A.", Spot::at({4, 1})), "Ghost 1 starts in a lock");
        QCOMPARE(startFault("P..>.", {7, 2}), "Ghost 1 starts half on an arrow, a portal or a shutter");
        QCOMPARE(startFault("P..>.", Spot::at({4, 1})), "");
        const auto isSealed = [](const std::string& row) {
            return !problemsWith(ProblemCode::GhostSealed, corridor(row, {ghostOn({6, 1})})).empty();
        };
        QVERIFY(isSealed("P..A= "));
        QVERIFY(!isSealed("aP.A= "));
        QVERIFY(isSealed("P.=>  "));
        QVERIFY(!isSealed("P.=<  "));
        QCOMPARE(problemsWith(ProblemCode::UnreachableTile, corridor("P.=< ")).size(), 1U);
        QVERIFY(!hasErrors(validate(corridor("P.=< ", {ghostOn({5, 1})}))));
    }

    void oneWayCorridorsAndPortalsAreNoDeadEnds() {
        QCOMPARE(problemTexts(ProblemCode::DeadEnd, levelFromRows({"#####", "#P>.#", "#^#v#", "#.<.#", "#####"})), "");
        QCOMPARE(problemTexts(ProblemCode::DeadEnd, corridor("1.P.1")), "");

        QCOMPARE(problemsWith(ProblemCode::DeadEnd, corridor("P..A")).back().tiles, (Cells{{3, 1}}));
    }

    void eachProblemHasItsObviousFixes() {
        QCOMPARE(offered(ProblemCode::PortalUnpaired, "1.P..."), "Add its twin: 1.P..1; Remove the portal:  .P...");
        QCOMPARE(offered(ProblemCode::PortalUnpaired, "1.1P1.1"),
                 "Renumber all but the first two: 1.1P2.2; Remove all but the first two: 1.1P . ");
        QCOMPARE(offered(ProblemCode::PortalUnpaired, "1.1P1.2"),
                 "Renumber all but the first two: 1.1P2.2; Remove all but the first two: 1.1P .2");
        QCOMPARE(offered(ProblemCode::KeyMissing, "P...A"),
                 "Place key A within reach: Pa..A; Add switch A: Pw..A; Remove lock A: P... ");
        QCOMPARE(offered(ProblemCode::LockMissing, "P.c"), "Remove key C: P. ");
        QCOMPARE(offered(ProblemCode::UnreachableDot, "P.B.b"),
                 "Move key B within reach: PbB. ; Remove lock B: P. .b; Remove the dots: P.B b");
        QCOMPARE(offered(ProblemCode::Trap, "P.>>.>."), "Remove the arrows: P.  . .");
        QCOMPARE(offered(ProblemCode::UnreachableDot, "P.<."), "Remove the arrow: P. .; Remove the dots: P.< ");
    }

    void anArrowThatFacesAnotherIsTurned() {
        const Level level = levelFromRows({"#######", "#P.>..#", "#.###.#", "#..>..#", "#######"});
        const Fix fix = fixesOf(ProblemCode::Trap, level).at(0);
        QCOMPARE(toText(fix.label), "Turn the arrow round");
        QCOMPARE(problemKeys(validate(fix.result)), "no-ghosts");
    }

    void aSlowElroyIsReportedAndRaised() {
        Level level = tuned(housedRing(), {{Column::GhostSpeed, {120}}});
        level.table.push_back({3, {{Column::GhostSpeed, {60}}}});
        QCOMPARE(problemTexts(ProblemCode::ElroySlower, level),
                 "In round 1 the hunter's sprint is too slow: its speed is 80, and the other ghosts' is 120");
        QCOMPARE(validate(level).at(0).key, (KeyPath{"table", "0", "ghost_speed"}));
        const Level fixed = fixesOf(ProblemCode::ElroySlower, level).at(0).result;
        QCOMPARE(problemKeys(validate(fixed)), "");
        QCOMPARE(valuesInRound(fixed, Column::ElroySpeed, 2), (Values{125, 130}));
        for (const TableRound round : std::vector<TableRound>{3, 5, 30})
            QCOMPARE(valuesInRound(fixed, Column::ElroySpeed, round), valuesInRound(level, Column::ElroySpeed, round));

        // The preset's ghosts overtake this Elroy in round 5.
        QVERIFY(problemTexts(ProblemCode::ElroySlower, tuned(housedRing(), {{Column::ElroySpeed, {85, 99}}}))
                    .startsWith("In round 5"));
        QCOMPARE(problemTexts(ProblemCode::ElroySlower,
                              tuned(housedRing(), {{Column::GhostSpeed, {120}}, {Column::ElroyDots, {0, 0}}})),
                 "");
        level.ghosts = {{Personality::Wanderer}};
        QCOMPARE(problemTexts(ProblemCode::ElroySlower, level), "");
    }

    void safeFixesLeaveWhatIsBehindAPiece() {
        for (const char* row : {"P.B..b", "P.<..", "P.#.a."})
            QVERIFY2(withSafeFixes(corridor(row)) == corridor(row), row);
        QCOMPARE(mazeRows(withSafeFixes(corridor("aP.A.#..")).maze)[1], std::string("#aP.A.#~~#"));
    }

    void dotsAreFilledAsFarAsTheKeysLead() {
        QCOMPARE(mazeRows(withDotsFilled(corridor("a P A B ")).maze)[1], std::string("#a.P.A.B #"));
    }

    void aStampedHouseKeepsClearOfPieces() {
        Level level = blankLevel(25, 25, Tile::Dot);
        level.maze[{12, 8}] = Tile::KeyA;
        const Level housed = withHouseStamped(level, {12, 8});
        QVERIFY(countOf(housed.maze, Tile::House) > 0);
        QVERIFY(keepsPieces(level, housed));
    }

    void amongRandomPiecesNoFixTakesOneWithoutSayingSo() {
        Random random(5);
        const QRegularExpression aboutPieces("arrow|portal|key|lock|pieces|first two");
        for (int trial = 0; trial < 40; ++trial) {
            Level level = starterLevel(11 + random.below(6), 11 + random.below(6));
            const std::string_view glyphs = "######.H-=^<v>^<v>112abAB";
            for (int blow = random.below(30); blow >= 0; --blow)
                level.maze[level.maze.cellAt(random.below(level.maze.size()))] =
                    *tileOf(glyphs[random.below(static_cast<int>(glyphs.size()))]);
            QVERIFY(keepsPieces(level, withSafeFixes(level)));
            for (const Problem& problem : validate(level)) {
                for (const Fix& fix : fixesFor(level, problem)) {
                    const QByteArray name = QByteArray::number(trial) + ": " + fix.label.pattern;
                    QVERIFY2(fix.result != level, name);
                    QVERIFY2(keepsPieces(level, fix.result) || toText(fix.label).contains(aboutPieces), name);
                }
            }
        }
    }
};

MW_TEST_SUITE(PieceProblemsTest)

} // namespace mw::test

#include "piece_problems_test.moc"
