#include "app/web/export/web_page.h"
#include "engine/bots/proof.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/import/grid_export.h"
#include "engine/render/level_painter.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace mw {

/// What the real program's commands write, and what they leave alone.
class OutputsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QByteArray m_said;

    int run(const QString& words) {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(MAZEWRIGHT_PROGRAM, words.split(' '));
        const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        m_said = process.readAll();
        return exited ? process.exitCode() : -1;
    }

    QString pathOf(const QString& name) const { return m_folder->filePath(name); }
    QByteArray bytesOf(const QString& name) const { return *readFile(pathOf(name)); }

private slots:
    void init() {
        m_folder.emplace();
        QVERIFY(!saveFile(pathOf("hall.yaml"), "name: Hall # private\nauthor: Ada\nnotes: Go right\nprivate: 1\n"
                                               "maze: |\n  ######\n  #P...#\n  ######\n"));
        QVERIFY(!saveFile(pathOf("private.yaml"), bytesOf("hall.yaml")));
        QVERIFY(!saveFile(pathOf("tour.yaml"), "private: 2\nlevels:\n- hall.yaml # private\n- private.yaml\n"));
    }

    void onlyForceReplacesAFile_data() {
        QTest::addColumn<QString>("name");
        for (const char* words : {"generate -o", "import hall.yaml -o", "prove hall.yaml -o", "prove hall.yaml --save",
                                  "simulate hall.yaml --record", "tune hall.yaml --clear-rate 1 -o"})
            QTest::newRow(words) << "mine.json";
        QTest::newRow("schema -o") << "mine.yaml";
        QTest::newRow("export hall.yaml -o") << "mine.csv";
        QTest::newRow("export tour.yaml -o") << "mine.tmx";
    }

    void onlyForceReplacesAFile() {
        QFETCH(QString, name);
        const QString words = QString(QTest::currentDataTag()) + ' ' + name;
        QVERIFY(!saveFile(pathOf(name), "mine"));
        QCOMPARE(run(words), 2);
        // No result comes before the refusal, since no work did.
        QVERIFY2(m_said.startsWith("mazewright: ") && m_said.contains("--force"), m_said.constData());
        QCOMPARE(bytesOf(name), "mine");
        QCOMPARE(run(words + " --force"), 0);
        QVERIFY(bytesOf(name) != "mine");
    }

    void aPageCardGifOrSchemaReplacesOnlyItsOwnKind() {
        QCOMPARE(run("prove hall.yaml --save proven.yaml"), 0);
        QStringList commands{"schema -o a.json", "render proven.yaml -o a.PNG", "export proven.yaml -o a.gif"};
        if (!missingForWebPages())
            commands << "export proven.yaml -o a.html";
        for (const QString& words : commands) {
            const QString name = words.section(' ', -1);
            QVERIFY(!saveFile(pathOf(name), "old"));
            QCOMPARE(run(words), 0);
            QVERIFY(bytesOf(name) != "old");
            QVERIFY(QFile::remove(pathOf(name)) && QFile::link("hall.yaml", pathOf(name)));
            QCOMPARE(run(words), 2);
        }
        QVERIFY(bytesOf("hall.yaml").startsWith("name: Hall"));
    }

    void forceSparesInputsAndRefusesTwoOutputsInOneFile() {
        QVERIFY(QDir(m_folder->path()).mkdir("sub") && QFile::link(".", pathOf("here")));
        QVERIFY(QFile::link("out", pathOf("link")));
        for (const QString other : {"out", "./out", "sub/../out", "here/out", "link"}) {
            QCOMPARE(run("prove hall.yaml --force -o out --save " + other), 2);
            QVERIFY2(m_said.contains("one file") && !QFile::exists(pathOf("out")), m_said.constData());
        }
        for (const char* words : {"prove tour.yaml --force --save here/private.yaml",
                                  "import tour.yaml --force -o hall.yaml", "prove hall.yaml --force -o hall.yaml"}) {
            QCOMPARE(run(words), 2);
            QVERIFY2(m_said.contains("is an input"), words);
        }
    }

    void mapsShareATilesetPictureAndSpareAnEditedOne() {
        QVERIFY(!saveFile(pathOf("mazewright-tiles.png"), "of release 2"));
        QCOMPARE(run("export hall.yaml -o one.tmx"), 0);
        QVERIFY(!bytesOf("one.tmx").contains("mazewright-tiles.png"));
        QCOMPARE(bytesOf("mazewright-tiles.png"), "of release 2");
        QCOMPARE(run("export hall.yaml -o two.tmx"), 0);
        QVERIFY(!saveFile(pathOf(tilesetPictureName()), "mine"));
        QCOMPARE(run("export hall.yaml -o three.tmx"), 0);
        QVERIFY(bytesOf(tilesetPictureName()) == "mine" && QFile::exists(pathOf("three.tmx")));
        QCOMPARE(run("export hall.yaml -o three.tmx --force"), 0);
        QCOMPARE(QImage(pathOf(tilesetPictureName())), QImage::fromData(tilesetPicture(tilesetTilePixels)));
    }

    void whatIsSharedCarriesTheLevelAndNothingPrivate() {
        QCOMPARE(run("prove hall.yaml --save proven.yaml"), 0);
        QVERIFY(bytesOf("proven.yaml").contains("# private"));
        const QByteArray level = writeLevel(loadFile(pathOf("proven.yaml"))->levels[0].level);
        QVERIFY(level.contains("Ada") && level.contains("Go right") && level.contains("proof"));
        QCOMPARE(run("render proven.yaml -o card.png"), 0);
        QCOMPARE(loadFile(pathOf("card.png"))->text, level);
        QCOMPARE(run("export tour.yaml -o map.tmx"), 0);
        QVERIFY(!bytesOf("map.tmx").contains("private"));
        if (missingForWebPages())
            return;
        QCOMPARE(run("export proven.yaml -o level.html"), 0);
        QCOMPARE(loadFile(pathOf("level.html"))->text, level);
        QCOMPARE(run("export tour.yaml -o tour.html"), 0);
        QCOMPARE(loadFile(pathOf("tour.html"))->text, writeCampaign(loadFile(pathOf("tour.yaml"))->campaign()));
    }

    void aLevelLeavesItsCampaignAtTheRoundThatItPlayedThere() {
        // Round 5 is on the third lap. With a first round of its own, a level rises by one a lap.
        QVERIFY(
            !saveFile(pathOf("pinned.yaml"), "format: 2\nlevels:\n- {maze: \"P..\", first_round: 7}\n- hall.yaml\n"));
        for (const auto& [source, played] :
             {std::pair{"tour.yaml --round 2", 2}, {"tour.yaml --round 5", 5}, {"pinned.yaml --round 5", 9}}) {
            QCOMPARE(run(QString("share ") + source), 0);
            QVERIFY(!saveFile(pathOf("out.txt"), m_said));
            QStringList names{"out.txt"};
            for (const QString words :
                 {"prove %1 --force --save out.yaml", "render %1 -o out.png", "export %1 -o out.html"}) {
                if (words.endsWith("html") && missingForWebPages())
                    continue;
                QCOMPARE(run(words.arg(source)), 0);
                names << words.section(' ', -1);
            }
            for (const QString& name : names)
                QCOMPARE(loadFile(pathOf(name))->campaign().tableRoundFor(1), played);
            QCOMPARE(checkSavedProof(loadFile(pathOf("out.yaml"))->levels[0].level, TableRound(played)),
                     ProofStatus::Holds);
        }
    }
};

MW_TEST_SUITE(OutputsTest)

} // namespace mw

#include "outputs_test.moc"
