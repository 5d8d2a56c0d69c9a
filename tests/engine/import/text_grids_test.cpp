#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/import/import.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace mw {

class TextGridsTest : public QObject {
    Q_OBJECT

    const QStringList m_drawn{"#########", "#P....#o#", "#.###.#.#", "#.......#", "#########"};
    const QStringList m_digits{"111111111", "140000131", "101110101", "100000001", "111111111"};

    /// Each row with `between` its cells, put where `pattern` has an @.
    static QString spelled(const QStringList& rows, const QString& between, const QString& pattern = "@\n") {
        QString text;
        for (const QString& row : rows)
            text += QString(pattern).replace('@', row.split("", Qt::SkipEmptyParts).join(between));
        return text;
    }

    static QStringList rowsOf(const SymbolGrid& grid) {
        QStringList rows(grid.height);
        for (int index = 0; index < std::ssize(grid.cells); ++index)
            rows[index / grid.width] += grid.symbols[grid.cells[index]];
        return rows;
    }

    static QString refusalOf(const QString& text) {
        const auto grids = gridsIn(text.toUtf8());
        return grids ? QString() : grids.error().text();
    }

    /// Each grid's rows, with a slash between them.
    static QStringList mazesIn(const QString& text) {
        QStringList mazes;
        if (const auto grids = gridsIn(text.toUtf8()))
            for (const SymbolGrid& grid : *grids)
                mazes << rowsOf(grid).join('/');
        return mazes;
    }

    static QString notesOf(const QString& text) { return gridsIn(text.toUtf8())->front().notes.join(' '); }

    /// `symbols` are the wall, the corridor, and then the rare ones.
    static QStringList randomMaze(QRandomGenerator& random, const QString& symbols) {
        const int width = random.bounded(7, 30);
        QStringList rows(random.bounded(5, 24), QString(width, symbols[0]));
        for (int y = 1; y + 1 < rows.size(); ++y) {
            const int edge = random.bounded(8) == 0 ? 0 : 1;
            for (int x = edge; x < width - edge; ++x)
                if (random.bounded(10) < (y % 2 == 1 ? 8 : 3))
                    rows[y][x] = symbols[random.bounded(12) > 0 ? 1 : random.bounded(2, int(symbols.size()))];
        }
        return rows;
    }

private slots:
    void findsTheBlock_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("rows");
        const auto numbers = [&](const char* name, const QString& text) { QTest::newRow(name) << text << m_digits; };
        const auto drawn = [&](const char* name, const QString& text) { QTest::newRow(name) << text << m_drawn; };
        numbers("csv", spelled(m_digits, ","));
        numbers("semicolons, BOM, CRLF", QChar(0xfeff) + spelled(m_digits, ";", "@\r\n"));
        numbers("double spacing", spelled(m_digits, ",", "@\r\r\n"));
        numbers("quoted cells", spelled(m_digits, "\",\"", "\"@\"\n"));
        numbers("range", "\t\t\t\t\t\t\t\t\t\t\n" + spelled(m_digits, "\t", "\t@\t\n"));
        numbers("heading", "a,b,c,d,e,f,g,h,i\n" + spelled(m_digits, ","));
        numbers("size first", "9 5 1\n" + spelled(m_digits, "  ", " @ \n") + "# end\n");
        numbers("c", "int m[5][9] = { /* it's */\n" + spelled(m_digits, ", ", "  {@}, // row [1, 2]\n") + "};");
        numbers("flat", "short m[] = { " + spelled(m_digits, ", ", "@,\n  ").chopped(4) + " };\nint n = 3;");
        numbers("minified", "{\"at\":[1,2,3],\"m\":[" + spelled(m_digits, ",", "[@],").chopped(1) + "]}");
        numbers("a cell to a line", "[\n" + spelled(m_digits, ",\n", "[\n@\n],\n") + "]");
        numbers("calls", spelled(m_digits, ",", "rows.add(new int[] {@});\n"));
        for (const char* gap : {"  \n", ",,,,,,,,\n"})
            for (int row = 1; row < m_digits.size(); ++row)
                QTest::addRow("gap of %d before row %d", int(qstrlen(gap)), row)
                    << spelled(m_digits.first(row), ",") + gap + spelled(m_digits.mid(row), ",") << m_digits;
        numbers("basic", spelled(m_digits, ",", "100 DATA @\n"));
        numbers("strings of numbers", spelled(m_digits, " ", "  \"@\",\n"));
        numbers("digits", "9 5\n" + spelled(m_digits, ""));
        drawn("strings", "name = 'cellar'\nm = [\n" + spelled(m_drawn, "", "  '@',  # a row\n") + "]\n");
        drawn("one string", "{\"name\":\"cellar\",\"m\":\"" + spelled(m_drawn, "", "@\\n") + "\"}");
        drawn("characters", spelled(m_drawn, "','", "{'@'},\n"));
        drawn("spaced", spelled(m_drawn, " "));
        drawn("fenced", "Try my maze!\n```\n" + spelled(m_drawn, "") + "```\nGood luck");
        drawn("fence after the last row", "Mine: ```\n" + spelled(m_drawn, "").chopped(1) + "```\n");
        drawn("template", "const m = `" + spelled(m_drawn, "").chopped(1) + "`;\nrun(m);");
        drawn("commented", "Level 1\n" + spelled(m_drawn, "", "@ // row\n"));
        numbers("numpy", spelled(m_digits, ".000e+00,", "@.000e+00\n"));
        numbers("hexadecimal", "{\n" + spelled(m_digits, ", 0x0", "{0x0@},\n") + "}");
        numbers("xml cells", "<m>" + spelled(m_digits, "</c><c>", "<r><c>@</c></r>\n") + "</m>");
        numbers("xml text", "<m><name>Cellar</name><d>\n" + spelled(m_digits, ",", "  @\n") + "</d></m>");
        numbers("statements after it",
                "short[] m = {\n" + spelled(m_digits, ", ", "@,\n") + "};\n" +
                    "a_x = 11.0;\na_y = 22.0;\na_w = 333.0;\na_h = 44.0;\nf(1, 1, 2);\nf(1, 1, 3);\nf(1, 2, 3);");
        drawn("xml rows", "<m>\n" + spelled(m_drawn, "", "<row>@</row>\n") + "</m>");
        drawn("concatenated", "String m = " + spelled(m_drawn, "", "\"@\\n\" +\n") + "\"\";");
        drawn("margins", "val m = \"\"\"\n" + spelled(m_drawn, "", "    |@\n") + "\"\"\".trimMargin()");
        QString counted;
        for (int y = 0; y < m_drawn.size(); ++y)
            counted += QString("%1: %2\n").arg(y).arg(m_drawn[y]);
        drawn("row numbers", counted);
        drawn("raw", "auto m = R\"(" + spelled(m_drawn, "") + ")\";");
        drawn("assigned", "n = 5;\n" + spelled(m_drawn, "", "m[n++] = \"@\";\n"));
        const auto whole = [](const char* name, const QStringList& rows, const QString& text) {
            QTest::newRow(name) << text << rows;
        };
        const QStringList tall = m_digits.first(3) + QStringList(2, m_digits[2]) + m_digits.mid(3);
        whole("stated width", tall, "const width = 9;\nconst m = [" + spelled(tall, ",", "@,") + "];");
        const QStringList lettered{"qhhhhhhhw", "vaDuxDaEv", "vDolrDuDv", "vPaDuDaDv", "zhhhhhhht"};
        whole("walls of letters", lettered, "// v = wall\n// D = a dot\n" + spelled(lettered, ""));
        const QStringList odd{"566666667", "140000131", "101110101", "100000001", "899999992"};
        whole("odd edge rows in CSV", odd, spelled(odd, ","));
        whole("odd edge rows in an array", odd, '[' + spelled(odd, ",", "[@],\n") + ']');
        whole("odd edge rows drawn", odd, spelled(odd, ""));
        const QStringList wide{"  WWWWWWW  ", "  W.....W  ", "zzW.W=W.Wzz",
                               "5uu.WkW.uu5", "  W..@..W  ", "  WWWWWWW  "};
        whole("a wider row", wide, QString(wide.join('\n') + '\n').replace("  \n", "\n"));
        const QStringList open{"#####", "#.P.#", "#####", "     ", "#####", "#.o.#", "#####"};
        whole("a row of spaces", open, open.join('\n'));
        const QStringList pillars{"#########", "# # # # #", "# . # . #", "# # # # #", "#########"};
        QTest::newRow("pillars") << pillars.join('\n') << pillars;
    }

    void findsTheBlock() {
        QFETCH(QString, text);
        QFETCH(QStringList, rows);
        const auto grids = gridsIn(text.toUtf8());
        QVERIFY2(grids, qPrintable(refusalOf(text)));
        QCOMPARE(rowsOf(grids->front()).join('/'), rows.join('/'));
        QCOMPARE(grids->size(), 1U);
    }

    void listsTheGridsInTheFilesOrder() {
        const QString text = "small = [\n" + spelled(m_digits.mid(1), ",", "[@],\n") + "]\nfirst = [\n" +
                             spelled(m_drawn, "", "'@',\n") + "]\nsecond = [\n" + spelled(m_digits, ",", "[@],\n") +
                             "]";
        const auto grids = gridsIn(text.toUtf8());
        QStringList names;
        for (const SymbolGrid& grid : *grids)
            names << grid.name;
        QCOMPARE(names.join('/'), "small, lines 2 to 5/first, lines 8 to 12/second, lines 15 to 19");
    }

    void aBlankLinePartsWholeMazesOnly() {
        for (const QString& maze : {spelled(m_digits, ","), spelled(m_digits, ""), spelled(m_drawn, "")})
            QCOMPARE(gridsIn((maze + '\n' + maze).toUtf8())->size(), 2U);
        QCOMPARE(gridsIn("XXXXX\nX...X\nX.X.X\n\nX.X.X\nX.@.X\nXXXXX")->front().height, 7);
    }

    void aShortRowIsKeptAndNoted() {
        const auto grids = gridsIn(spelled(m_digits, ",").replace("1,0,1,1,1,0,", "1,0,1,1,0,").toUtf8());
        QCOMPARE(grids->front().height, 5);
        const auto imported = importGrid(grids->front(), *parseCellLegend("0=dot,4=player,else=wall"));
        QVERIFY(imported->notes.front().contains("the first in line 3"));
        QVERIFY(gridsIn(spelled(m_digits, ",").remove('3').toUtf8())->front().notes.value(0).contains("in line 2"));
    }

    void whatIsLeftOutIsNamed() {
        QString pandas = ",0,1,2,3,4,5,6,7,8\n";
        for (int y = 0; y < m_digits.size(); ++y)
            pandas += QString::number(y) + spelled({m_digits[y]}, ",", ",@\n");
        QCOMPARE(mazesIn(pandas), QStringList{m_digits.join('/')});
        QVERIFY(notesOf(pandas).contains("header in line 1") && notesOf(pandas).contains("index"));
        QVERIFY(notesOf("Cellar\n9 5\n" + spelled(m_drawn, "") + "by Ann").endsWith(": 1 to 2, 8."));
        QCOMPARE(notesOf(spelled(m_drawn, "")), "");
    }

    void aLargerTableDoesNotHideTheMaze() {
        const QString sound =
            "char s[] = {\n" + QString("0,0,9,9,9,9,9,9,9,9,0,0,\n0,9,9,9,9,0,0,9,9,9,9,0,\n").repeated(200) + "};\n";
        QCOMPARE(mazesIn(sound + "char* m[] = {\n" + spelled(m_drawn, "", "\"@\",\n") + "};"),
                 QStringList{m_drawn.join('/')});
    }

    void namedConstantsAreCells() {
        const QString text =
            '{' + spelled(m_digits, ", ", "{@},\n").replace('1', "Tile::Wall").replace('0', "DOT") + '}';
        QCOMPARE(gridsIn(text.toUtf8())->front().symbols, (std::vector<QString>{"Tile::Wall", "4", "DOT", "3"}));
    }

    void aPartOfAMazeIsNeverOffered() {
        const QString inner = spelled(m_digits.mid(1, 3), ",", "[@],\n");
        for (const QString& text :
             {"m = [[1] * 9,\n" + inner + "[1] * 9]", "m = [top,\n" + inner + "top]", "m = [\n" + inner,
              "m = ['#' + a + '#',\n" + spelled(m_drawn.mid(1), "", "'@',\n") + ']',
              "m = ['#' * 9,\n" + spelled(m_drawn.mid(1), "", "'@',\n") + ']'})
            QVERIFY2(refusalOf(text).contains("computed"), qPrintable(text));
        QString wrapped = spelled(m_digits, ",", "@,");
        for (int at = 80; at > 0; at -= 20)
            wrapped.insert(at, '\n');
        QVERIFY(refusalOf("m = [\n" + wrapped + "]").contains("no stated width"));
    }

    void theTextOfOtherDataIsNoMaze() {
        QString cells;
        for (int x = 0; x < 30; ++x)
            cells += QString("  {\"x\": %1, \"is\": \"%2\"},\n").arg(x % 10).arg(x % 4 == 0 ? "food" : "wall");
        QCOMPARE(mazesIn("{\"cells\": [\n" + cells.chopped(2) + "]}"), QStringList());
        QCOMPARE(mazesIn("[node name=\"Map\"]\ndata = Bytes(\"" + QString("AAAAAAEAAAAB").repeated(20) +
                         "\")\n\n[node name=\"Text\"]\nmargin_left = 10.0\nmargin_top = 200.0\nmargin_right = "
                         "3.0\nmargin_low = 40.0"),
                 QStringList());
    }

    void aMazeComesBackWholeOrIsRefused() {
        struct Spelling {
            QString open, between, row, close;
            bool takesNumbers = true;
        };
        const std::vector<Spelling> spellings{{"", "", "@\n", "", false},
                                              {"```\n", "", "    @\n", "```\n", false},
                                              {"", ",", "@\r\n", ""},
                                              {"", ";", "@;\n", ""},
                                              {"", "\t", "@\n", ""},
                                              {"", " ", "@\n", ""},
                                              {"m = [\n", ", ", "  [@], # row\n", "]\n"},
                                              {"int m[] = {\n", ",", "@,\n", "};\n"},
                                              {"m = [", ".0,", "(@.0),", "]\n"},
                                              {"var m = {\n", "','", "new[] {'@'},\n", "};\n", false},
                                              {"m = [\n", "", "\"@\", // it's a row\n", "];\n", false},
                                              {"m = \"\"\n", "", "  + \"@\\n\"\n", ";\n", false},
                                              {"m = '" + QString("''\n"), "", "@\n", "'" + QString("''\n"), false},
                                              {"const m = `\n", "", "@\n", "`;\n", false},
                                              {"", "", "rows.add(\"@\");\n", "", false}};
        const QStringList around{"",
                                 "\n",
                                 "Level 12\n",
                                 "My best maze, so far (don't ask)\n\n",
                                 "// 2 of 3\n",
                                 "21 15\n",
                                 "speed = 10;\nlives = 3;\n",
                                 "if (a[1] > 2) { go(1, 2, 3); }\n",
                                 "# made by hand\n"};
        QRandomGenerator random(23);
        const auto any = [&](const auto& choices) { return choices[random.bounded(int(choices.size()))]; };
        int whole = 0;
        constexpr int tries = 1500;
        for (Round round = 0; round < tries; ++round) {
            const Spelling spelling = any(spellings);
            const QStringList rows =
                randomMaze(random, spelling.takesNumbers ? any(QStringList{"1023", "0159"})
                                                         : any(QStringList{"#.oP ", "X *GS", "1023", "wdpge"}));
            QString text = any(around);
            text += spelling.open + spelled(rows, spelling.between, spelling.row) + spelling.close;
            text += any(around);
            const QStringList mazes = mazesIn(text);
            QVERIFY2(mazes.isEmpty() || mazes == QStringList{rows.join('/')},
                     qPrintable(text.left(80) + "…" + text.right(80) + "\n" + mazes.join('\n')));
            whole += mazes.isEmpty() ? 0 : 1;
        }
        QVERIFY2(whole > tries * 95 / 100, qPrintable(QString::number(whole)));
    }

    void aLegendComparesNumbersAsNumbers() {
        QCOMPARE(legendText(*parseCellLegend("01=wall,1.0=wall,0x10=dot,2.50e+00=door,1e1=void")),
                 "1=wall,16=dot,1e1=void,2.5=door");
        QVERIFY(!parseCellLegend("1=wall,01=dot"));
    }

    void aLegendMayCallTheSpaceByItsName() {
        QCOMPARE(test::importedRows(importGrid(gridsIn("####\n#P #\n####")->front(), *parseCellLegend("space=dot"))),
                 "####\n#P.#\n####\n");
    }

    void aLegendNamesWholeCells() {
        const SymbolGrid grid = gridsIn(spelled(m_digits, ", ").replace('3', "30").toUtf8())->front();
        const auto rowsWith = [&](const QString& legend) {
            return test::importedRows(importGrid(grid, *parseCellLegend(legend)));
        };
        QCOMPARE(rowsWith("0=dot, 30=energizer,4=player,else=wall"), spelled(m_drawn, ""));
        QVERIFY(rowsWith("0=dot,1=wall,4=player").contains(" 2, column 22: The symbol “30” has no meaning"));
    }

    void aLegendReadsBack() {
        CellLegend legend{{}, Meaning::Void};
        for (const char* symbol : {" ", ",", "=", "'", "-1", "#ff0000", "🍒", "big dot"}) {
            legend.meanings[symbol] = Meaning::Dot;
            QVERIFY2(*parseCellLegend(legendText(legend)) == legend, symbol);
        }
    }

    void refusesWhatHoldsNoMaze() {
        for (const QString& text :
             {QString("name,score\nann,10\nbob,20\n"), QString("let a = 1;\n").repeated(900), QString(90000, '['),
              QString("1,2,3\n4,5,6\n7,8,9\n"), QString("Dear all,\nhello."), QString("a = \"\"(1);\nb = 2;")})
            QVERIFY2(refusalOf(text).contains("no maze"), qPrintable(text.left(20)));
        QVERIFY(refusalOf(spelled(m_digits, ",").repeated(52)).contains("taller than the limit"));
    }

    void loadingAGridAsALevelSaysWhatItIs() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("maze.js");
        QVERIFY(!saveFile(path, ("const m = {maze: [\n" + spelled(m_digits, ",", "[@],\n") + "]};").toUtf8()));
        QVERIFY(loadFile(path).error().cause.contains("mazewright import"));
    }
};

MW_TEST_SUITE(TextGridsTest)

} // namespace mw

#include "text_grids_test.moc"
