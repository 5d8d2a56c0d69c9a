#include "engine/formats/files.h"
#include "engine/formats/packing.h"
#include "engine/import/import.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>

namespace mw {

class TiledImportTest : public QObject {
    Q_OBJECT

    const QString m_legend = "1=wall,2=dot,3=player,4=floor";
    const QString m_corridor = "#####\n#P..#\n#####\n";
    const QByteArray m_numbers = "1,1,1,1,2147483649,\n1,3,2,536870914,1,\n1,1,1,1,1";

    static QByteArray tmx(const QByteArray& body) {
        return "<map orientation='orthogonal' width='5' height='3' tilewidth='8' tileheight='8'>\n" + body + "</map>";
    }

    static QByteArray layer(const QByteArray& data, const QByteArray& attributes = "encoding='csv'") {
        return "<layer name='a'><properties/><data " + attributes + ">" + data + "</data></layer>";
    }

    static QByteArray tmj(const QByteArray& layers, const QByteArray& more = {}) {
        return R"({"orientation":"orthogonal","width":5,"height":3,)" + more + R"("layers":[)" + layers + "]}";
    }

    static QByteArray png(const QImage& picture) {
        QBuffer buffer;
        picture.save(&buffer, "PNG");
        return buffer.data();
    }

    static QString rowsOf(const QByteArray& bytes, const QString& legend, const QString& path = {}) {
        const auto grids = gridsIn(bytes, path);
        return grids ? test::importedRows(importGrid(grids->front(), *parseCellLegend(legend))) : grids.error().text();
    }

    static QString notesOf(const SymbolGrid& grid, const QString& legend) {
        const auto imported = importGrid(grid, *parseCellLegend(legend));
        return imported ? imported->notes.join('\n') : imported.error().text();
    }

    /// The corridor with bare floor, under a layer of objects.
    static QByteArray withObjects(const QByteArray& objects, const QByteArray& tileset = {}) {
        return tmx(tileset + layer("1,1,1,1,1, 1,4,4,4,1, 1,1,1,1,1") + "<objectgroup name='things'>" + objects +
                   "</objectgroup>");
    }

private slots:
    void everyLayerFormatGivesTheSameMaze() {
        QByteArray raw;
        QByteArray elements;
        for (const QByteArray& number : m_numbers.split(',')) {
            raw += "....";
            qToLittleEndian(number.toUInt(), raw.data() + raw.size() - 4);
            elements += "<tile gid='" + number.trimmed() + "'/>";
        }
        const QByteArray zlib = pack(raw).mid(4);
        QByteArray trailer(8, 0);
        qToLittleEndian(checksumOf(raw), trailer.data());
        qToLittleEndian<quint32>(raw.size(), trailer.data() + 4);
        const QByteArray gzip = QByteArray::fromHex("1f8b0800000000000003") + zlib.mid(2).chopped(4) + trailer;
        const QByteArrayList files{
            tmx(layer(m_numbers)),
            "\xef\xbb\xbf" + tmx(layer(m_numbers)).replace("\n", "\r\n"),
            tmx("<group><group>" + layer(elements, "") + "</group></group>"),
            tmx(layer("\n  " + raw.toBase64() + "\n", "encoding='base64'")),
            tmx(layer(zlib.toBase64(), "encoding='base64' compression='zlib'")),
            tmx(layer(gzip.toBase64(), "encoding='base64' compression='gzip'")),
            "\xef\xbb\xbf" + tmj(R"({"layers":[{"data":[)" + m_numbers + "]}]}"),
            tmj(R"({"compression":"gzip","data":)" + ('"' + gzip.toBase64() + '"') + "}"),
        };
        for (const QByteArray& file : files)
            QCOMPARE(rowsOf(file, m_legend), m_corridor);
    }

    void floorAndUnknownTilesYieldAndOtherwiseTheTopWins() {
        const QByteArray map = tmx(layer("1,1,1,1,1, 1,2,2,1,1, 1,1,1,1,1") + layer("0,0,0,0,0, 0,3,0,2,0, 0,0,0,0,0") +
                                   layer("4,9,0,0,0, 0,4,9,0,0, 0,0,0,0,0"));
        QCOMPARE(rowsOf(map, m_legend), m_corridor);
    }

    void classesNeedNoLegend() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("a.tsx"), "<tileset><tile id='0' class='Dot'><image/></tile></tileset>"));
        QVERIFY(!saveFile(folder.filePath("b.tsj"), R"({"tiles":[{"id":0,"type":"player"}]})"));
        const QByteArray map = tmx("<tileset firstgid='1'><tile id='0' type='wall'/></tileset>"
                                   "<tileset firstgid='2' source='a.tsx'/><tileset firstgid='3' source='b.tsj'/>" +
                                   layer(m_numbers));
        QCOMPARE(rowsOf(map, {}, folder.filePath("map.tmx")), m_corridor);
        QCOMPARE(rowsOf(map, "2=energizer", folder.filePath("map.tmx")), "#####\n#Poo#\n#####\n");
        // Without its tilesets' files.
        QCOMPARE(rowsOf(map, "2=dot,3=player"), m_corridor);
    }

    void anObjectLandsWhereTiledDrawsIt() {
        const QByteArray player = "<object name='Player 1' x='8' y='8'><point/></object>";
        const auto pair = [&](const QByteArray& more, int x, int y) {
            const QByteArray dot = "<object " + more + " x='%1' y='" + QByteArray::number(y) + "'/>";
            return player + QString(dot).arg(x).toUtf8() + QString(dot).arg(x + 8).toUtf8();
        };
        const QByteArrayList files{
            withObjects(pair("class='dot' width='8' height='8'", 16, 8)),
            withObjects(pair("type='Pellet' name='north' width='2' height='2'", 16, 13)),
            withObjects(pair("name='dot_3' width='13' height='13'", 13, 5)),
            withObjects(player + "<object class='dots' x='16' y='8' width='16' height='8'/>"),
            withObjects(pair("gid='2' width='8' height='8'", 16, 16)),
            withObjects(pair("gid='2147483650' name='crumb' rotation='90'", 16, 8)),
            withObjects(pair("gid='9'", 20, 12),
                        "<tileset firstgid='9' objectalignment='center'><tile id='0' type='dot'/></tileset>"),
            withObjects(player + "</objectgroup><group offsetx='8'><objectgroup name='Coins' offsety='8'>" +
                        "<object x='9' y='1'/><object x='17' y='1'/></objectgroup></group><objectgroup>"),
            tmj(R"({"data":[1,1,1,1,1, 1,3,4,4,1, 1,1,1,1,1]}, {"offsetx":8,"layers":[{"objects":[)"
                R"({"type":"","name":"","gid":2,"x":8,"y":16}, {"type":"dot","point":true,"x":20.5,"y":12}]}]})",
                R"("tilewidth":8,"tileheight":8,)"),
        };
        for (const QByteArray& file : files)
            QVERIFY2(rowsOf(file, m_legend) == m_corridor, rowsOf(file, m_legend).toUtf8() + file);

        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("a.tx"), "<template><object type='dot' gid='1'/></template>"));
        const QByteArray templated = withObjects(pair("template='a.tx'", 16, 16));
        QCOMPARE(rowsOf(templated, m_legend, folder.filePath("map.tmx")), m_corridor);
    }

    void ghostsShareATileWithADotAndWithEachOther() {
        const QByteArray ghost = "<object class='Enemy' x='20' y='8' width='8' height='8'/>";
        const auto grids = gridsIn(tmx(layer(m_numbers) + "<objectgroup>" + ghost + ghost + "</objectgroup>"));
        const auto imported = importGrid(grids->front(), *parseCellLegend(m_legend));
        QCOMPARE(test::importedRows(imported), m_corridor);
        QCOMPARE(imported->level.ghosts->size(), 2U);
        QCOMPARE(imported->level.ghosts->back().start, (Spot{5, 2}));
    }

    void whateverIsLeftOutIsNamed() {
        const QByteArray map = tmx(layer(m_numbers) + layer("77,0,0,0,0, 0,0,0,0,0, 0,0,0,0,0") +
                                   "<imagelayer name='sky'><image source='a.png'/></imagelayer>"
                                   "<layer name='slid' offsetx='8'><data encoding='csv'>0,0,0,0,1,0,0,0,0,0,0,0,0,0,0"
                                   "</data></layer><objectgroup>"
                                   "<object class='dot' x='-9'/><object name='route'><polyline/></object>"
                                   "<object template='lost.tx'/><object name='Pill' x='16' y='8'><properties>"
                                   "<property name='big'/></properties></object>"
                                   "<object name='camera' width='40' height='24'/></objectgroup>");
        const QString notes = notesOf(gridsIn(map)->front(), m_legend);
        for (const char* name : {"77", "sky", "slid", "camera", "“dot”", "route", "lost.tx", "Pill"})
            QVERIFY2(notes.contains(name), qPrintable(notes));
        // An object is no wall for want of a meaning.
        QCOMPARE(rowsOf(map, "2=dot,3=player,else=wall"), m_corridor);
        QVERIFY(rowsOf(map, m_legend + ",camera=wall").contains("no dots"));
    }

    void eachLevelOfAnLdtkProjectIsAGrid() {
        const auto grids = gridsIn(*readFile(MAZEWRIGHT_SOURCE_DIR "/tests/engine/readers/seeds/cellar.ldtk"));
        QVERIFY(grids);
        QCOMPARE(grids->size(), 2U);
        const auto rowsWith = [](const SymbolGrid& grid, const char* legend) {
            return test::importedRows(importGrid(grid, *parseCellLegend(legend)));
        };
        QCOMPARE(grids->front().name, "Cellar");
        QCOMPARE(rowsWith(grids->front(), ""), "######\n#P.. #\n######\n");
        QCOMPARE(rowsWith(grids->front(), "Art:0=energizer,Lamp=energizer"), "######\n#Po.o#\n######\n");
        QCOMPARE(rowsWith(grids->back(), "4=player,3=dot,0=wall"), "P.#\n");
        const QString notes = notesOf(grids->front(), {});
        for (const char* name : {"Lamp", "Trim", "Art:0", "Attic"})
            QVERIFY2(notes.contains(name), qPrintable(notes));
    }

    void aScaledPictureIsReadByItsSquares() {
        QImage picture(5, 3, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixelColor(1, 1, Qt::green);
        picture.setPixelColor(2, 1, Qt::white);
        picture.setPixelColor(3, 1, Qt::white);
        const QString legend = "#000000=wall,#00ff00=player,#ffffff=dot";
        for (const int scale : {2, 7, 100}) {
            const QByteArray file = png(picture.scaled(picture.size() * scale));
            QCOMPARE(rowsOf(file, legend), m_corridor);
            QVERIFY(notesOf(gridsIn(file)->front(), legend).contains(QString("%1 × %1 pixels").arg(scale)));
        }
        // Walls may be meant to be two tiles thick, and surely are if one pixel stands alone.
        QImage doubled = picture.scaled(picture.size() * 2);
        QCOMPARE(gridsIn(png(doubled))->back().width, 10);
        doubled.setPixelColor(7, 3, Qt::black);
        QCOMPARE(gridsIn(png(doubled))->front().width, 10);
    }

    void aRefusalSpeaksOfTheFileItself_data() {
        QTest::addColumn<QByteArray>("file");
        const auto add = [](const char* says, const QByteArray& file) { QTest::newRow(says) << file; };
        const QByteArray good = tmx(layer(m_numbers));
        add("is isometric", QByteArray(good).replace("orthogonal", "isometric"));
        add("is hexagonal", tmj("").replace("orthogonal", "hexagonal"));
        add("is infinite", QByteArray(good).replace("<map", "<map infinite='1'"));
        add("turn Infinite off", tmj("", R"("infinite":true,)"));
        add("with zstd", tmx(layer("AAAA", "encoding='base64' compression='zstd'")));
        add("larger than the map",
            tmx(layer(pack(QByteArray(100'000, 1)).mid(4).toBase64(), "encoding='base64' compression='zlib'")));
        add("wider than the limit", QByteArray(good).replace("'5'", "'2000000000'"));
        add("has 2 tiles", tmx(layer("1,2")));
        add("“x”, which is not", tmx(layer("1,x")));
        add("Entry 2", tmj(R"({"data":[1,-1]})"));
        add("not well-formed XML", good.chopped(30));
        add("no tiles", tmx("<objectgroup/>"));
        add("32 tile layers", tmx(layer(m_numbers).repeated(33)));
        add("nested too deeply", tmx(QByteArray("<group>").repeated(100)));
        add("objects cover more",
            tmx("<objectgroup>" + QByteArray("<object width='2048' height='2048'/>").repeated(33) + "</objectgroup>")
                .replace("'5'", "'256'")
                .replace("'3'", "'256'"));
        add("LDtk file is not well-formed", R"({"layerInstances": [)");
        add(".ldtkl file", R"({"levels": [{"layerInstances": null}]})");
        add("is a Tiled tileset", "<tileset/>");
        QImage wide(257, 1, QImage::Format_RGB32);
        wide.fill(Qt::red);
        add("257 × 1 pixels", png(wide));
        add("picture is damaged", png(wide.copy(0, 0, 9, 1)).chopped(24));
    }

    void aRefusalSpeaksOfTheFileItself() {
        QFETCH(QByteArray, file);
        const QString said = rowsOf(file, m_legend);
        QVERIFY2(said.contains(QString::fromUtf8(QTest::currentDataTag())), qPrintable(said));
    }

    void aPixelIsACellAndATransparentOneIsEmpty() {
        QImage picture(5, 3, QImage::Format_ARGB32);
        picture.fill(Qt::black);
        picture.setPixel(1, 1, 0xff00ff00);
        picture.setPixel(2, 1, 0);
        picture.setPixel(3, 1, 0xffabcdef);
        const QImage indexed =
            picture.convertToFormat(QImage::Format_Indexed8, {0xff000000, 0xff00ff00, 0, 0xffabcdef});
        for (const QImage& form : {picture, indexed, picture.convertToFormat(QImage::Format_RGBA64)})
            QCOMPARE(rowsOf(png(form), "#000000=wall,#00ff00=player,#abcdef=dot"), "#####\n#P .#\n#####\n");
    }
};

MW_TEST_SUITE(TiledImportTest)

} // namespace mw

#include "tiled_test.moc"
