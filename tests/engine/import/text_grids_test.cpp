#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/import/grid.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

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
        drawn("template", "const m = `" + spelled(m_drawn, "").chopped(1) + "`;\nrun(m);");
        drawn("commented", "Level 1\n" + spelled(m_drawn, "", "@ // row\n"));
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

    void listsTheLargestFirstAndTheFirstOfEquals() {
        const QString text = "small = [\n" + spelled(m_digits.mid(1), ",", "[@],\n") + "]\nfirst = [\n" +
                             spelled(m_drawn, "", "'@',\n") + "]\nsecond = [\n" + spelled(m_digits, ",", "[@],\n") +
                             "]";
        const auto grids = gridsIn(text.toUtf8());
        QStringList names;
        for (const SymbolGrid& grid : *grids)
            names << grid.name;
        QCOMPARE(names.join('/'), "first, lines 8 to 12/second, lines 15 to 19/small, lines 2 to 5");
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
              QString("1,2,3\n4,5,6\n7,8,9\n"), QString("Dear all,\nhello.")})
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
