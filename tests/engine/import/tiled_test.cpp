#include "engine/formats/files.h"
#include "engine/formats/packing.h"
#include "engine/import/grid.h"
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
        return "<map orientation='orthogonal' width='5' height='3'>\n" + body + "</map>";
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
        add("“x” in this Tiled map", tmx(layer("1,x")));
        add("Entry 2", tmj(R"({"data":[1,-1]})"));
        add("not well-formed XML", good.chopped(30));
        add("no tiles", tmx("<objectgroup/>"));
        add("32 tile layers", tmx(layer(m_numbers).repeated(33)));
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
