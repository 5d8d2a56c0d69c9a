#include "engine/formats/load.h"
#include "engine/import/grid_export.h"
#include "engine/level/placement.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace mw {

class GridExportTest : public QObject {
    Q_OBJECT

    static Level sample() { return loadFile(MAZEWRIGHT_SOURCE_DIR "/levels/lantern-court.yaml")->levels.front().level; }

    static QString rowsOf(const Level& level) { return test::importedRows(ImportedLevel{level, {}}); }

    static QString rowsOf(const QByteArray& bytes, const QString& path) {
        const auto grids = gridsIn(bytes, path);
        return grids ? test::importedRows(importGrid(grids->front(), {})) : grids.error().text();
    }

    /// Each row's cells are parted by `|`.
    static ImportedSymbols source(const QStringList& rows, const QString& legend) {
        std::vector<QStringList> cells;
        for (const QString& row : rows)
            cells.push_back(row.split('|'));
        return {SymbolGrid::fromRows(cells), *parseCellLegend(legend)};
    }

private slots:
    void everyFileImportsAgainUnaided() {
        const Level level = sample();
        for (const GridStyle style : {GridStyle::Text, GridStyle::Csv, GridStyle::Strings})
            QCOMPARE(rowsOf(exportGrid(level, style).bytes, {}), rowsOf(level));
    }

    void theSmallestMazesComeBack() {
        using Rows = std::vector<std::string>;
        for (const Rows& rows : {Rows{"P.o", ".#_"}, Rows{"P."}, Rows{"P", ".", "_"}, Rows{"___", ".P.", "___"}}) {
            const Level level{.maze = *mazeFromRows(rows)};
            QCOMPARE(rowsOf(exportGrid(level, GridStyle::Text).bytes, "a.txt"), rowsOf(level));
            QCOMPARE(rowsOf(exportGrid(level, GridStyle::Csv).bytes, "a.csv"), rowsOf(level));
        }
    }

    void randomLevelsComeBackTheSameButForWhatTheExportNames() {
        for (Seed seed = 1; seed <= 30; ++seed) {
            const Level level = seed % 3 == 0 ? generateLevel(seed) : test::randomLevelWithPieces(seed);
            for (const GridStyle style : {GridStyle::Text, GridStyle::Csv, GridStyle::Strings}) {
                const ExportedGrid exported = exportGrid(level, style);
                const QString said = exported.notCarried.join(' ');
                const auto grids = gridsIn(exported.bytes);
                QVERIFY(grids);
                const auto back = importGrid(grids->front(), {});
                QVERIFY2(back, qPrintable(said));
                QCOMPARE(back->level.maze.size(), level.maze.size());
                QCOMPARE(back->level.maze != level.maze, said.contains("became floor") || said.contains("differ"));
                QCOMPARE(placeGhosts(back->level) != placeGhosts(level), said.contains("ghosts"));
                if (seed % 3 == 0)
                    QCOMPARE(rowsOf(back->level), rowsOf(level));
            }
        }
    }

    void itSaysWhatItCouldNotCarry() {
        Level level;
        level.maze = *mazeFromRows({"######", "#P.. #", "######"});
        QCOMPARE(exportGrid(level, GridStyle::Csv).notCarried, QStringList());
        level.ghosts = {GhostSpec{.start = Spot::at({4, 1})}};
        QCOMPARE(exportGrid(level, GridStyle::Text).bytes, "######\n#P..G#\n######\n");
        QCOMPARE(exportGrid(level, GridStyle::Text).notCarried, QStringList());
        QVERIFY(exportGrid(level, GridStyle::NumberArray).notCarried.join(' ').contains("1=wall, 2=dot"));

        level.ghosts->front().speed = 50;
        level.maze[{2, 1}] = Tile::ArrowRight;
        level.colors[ColorRole::Wall] = Rgb{1};
        const QString said = exportGrid(level, GridStyle::Csv).notCarried.join(' ');
        for (const char* word : {"ghosts", "arrows", "colors"})
            QVERIFY2(said.contains(word), word);

        level.maze[{3, 1}] = Tile::Floor;
        QVERIFY(exportGrid(level, GridStyle::Csv).notCarried.join(' ').contains("will not import again"));
    }

    void aMazeGoesOutInTheSymbolsItCameWith() {
        const ImportedSymbols numbers =
            source({"11|10|10|10|12", "10|0|30|30|10", "13|10|10|10|14"}, "0=floor,30=dot,else=wall");
        Level level = importGrid(numbers.grid, numbers.legend)->level;
        // The start was guessed, so it leaves no trace.
        QCOMPARE(exportGrid(level, GridStyle::Csv, numbers).bytes, "11,10,10,10,12\n10,0,30,30,10\n13,10,10,10,14\n");
        QCOMPARE(exportGrid(level, GridStyle::Csv, numbers).notCarried, QStringList());

        level.maze[{2, 1}] = Tile::Energizer;
        level.maze[{3, 1}] = Tile::Wall;
        const ExportedGrid array = exportGrid(level, GridStyle::NumberArray, numbers);
        QCOMPARE(array.bytes, "[\n  [11, 10, 10, 10, 12],\n  [10, 0, 3, 10, 10],\n  [13, 10, 10, 10, 14]\n]\n");
        QVERIFY(array.notCarried.join(' ').contains("“energizer”, so it gets a new one: 3"));
        QVERIFY(array.notCarried.join(' ').contains("the commonest: 10"));

        const ExportedGrid strings = exportGrid(level, GridStyle::Strings, numbers);
        QVERIFY(strings.bytes.contains("\"#Po##\""));
        QVERIFY(strings.notCarried.join(' ').contains("usual ones"));
    }

    void symbolsAreQuotedWhereTheyMustBe() {
        // moc cannot read a raw string with a lone quote in it.
        const auto quoted = [](QByteArray text) { return text.replace('Q', '"'); };
        const ImportedSymbols odd =
            source({"x|x|x|x", quoted(R"(\|Q|;|x)"), "x|x|x|x"}, quoted("Q=player,;=dot,else=wall"));
        const Level level = importGrid(odd.grid, odd.legend)->level;
        const QByteArray strings = quoted(R"(Q\\\Q;xQ)");
        const QByteArray csv = quoted(R"(\,QQQQ,Q;Q,x)");
        QVERIFY(exportGrid(level, GridStyle::Strings, odd).bytes.contains(strings));
        QVERIFY(exportGrid(level, GridStyle::Csv, odd).bytes.contains(csv));
    }
};

MW_TEST_SUITE(GridExportTest)

} // namespace mw

#include "grid_export_test.moc"
