#include "engine/import/import.h"
#include "engine/level/generator/generator.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

#include <numeric>

namespace mw {

class GuessTest : public QObject {
    Q_OBJECT

    static SymbolGrid drawn(const QStringList& lines) {
        std::vector<QStringList> rows;
        for (const QString& line : lines)
            rows.push_back(line.split("", Qt::SkipEmptyParts));
        return SymbolGrid::fromRows(rows);
    }

    /// The first letters of what the symbols are guessed to mean, with D for a door and F for fruit.
    static QString guessed(const QStringList& lines, const QString& symbols, const CellLegend& given = {}) {
        const CellLegend legend = guessLegend(drawn(lines), given);
        QString letters;
        for (const QChar symbol : symbols)
            letters += QString("wfdepgDhtFv")[static_cast<int>(legend.meanings.at(symbol))];
        return letters;
    }

    /// As in a tileset: by the sides that face a corridor, or else by the corners that do.
    static int wallPiece(const Maze& maze, Cell cell) {
        const auto bitsOf = [&](const std::array<Cell, 4>& steps) {
            int bits = 0;
            for (const Cell step : steps)
                bits = 2 * bits + (maze.contains(cell + step) && !isSolid(maze[cell + step]) ? 1 : 0);
            return bits;
        };
        const int sides = bitsOf({{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}});
        return sides != 0 ? sides : 16 + bitsOf({{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}});
    }

    /// In shuffled numbers. Tiles whose glyphs are in `asFloor` share the floor's.
    static SymbolGrid disguised(const Maze& maze, Random& random, bool hasWallPieces, std::string_view asFloor) {
        std::vector<int> numbers(100);
        std::iota(numbers.begin(), numbers.end(), 0);
        for (int last = static_cast<int>(numbers.size()) - 1; last > 0; --last)
            std::swap(numbers[last], numbers[random.below(last + 1)]);
        std::vector<QStringList> rows(maze.height());
        maze.forEachCell([&](Cell cell) {
            const Tile tile = asFloor.find(glyphOf(maze[cell])) == std::string_view::npos ? maze[cell] : Tile::Floor;
            const bool isPiece = hasWallPieces && tile == Tile::Wall;
            rows[cell.y] << QString::number(numbers[isPiece ? 50 + wallPiece(maze, cell) : ordinal(tile)]);
        });
        return SymbolGrid::fromRows(rows);
    }

    const QStringList m_letters{"WWWWWWWWWWWWW", "WP    W    PW", "W WWW W WWW W", "W           W",
                                "W W WW#WW W W", "W W WabcW W W", "W W WWWWW W W", "W     o     W",
                                "W WWW W WWW W", "WP    W    PW", "WWWWWWWWWWWWW"};

private slots:
    void aGeneratedMazeIsKnownInAnySymbols_data() {
        QTest::addColumn<bool>("hasWallPieces");
        QTest::addColumn<QByteArray>("asFloor");
        for (const char* asFloor : {"", "TF", "~HTF", "~HTFP"}) {
            QTest::addRow("one wall, floor for '%s'", asFloor) << false << QByteArray(asFloor);
            QTest::addRow("wall pieces, floor for '%s'", asFloor) << true << QByteArray(asFloor);
        }
    }

    void aGeneratedMazeIsKnownInAnySymbols() {
        QFETCH(bool, hasWallPieces);
        QFETCH(QByteArray, asFloor);
        for (Seed seed = 1; seed <= 12; ++seed) {
            Random random(seed);
            const int width = minGeneratedWidth + random.below(20);
            const Maze maze = generateLevel(seed, width, minGeneratedHeight + random.below(20)).maze;
            const SymbolGrid grid = disguised(maze, random, hasWallPieces, asFloor.constData());
            const auto imported = importGrid(grid, guessLegend(grid));
            QVERIFY2(imported, qPrintable(QString::number(seed)));
            for (const Tile tile : {Tile::Dot, Tile::Energizer, Tile::Door, Tile::House, Tile::Start, Tile::Tunnel})
                QVERIFY2((asFloor.contains(glyphOf(tile)) && tile != Tile::House) ||
                             cellsOf(imported->level.maze, tile) == cellsOf(maze, tile),
                         qPrintable(QString("seed %1, tile %2\n").arg(seed).arg(glyphOf(tile)) +
                                    test::importedRows(imported)));
        }
    }

    void shapeOutranksTheLetter() { QCOMPARE(guessed(m_letters, "W Po#abc"), "wdepDggg"); }

    void whatIsGivenIsKept() {
        QCOMPARE(guessed(m_letters, "W Po", {{{"P", Meaning::Fruit}}, {}}), "wdFp");
        QCOMPARE(guessed(m_letters, "W Po", {{{" ", Meaning::Dot}}, Meaning::Void}), "vdvv");
    }

    void redPixelsAreGhosts() {
        std::vector<QStringList> rows;
        for (const QString line :
             {"111111111", "120000021", "101101101", "100030001", "101101101", "120000021", "111111111"})
            rows.push_back(line.split("", Qt::SkipEmptyParts).replaceInStrings("2", "#ff0000"));
        QCOMPARE(guessLegend(SymbolGrid::fromRows(rows)).meanings.at("#ff0000"), Meaning::Ghost);
    }

    void marksAreFoundInAnOpenRoom() {
        QCOMPARE(guessed({"1111111111", "1300000031", "1000000001", "1001111001", "1000000001", "1000050001",
                          "1300000031", "1111111111"},
                         "1035"),
                 "wdep");
    }

    void cornerPiecesInARoomAreWallsAndMarksAreNot() {
        QCOMPARE(guessed({"a----------b", "|*........*|", "|..........|", "|..a----b..|", "|..c----d..|",
                          "|..........|", "|....@.....|", "|*........*|", "c----------d"},
                         "abcd-|.*@"),
                 "wwwwwwdep");
        QCOMPARE(guessed({"+--------+", "|G..|...G|", "|........|", "|..@...|.|", "|........|", "+--------+"}, "-|.@G"),
                 "wwdpg");
        QCOMPARE(guessed({"|-------|", "|G.|...G|", "|.......|", "|G..@.|.|", "|.......|", "|-------|"}, "-|."), "wwd");
    }

    void aHouseNeedsNoDoorSymbol() {
        QCOMPARE(guessed({"111111111111", "100000000001", "101114411101", "101444444101", "101444444101",
                          "101111111101", "100000000001", "111111111111"},
                         "104"),
                 "wdh");
    }

    void anOpenHouseIsNoWall() {
        QCOMPARE(guessed({"11111111111", "10000000001", "10111011101", "10000000001", "11105550111", "11105550111",
                          "11105550111", "10000000001", "10111011101", "10000000001", "11111111111"},
                         "105"),
                 "wdh");
    }

    void pillarsAmongWallPiecesAreWalls() {
        QCOMPARE(
            guessed({"a--------b", "|........|", "|.x.<>.x.|", "|........|", "|.<>.<>.-|", "|........|", "c--------d"},
                    "x<>."),
            "wwwd");
    }

    void theGroundBesideATunnelIsNoCorridor() {
        QStringList rows{"55555000000055555"};
        for (const char* row :
             {"21111011011011112", "22221000000012222", "21111011011011112", "21000000000000012", "21011011011011012",
              "21000000000000012", "21111111111111112", "22222222222222222", "22222222222222222"})
            rows = QStringList(row) + rows + QStringList(row);
        QCOMPARE(guessed(rows, "102"), "wdw");
    }

    void aTunnelsMouthIsNoEnergizer() {
        QCOMPARE(guessed({"11111111111", "13000000031", "10111011101", "70000000007", "10111011101", "10000000001",
                          "11111111111"},
                         "1037"),
                 "wdet");
    }

    void marksThatLeadToEachOtherAreNoWalls() {
        QVERIFY(!guessed({"11111111111", "10000000001", "10111011101", "70000000008", "10111011101", "10000000001",
                          "11111111111"},
                         "78")
                     .contains('w'));
    }

    void aPeriodIsNoWallAndPaddingNoDot() {
        QCOMPARE(guessed({"XXXXXXXXX              ", "X.......X              ", "X.......X              ",
                          "X.......X              ", "X...@...X             X", "XXXXXXXXX              "},
                         "X. "),
                 "wdv");
    }

    void everySymbolOfAnyGridGetsAMeaning() {
        Random random(7);
        for (Round round = 0; round < 300; ++round) {
            std::vector<QStringList> rows(1 + random.below(12));
            const int width = 1 + random.below(12);
            const int kinds = 1 + random.below(round % 2 == 0 ? 5 : 200);
            for (QStringList& row : rows)
                while (row.size() < width)
                    row << QString::number(random.below(kinds));
            const SymbolGrid grid = SymbolGrid::fromRows(rows);
            QCOMPARE(guessLegend(grid).meanings.size(), grid.symbols.size());
        }
    }
};

MW_TEST_SUITE(GuessTest)

} // namespace mw

#include "guess_test.moc"
