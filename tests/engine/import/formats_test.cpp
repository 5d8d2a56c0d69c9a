#include "engine/import/import.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

namespace mw {

using test::importedRows;

class ImportFormatsTest : public QObject {
    Q_OBJECT

    const QByteArray m_plain = "#######\n.P. .G\n#o#####\n";
    const QByteArray m_layout = "%%%%%%\n%P.o2%%%\n%%%%%%\n";
    const QByteArray m_xml = "<?xml version=\"1.0\"?>\n<Maze>\n"
                             "<Row>|=====|</Row>\n<Row>|o  . |</Row>\n<Row>|.=x=.|</Row>\n<Row>|.=X=.|</Row>\n"
                             "<Row>|=====|</Row>\n"
                             "<Kapman rowIndex=\"1\" colIndex=\"3\" x-align=\"left\"/>\n"
                             "<Bonus rowIndex=\"1\" colIndex=\"5\" x-align=\"center\"/>\n"
                             "<Ghost rowIndex=\"3\" colIndex=\"3\" x-align=\"center\"/>\n</Maze>\n";
    const QByteArray m_world = "!terrain\ncolor_door=rgb(1, 2, 255)\ncolor_wall_stroke=#10a0F0\npos_pac=(1,2)\n"
                               "pos_ghost_1_red=(4,2)\npos_scatter_ghost_1_red=(6,0)\n!data\n"
                               "#00,#00,#00,#00,#00,#00,#00\n#03,#01,#01,#01,#01,#01,#04\n"
                               "#07,#00,#00,#16,#00,#00,#07\n#02,#10,#13,#00,  1,17,#02\n"
                               "#02,#00,#02,#01,#02,#00,#02\n#06,#01,#01,#01,#01,#01,#05\n"
                               "!food\n!data\n0,0,0,0,0,0,0\n0,0,0,0,0,0,0\n0,0,0,#01,0,0,0\n0,0,0,#02,0,0,0\n"
                               "0,0,0,0,0,0,0\n0,0,0,0,0,0,0\n";

    /// Solid wall but for the start of its second row.
    static QByteArray numbered(const QByteArray& digits) {
        const QByteArray tiles = (QByteArray(29, '1') + digits).leftJustified(28 * 29, '1');
        QByteArray text;
        for (int index = 0; index < tiles.size(); ++index)
            text += tiles.mid(index, 1) + (index % 28 == 27 ? '\n' : ' ');
        return text + "12\n";
    }

    static Result<ImportedLevel, FileError> importAs(const QString& path, const QByteArray& bytes) {
        return importMaze(bytes, path);
    }

private slots:
    void theSuffixNamesTheFormat() {
        QVERIFY(!importAs("a.lay/level.txt", m_layout));
        QVERIFY(importAs("a.b/Größe.v2.LAY", m_layout)->level.name == "Größe.v2");
    }

    void readsPlainText() {
        const auto imported = importAs("m.txt", m_plain);
        QCOMPARE(importedRows(imported), "#######\n.P. . _\n#o#####\n");
        QVERIFY(imported->level.ghosts->at(0).start == Spot::at({5, 1}));
        QVERIFY(imported->notes.isEmpty());
        QVERIFY(importAs("m.txt", "\n \n  #######  \n  .P. .G \t\n  #o#####\n\n")->level == imported->level);
    }

    void readsBerkeley() {
        const auto imported = importAs("m.lay", m_layout);
        QCOMPARE(importedRows(imported), "######\n#P.o #\n######\n");
        QCOMPARE(imported->notes, QStringList{"Rows cut to the width of the first: 1."});
        QCOMPARE(importedRows(importAs("m.lay", "%%%\nP.o\n%%%")), "#####\n#P.o#\n#####\n");
    }

    void readsConsole() {
        const auto imported = importAs("m.dat", numbered("92345678"));
        QCOMPARE(importedRows(imported).split('\n').value(1).left(10), "#P.o-HHHH#");
        for (const auto& [ghost, x] : {std::pair{0, 5}, {1, 8}, {2, 6}, {3, 7}}) {
            QCOMPARE(int(imported->level.ghosts->at(ghost).personality), ghost);
            QVERIFY(imported->level.ghosts->at(ghost).start == Spot::at({x, 1}));
        }
    }

    void readsKapman() {
        QCOMPARE(importedRows(importAs("m.xml", m_xml)), "#######\n#oPP.F#\n#.#-#.#\n#.#H#.#\n#######\n");
    }

    void readsWorld() {
        const auto imported = importAs("m.world", m_world);
        QCOMPARE(importedRows(imported), "#######\nTPP.  T\n###o###\n#######\n#######\n");
        const Level& level = imported->level;
        QVERIFY((level.ghosts->at(0) == GhostSpec{.start = Spot{9, 2}, .corner = Cell{6, -1}}));
        QVERIFY((level.noUp == std::vector{Cell{3, 2}}));
        QVERIFY(level.colors.at(ColorRole::Door) == Rgb{0x0102ff});
        QVERIFY(level.colors.at(ColorRole::Wall) == Rgb{0x10a0f0});
    }

    void aWorldRowWrapsOnlyBetweenTunnels() {
        const auto imported = importAs("m.world", QByteArray(m_world).replace("#00,#07", "#00,#00"));
        QCOMPARE(importedRows(imported).split('\n').value(1), "#TPP.   #");
    }

    void aWorldsColorsMayHaveAnAlpha() {
        const auto imported = importAs("m.world", QByteArray(m_world).replace("rgb(1, 2, 255)", "rgba(1,2,255,1.00)"));
        QVERIFY(imported && imported->level == importAs("m.world", m_world)->level);
    }

    void aWorldsOtherOneWayTilesAreFloor() {
        const auto blank = importAs("m.world", QByteArray(m_world).replace("#16", "#00"));
        for (const char* code : {"#14", "#15", "#17"}) {
            const auto imported = importAs("m.world", QByteArray(m_world).replace("#16", code));
            QVERIFY2(imported && imported->level == blank->level, code);
        }
    }

    void aFruitSpotLeavesOtherTilesAlone() {
        const auto imported = importAs("m.xml", QByteArray(m_xml).replace("colIndex=\"5\"", "colIndex=\"4\""));
        QCOMPARE(importedRows(imported).split('\n').value(1), "#oPP.F#");
        QVERIFY(imported->notes.contains("The fruit spot moved to the empty floor at (5, 1)."));
    }

    void howItWasSavedMakesNoDifference() {
        const std::map<QString, QByteArray> files{
            {"m.txt", m_plain}, {"m.lay", m_layout}, {"m.dat", numbered("92")}, {"m.xml", m_xml}, {"m.world", m_world}};
        for (const auto& [path, clean] : files) {
            const auto saved = importAs(path, "\xef\xbb\xbf" + clean.trimmed().replace("\n", "\r\n"));
            QVERIFY2(saved && saved->level == importAs(path, clean)->level, qPrintable(path));
        }
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& bytes, const char* error) { QTest::newRow(error) << bytes << error; };
        const auto changed = [](QByteArray bytes, const char* from, const char* to) { return bytes.replace(from, to); };
        row("\n ###\n P.é", "m.txt, line 3, column 4: The symbol “é” has no meaning. Give it one in the legend");
        row("P.\x1b", "m.txt, line 1, column 3: The symbol “U+001B”");
        row("#####\n#P\t.#\n#...#\n#####", "m.txt, line 2, column 3: A tab");
        row("P.\n\xff", "m.txt, line 2, column 1: This is not UTF-8");
        row(QByteArray(257, '.'), "m.txt, line 1, column 257: The maze is wider");
        row(QByteArray(".\n").repeated(257), "m.txt, line 257, column 1: The maze is taller");
        row(" \n", "m.txt: There is no maze");
        row("#P#", "m.txt: The maze has no dots");
        row("#P#.", "m.txt: The player cannot reach any dot");
        row("", "m.lay: There is no maze");
        row("%%%%\n %P.", "m.lay, line 2, column 5: This row has 3 tiles");
        row("%P.#", "m.lay, line 1, column 4: The symbol “#”");
        row("1 2\n9", "m.dat, line 2, column 2: The file ends after 3 numbers");
        row("1 12", "m.dat, line 1, column 3: “12” is not");
        row(numbered("92") + "1", "m.dat, line 31, column 1: Nothing may follow");
        row(changed(m_xml, "|o ", "|? "), "m.xml, line 4, column 7: The symbol “?”");
        row(changed(m_xml, "\"3\"", "\"far\""), "m.xml, line 8, column 53: colIndex needs");
        row("<Maze>\n<Row>", "m.xml, line 2, column 6: This is not valid XML");
        row("<!DOCTYPE a [<!ENTITY b \"c\">]><a/>", "m.xml, line 1, column 31: A maze may not declare");
        row("<svg/>", "m.xml: This is not a Kapman maze");
        row(changed(m_world, "#16", "#2f"), "m.world, line 10, column 13: The terrain #2f");
        row(changed(m_world, "#16", "x"), "m.world, line 10, column 13: “x” is not");
        row(changed(m_world, "#16,", ""), "m.world, line 10, column 1: This row has 6 tiles");
        row(changed(m_world, "(1,2)", "1"), "m.world, line 4, column 9: pos_pac needs");
        row(m_world + "0,0,0,0,0,0,0", "m.world, line 22, column 1: The food has 7 rows");
        row("!terrain\n", "m.world: A world needs");
    }

    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, error);
        QCOMPARE(importedRows(importAs(error.section(',', 0, 0).section(':', 0, 0), bytes)).left(error.size()), error);
    }

    void aLegendOverridesTheUsualMeanings() {
        const auto legend = parseCellLegend("==wall,,=dot, o=Player,🍒=fruit");
        QVERIFY(legend);
        QCOMPARE(importedRows(importGrid(gridsIn("=====\n=o,🍒=\n=====")->front(), *legend)), "#####\n#P.F#\n#####\n");
        QVERIFY((*parseCellLegend(" =dot") == CellLegend{{{" ", Meaning::Dot}}}));
        for (const char* wrong : {"X", "X=brick", "X=wall,X=dot", "=wall"})
            QVERIFY2(!parseCellLegend(wrong), wrong);
    }

    void listsTheSymbolsCommonestFirst() {
        const std::vector<FoundCell> found = cellsIn(gridsIn("XXX\n.X")->front());
        QCOMPARE(found.size(), 3U);
        QVERIFY(found[0].symbol == "X" && found[0].count == 4);
        QVERIFY(found[2].symbol == "." && found[2].count == 1);
    }
};

MW_TEST_SUITE(ImportFormatsTest)

} // namespace mw

#include "formats_test.moc"
