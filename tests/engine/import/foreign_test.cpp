#include "engine/formats/files.h"
#include "engine/import/import.h"
#include "engine/level/generator/generator.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

#include <QDir>

namespace mw {

class ForeignTest : public QObject {
    Q_OBJECT

    const QStringList m_cellar{"111111111", "130000031", "101101101", "100050001",
                               "101101101", "130000031", "111111111"};

    static QByteArray arrayOf(const QString& name, const QStringList& rows) {
        QString text = "const int " + name + "[][99] = {\n";
        for (const QString& row : rows)
            text += "    {" + row.split("", Qt::SkipEmptyParts).join(", ") + "},\n";
        return (text + "};\n\n").toUtf8();
    }

    /// Digits that drift, as samples of a sound do.
    static QStringList tableOf(Seed seed, int side, int kinds) {
        Random random(seed);
        QStringList rows(side);
        int value = 0;
        for (QString& row : rows)
            while (row.size() < side)
                row += QString::number(value = (value + kinds + random.below(3) - 1) % kinds);
        return rows;
    }

    static QStringList generatedRows(Seed seed, int width) {
        QStringList rows;
        for (const std::string& row : mazeRows(generateLevel(seed, width, minGeneratedHeight).maze)) {
            QString& digits = rows.emplace_back();
            for (const char glyph : row)
                digits += glyph == '#' || glyph == '~' ? '1' : glyph == '.' ? '0' : glyph == 'o' ? '3' : '5';
        }
        return rows;
    }

    static QString likeliestIn(const QByteArray& text, const QString& legend = {}) {
        const auto file = readForeign(text, "game.c", *parseCellLegend(legend));
        return file ? file->grids[file->likeliest].name.section(',', 0, 0) : file.error().text();
    }

    static bool isBelieved(const QStringList& lines, const QString& given = {}) {
        std::vector<QStringList> rows;
        for (const QString& line : lines)
            rows.push_back(line.split("", Qt::SkipEmptyParts));
        const SymbolGrid grid = SymbolGrid::fromRows(rows);
        const CellLegend legend = guessLegend(grid, *parseCellLegend(given));
        const auto imported = importGrid(grid, legend);
        return imported && !doubtAbout(grid, legend, imported->level.maze);
    }

private slots:
    void aLargerTableIsNotTheMaze() {
        const QByteArray text =
            arrayOf("siren", tableOf(1, 30, 4)) + arrayOf("cellar", m_cellar) + arrayOf("chomp", tableOf(2, 40, 3));
        QCOMPARE(likeliestIn(text), "cellar");
        QCOMPARE(likeliestIn(text, "1=wall,0=dot,else=floor"), "cellar");
    }

    void theLegendChoosesButDoesNotRenumber() {
        const QByteArray text =
            arrayOf("first", m_cellar) + arrayOf("second", QStringList(m_cellar).replaceInStrings("1", "7"));
        QCOMPARE(likeliestIn(text, "1=wall,0=dot,3=energizer,5=player"), "first");
        const auto file = readForeign(text, "game.c", *parseCellLegend("7=wall,0=dot,3=energizer,5=player"));
        QCOMPARE(file->likeliest, 1);
        QVERIFY(file->grids[1].name.startsWith("second"));
    }

    void theFirstLevelWinsOverALargerOne() {
        const QByteArray text = arrayOf("one", generatedRows(1, 19)) + arrayOf("two", generatedRows(2, 31));
        QCOMPARE(readForeign(text, "game.c")->likeliest, 0);
    }

    void aPastedLayoutGivesWhatItsFileGives() {
        const QByteArray layout = "%%%%%%%%%\n%o..P..o%\n%.%% %%.%\n%.%G G%.%\n%.%%%%%.%\n%.......%\n%%%%%%%%%\n";
        const auto pasted = readForeign(layout, {});
        QVERIFY(pasted && pasted->level);
        Level named = readForeign(layout, "a.lay")->level->level;
        named.name.clear();
        QVERIFY(pasted->level->level == named);
        QVERIFY(!readForeign(layout, {}, *parseCellLegend("o=player,else=floor"))->level);
        QVERIFY(!readForeign("#####\n#P..#\n#####\n", {})->level);
    }

    void theOtherFixedFormatsNeedNoNameEither() {
        for (const QString suffix : {"dat", "xml", "world"}) {
            const QDir seeds(MAZEWRIGHT_SOURCE_DIR "/tests/engine/readers/seeds");
            const QString path = seeds.filePath(seeds.entryList({"*." + suffix}).value(0));
            const auto pasted = readForeign(*readFile(path), {});
            QVERIFY2(pasted && pasted->level, qPrintable(path));
            QVERIFY(pasted->level->level.maze == readForeign(*readFile(path), path)->level->level.maze);
        }
    }

    void aFixedFormatsSuffixMayHoldAnotherGrid() {
        const auto file = readForeign(arrayOf("cellar", m_cellar), "a.dat");
        QVERIFY(file && file->formatError && file->grids.size() == 1);
    }

    void tablesOfDataAreNotBelieved() {
        for (Seed seed = 1; seed <= 40; ++seed)
            QVERIFY2(!isBelieved(tableOf(seed, 16 + static_cast<int>(seed), 2 + static_cast<int>(seed % 8))),
                     qPrintable(QString::number(seed)));
    }

    void mazesAreBelieved() {
        QVERIFY(isBelieved(m_cellar));
        for (Seed seed = 1; seed <= 10; ++seed)
            QVERIFY(isBelieved(generatedRows(seed, 19 + static_cast<int>(seed))));
    }

    void meaningsThatMakeNoMazeAreNotBelieved() {
        QVERIFY(!isBelieved(m_cellar, "3=dot,else=wall"));
        QVERIFY(!isBelieved(m_cellar, "5=dot,3=wall,0=wall,1=wall"));
        QStringList padded(m_cellar.size() + 8, QString(24, '_'));
        for (int y = 0; y < m_cellar.size(); ++y)
            padded[y + 4].replace(8, m_cellar[y].size(), m_cellar[y]);
        QVERIFY(isBelieved(padded, "0=dot"));
        QVERIFY(!isBelieved(padded, "_=dot,else=wall"));
    }
};

MW_TEST_SUITE(ForeignTest)

} // namespace mw

#include "foreign_test.moc"
