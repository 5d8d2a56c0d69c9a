#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace mw {

class LoadTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QByteArray& text) {
        QString path = m_folder.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        return saveFile(path, text) ? QString() : path;
    }

private slots:
    void loadsTheBuiltInCampaign() {
        const auto file = loadFile(builtInCampaignPath);
        QVERIFY(file);
        QVERIFY(file->isCampaign && file->levels.size() >= 3);
    }

    void campaignsRoundTrip() {
        const Campaign campaign{"true", {starterLevel(9, 9), starterLevel(21, 15)}};
        const auto file = loadFile(saved("迷路.yaml", writeCampaign(campaign)));
        QVERIFY(file && file->campaign() == campaign);
        QVERIFY(file->levelForRound(4).level == campaign.levels[1]);
    }

    void aCampaignStaysInItsFolder() {
        const QString outside = saved("outside.yaml", writeLevel(starterLevel(9, 9)));
        saved("set/sub/inside.yaml", writeLevel(starterLevel(9, 9)));
        QStringList entries{"../outside.yaml", "sub/../../outside.yaml", "..\\outside.yaml",
                            outside,           "../missing.yaml",        "./:/levels/beehive.yaml"};
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(outside, m_folder.filePath("set/link.yaml")));
        QVERIFY(QFile::link(m_folder.path(), m_folder.filePath("set/up")));
        entries << "link.yaml" << "up/outside.yaml";
#endif
        const auto listing = [&](const QString& entry) {
            return loadFile(saved("set/all.yaml", "levels:\n  - " + entry.toUtf8()));
        };
        QVERIFY(listing("sub/inside.yaml"));
        for (const QString& entry : std::as_const(entries)) {
            const auto file = listing(entry);
            QVERIFY2(!file && file.error().cause.contains("is outside"), qPrintable(entry));
            QCOMPARE(file.error().place.line, 2);
        }
        QVERIFY(listing("all.yaml").error().cause.contains("This is a campaign"));
    }

    void blamesTheListedFile() {
        const QString broken = saved("broken.yaml", "maze: |\n  #?#\n");
        const auto file = loadFile(saved("list.yaml", "levels: [broken.yaml]"));
        QCOMPARE(file.error().file, broken);
        QCOMPARE(file.error().place, (TextPlace{2, 4}));
    }

    void refusesWhatPassesALimit() {
        QVERIFY(loadFile(saved("big.yaml", QByteArray(maxFileBytes + 1, '#'))).error().cause.contains("1 MB"));
        const Campaign tooLong{"", std::vector(maxCampaignLevels + 1, starterLevel(5, 5))};
        QVERIFY(loadFile(saved("long.yaml", writeCampaign(tooLong))).error().cause.contains("99"));
    }

    void theFilesOfACampaignShareOneLimit() {
        const QByteArray room = writeLevel(starterLevel(5, 5));
        const auto listing = [&](const QByteArray& level, int times) {
            saved("part.yaml", level);
            return loadFile(saved("parts.yaml", "levels:\n" + QByteArray("- part.yaml\n").repeated(times)));
        };
        QCOMPARE(listing(room + QByteArray(1'000'000, ' '), 99).error().place.line, 9);
        QCOMPARE(listing(room + "own: [" + QByteArray("0,").repeated(70'000) + ']', 99).error().place.line, 4);
        QVERIFY(listing(writeLevel(starterLevel(maxMazeSide, maxMazeSide)), maxCampaignLevels));
    }

    void aPipeIsNeitherWaitedForNorReplaced() {
#ifdef Q_OS_UNIX
        const QString pipe = m_folder.filePath("pipe.yaml");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        QVERIFY(loadFile(pipe).error().cause.contains("a pipe"));
        QVERIFY(!loadFile(saved("piped.yaml", "levels: [pipe.yaml]")));
        QVERIFY(saveFile(pipe, "text").value_or(FileError{}).cause.contains("a pipe"));
#else
        QSKIP("Pipes have no place in this system's folders.");
#endif
    }

    void aFailedSaveNamesItsFile() {
        const QString path = m_folder.filePath("missing/level.yaml");
        QCOMPARE(saveFile(path, "text").value_or(FileError{}).file, path);
    }
};

MW_TEST_SUITE(LoadTest)

} // namespace mw

#include "load_test.moc"
