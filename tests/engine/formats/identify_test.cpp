#include "engine/formats/files.h"
#include "engine/formats/identify.h"
#include "engine/formats/load.h"
#include "engine/import/draft.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace mw {

class IdentifyTest : public QObject {
    Q_OBJECT

    static QByteArray withZeros(QByteArray bytes) { return bytes.replace('~', '\0'); }

private slots:
    void theBytesDecide_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<FileType>("type");
        QTest::addColumn<QString>("says");
        const auto add = [](const char* name, const QByteArray& bytes, FileType type, const QString& says = {}) {
            QTest::newRow(name) << bytes << type << says;
        };
        const QByteArray zip = "PK\x03\x04....";
        const QByteArray office = "\xd0\xcf\x11\xe0....";
        add("faulty.txt", "name: [\nmaze: |\n  #?#\n", FileType::Level);
        add("misnamed.png", "maze: |\n  P.\n", FileType::Level);
        add("ours.json", "{\"maze\": \"#P.#\\n####\"}", FileType::Level);
        add("list.json", "{\"levels\": [\"one.yaml\"]}", FileType::Level);
        add("list.txt", "levels:\n  # first\n  - one\n", FileType::Level);
        add("flow.txt", "levels: [one, two]", FileType::Level);
        add("theirs.json", "{\"name\": \"x\", \"maze\": [\"###\", \"#P.\"]}", FileType::Foreign, "mazewright import");
        add("digits.json", "{\"levels\": [{\"maze\": \"111\\n121\"}]}", FileType::Foreign);
        add("titled.txt", "Levels:\n#####\n#P..#\n#####\n", FileType::Foreign);
        add("game.html", "<html><script>maze = [[1, 1]]</script>", FileType::Foreign, "no level in it");
        add("book.xlsx", zip + "xl/worksheets/sheet1.xml", FileType::Other, "Excel workbook. Save it as CSV");
        add("book.xls", office + withZeros("W~o~r~k~b~o~o~k~"), FileType::Other, "Excel workbook");
        add("book.ods", zip + "mimetypeapplication/vnd.oasis.opendocument.spreadsheet", FileType::Other, "as CSV");
        add("letter.docx", zip + "word/document.xml", FileType::Other, "plain text");
        add("letter.doc", office, FileType::Other, "Office");
        add("letter.rtf", "{\\rtf1\\ansi #####}", FileType::Other, "plain text");
        add("letter.pdf", "%PDF-1.7\n", FileType::Other, "PDF");
        add("levels.zip", zip + "one.yaml", FileType::Other, "Unpack");
        add("large.zip", zip + QByteArray(maxFileBytes, 0), FileType::Other, "Unpack");
        add("levels.tar", QByteArray(257, 0) + withZeros("ustar~"), FileType::Other, "Unpack");
        add("maze.npy", "\x93NUMPY\x01", FileType::Other, "savetxt");
        add("maze.bmp", withZeros("BM6\x01~~~~~~6"), FileType::Other, "as PNG");
        add("maze.svg", "<?xml version=\"1.0\"?>\n<svg width=\"9\">", FileType::Other, "SVG");
        add("room.unity", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", FileType::Other, "Unity");
        add("noise.bin", withZeros("\x01~\xfe"), FileType::Unknown, "not UTF-8");
        add("large.csv", QByteArray(maxFileBytes + 1, ','), FileType::Unknown, "1 MB");
    }

    void theBytesDecide() {
        QFETCH(QByteArray, bytes);
        QFETCH(FileType, type);
        QFETCH(QString, says);
        for (const char* name : {QTest::currentDataTag(), ""}) {
            const Identified file = identify(bytes, name);
            QCOMPARE(file.type, type);
            QVERIFY2(file.refusal.cause.contains(says), qPrintable(file.refusal.cause));
        }
    }

    void aSuffixMarksADamagedFileOfOurs() {
        QCOMPARE(identify("", "a.YML").type, FileType::Level);
        QCOMPARE(identify("MW", "a.mwreplay").type, FileType::Replay);
        QCOMPARE(identify("%PDF-1.7", "a.yaml").type, FileType::Other);
    }

    void theDialogsOfferEveryImportersSuffix() {
        for (const FixedFormat& format : fixedFormats())
            QVERIFY(filePatternsOf({FileType::Foreign}).contains("*." + QString::fromUtf8(format.suffix)));
    }

    void aFaultHasTheSamePlaceInEveryEncoding() {
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            const QByteArray bytes = encode(QString("name: 迷路 🍒\r\nmaze: |\r\n  #?#\r\n"));
            QCOMPARE(loadLevels(identify(bytes)).error().place, (TextPlace{3, 4}));
        }
    }

    void aBadByteIsPlacedByCharacters() {
        QCOMPARE(utf8Text("a\n🍒é\xe9.\n").error().place, (TextPlace{2, 3}));
        QCOMPARE(utf8Text("\xEF\xBB\xBF.\xe9").error().place, (TextPlace{1, 2}));
    }
};

MW_TEST_SUITE(IdentifyTest)

} // namespace mw

#include "identify_test.moc"
