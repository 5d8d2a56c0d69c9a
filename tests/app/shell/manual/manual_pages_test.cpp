#include "app/shell/manual/manual.h"
#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/level/validate.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace mw {

class ManualPagesTest : public QObject {
    Q_OBJECT

    static QString sourceOf(const QUrl& address) {
        return MAZEWRIGHT_SOURCE_DIR "/" + address.path().mid(manualAddress({}).path().size());
    }

    /// The pattern's first group, wherever it matches on any page.
    static QStringList findOnAllPages(const QString& pattern) {
        const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
        QStringList found;
        for (const ManualPage& page : manualPages())
            for (const auto& match : expression.globalMatch(QString::fromUtf8(*readFile(manualFile(page.address)))))
                found << match.captured(1);
        return found;
    }

private slots:
    void initTestCase() {
        for (const ManualPage& page : manualPages())
            QVERIFY2(readManualPage(page.address), qPrintable(page.address.path()));
    }

    void theReadmeListsEveryPage() {
        QStringList listed;
        for (const ManualPage& page : manualPages().mid(1))
            listed << page.address.fileName();
        listed.sort();
        QCOMPARE(listed, QDir(MAZEWRIGHT_SOURCE_DIR "/docs").entryList({"*.md"}, QDir::Files, QDir::Name));
    }

    void everyLinkLeadsSomewhere() {
        int headings = 0;
        for (const ManualPage& page : manualPages()) {
            const auto text = readManualPage(page.address);
            for (const QTextCursor& run : runsWith(*text, QTextFormat::AnchorHref)) {
                const QUrl link(run.charFormat().anchorHref());
                if (!link.isRelative())
                    continue;
                const QUrl target = page.address.resolved(link);
                const QByteArray where = (page.title + ": " + link.toString()).toUtf8();
                QVERIFY2(QFile::exists(sourceOf(target)), where);
                if (!target.hasFragment())
                    continue;
                const auto other = readManualPage(target);
                QVERIFY2(other && headingNamed(*other, target.fragment()).isValid(), where);
                ++headings;
            }
        }
        QVERIFY(headings > 0);
    }

    void everyPictureIsBuiltInSmallAndUsed() {
        QStringList used;
        for (const ManualPage& page : manualPages()) {
            const auto text = readManualPage(page.address);
            for (const QTextCursor& run : runsWith(*text, QTextFormat::ImageName)) {
                const QUrl picture = page.address.resolved(run.charFormat().toImageFormat().name());
                QVERIFY2(!QImage(manualFile(picture)).isNull(), qPrintable(picture.path()));
                const qint64 mostBytes = picture.path().endsWith(".gif") ? 800'000 : 100'000;
                QVERIFY2(QFile(manualFile(picture)).size() < mostBytes, qPrintable(picture.path()));
                used << picture.fileName();
            }
        }
        used.removeDuplicates();
        used.sort();
        QCOMPARE(used, QDir(MAZEWRIGHT_SOURCE_DIR "/docs/images").entryList(QDir::Files, QDir::Name));
    }

    void everyFileThatIsNamedExists() {
        const QStringList paths = findOnAllPages(R"(`((?:app|editor|engine|levels|packaging|tests)/[\w/-]+\.\w+)`)");
        QVERIFY(!paths.isEmpty());
        for (const QString& path : paths)
            QVERIFY2(QFile::exists(MAZEWRIGHT_SOURCE_DIR "/" + path), qPrintable(path));
    }

    void everyLevelExampleReadsWithoutAnError() {
        const QTemporaryDir folder;
        // The campaign example lists this file.
        QVERIFY(!saveFile(folder.filePath("warm-up.yaml"), LevelText::of(starterLevel(21, 21))->text()));
        const QStringList examples = findOnAllPages("```yaml\\r?\\n(.*?)```") + findOnAllPages(R"((MZW\d+x\w+ZZ))");
        QVERIFY(examples.size() >= 4);
        for (const QString& example : examples) {
            QVERIFY(!saveFile(folder.filePath("example.yaml"), example.toUtf8()));
            const auto file = loadFile(folder.filePath("example.yaml"));
            QVERIFY2(file && file->warnings.empty(), qPrintable(example));
            for (const LoadedLevel& level : file->levels)
                QVERIFY2(!hasErrors(level.problems()) && level.warnings.empty(), qPrintable(example));
        }
    }
};

MW_TEST_SUITE(ManualPagesTest)

} // namespace mw

#include "manual_pages_test.moc"
