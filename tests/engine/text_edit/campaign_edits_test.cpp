#include "engine/formats/files.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace mw {

class CampaignEditsTest : public QObject {
    Q_OBJECT

    static QByteArray levelFile(const QByteArray& name) {
        return "# About " + name + "\nformat: 1\nname: " + name + " # its name\nmine_" + name +
               ": 7\nmaze: |\n  #####\n  #P..#\n  #.#.#\n  #...#\n  #####\n# After " + name + '\n';
    }

    static QByteArray namesIn(const LevelText& text) {
        QByteArray names;
        for (const Level& level : text.campaign().levels)
            names += level.name.c_str();
        return names;
    }

private slots:
    void namedFilesAreTakenInWithEveryComment_data() {
        QTest::addColumn<QByteArray>("campaign");
        QTest::addColumn<QByteArray>("second");
        const QByteArray dashes = "name: Tour\nlevels:\n  - A.yaml # one\n  # two\n  - B.yaml\nown: 1\n";
        QTest::newRow("dashes") << dashes << levelFile("B");
        QTest::newRow("CRLF campaign") << QByteArray(dashes).replace("\n", "\r\n") << levelFile("B");
        QTest::newRow("CRLF level with a mark") << dashes << "\xEF\xBB\xBF" + levelFile("B").replace("\n", "\r\n");
        QTest::newRow("document markers") << dashes << "---\n" + levelFile("B") + "...\n";
        QTest::newRow("no indent or last newline")
            << QByteArray("own: 1\nlevels: # one\n- A.yaml\n- B.yaml # two") << levelFile("B").trimmed();
        QTest::newRow("brackets") << QByteArray("levels: [A.yaml, # one\n  'B.yaml'] # two\nown: 1\n")
                                  << levelFile("B");
        QTest::newRow("braces") << QByteArray("# one\n{own: 1, \"levels\":[\"A.yaml\", # two\n \"B.yaml\"]}")
                                << levelFile("B");
    }

    void namedFilesAreTakenInWithEveryComment() {
        QFETCH(QByteArray, campaign);
        QFETCH(QByteArray, second);
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("A.yaml"), levelFile("A")) && !saveFile(folder.filePath("B.yaml"), second));
        QVERIFY(!saveFile(folder.filePath("tour.yaml"), campaign));
        const auto file = loadFile(folder.filePath("tour.yaml"));
        QCOMPARE(file ? QString() : file.error().text(), QString());
        const auto whole = selfContained(*file);
        QCOMPARE(whole ? QString() : whole.error().text(), QString());
        QVERIFY(whole->campaign() == file->campaign());
        const auto moved = withChosenMoved(*whole, 1);
        QVERIFY(moved);
        QCOMPARE(namesIn(*moved), "BA");
        for (const char* kept : {"# one", "# two", "own: 1", "# About A", "# After A", "mine_B: 7", "# After B"})
            QVERIFY2(moved->text().count(kept) == 1, kept + moved->text());
    }

    void theBuiltInCampaignBecomesOneFile() {
        const auto file = loadFile(builtInCampaignPath);
        QVERIFY(selfContained(*file)->campaign() == file->campaign());
    }

    void commentsGoWithTheirLevel() {
        const auto one = campaignOf(*LevelText::read(levelFile("A")), "Tour: #1");
        const auto three = withLevelsAdded(*one, {*LevelText::read(levelFile("B")), *one});
        QCOMPARE(namesIn(*three), "ABA");
        QCOMPARE(three->campaign().name, "Tour: #1");
        const auto moved = withChosenMoved(*three, 1);
        QCOMPARE(namesIn(*moved), "AAB");
        QCOMPARE(moved->level().firstRound, 3);
        const QString back = withChosenMoved(*moved, 2)->text();
        QCOMPARE(QString(back).remove(QRegularExpression(" *first_round: .\n")).replace("format: 2", "format: 1"),
                 three->text());
        QCOMPARE(withChosenRemoved(*withChosenRemoved(*three))->text(), one->text());
        QVERIFY(!withChosenRemoved(*one));
        QVERIFY(!withLevelsAdded(*one, std::vector(maxCampaignLevels, *one)));
    }

    void anEditTouchesOnlyTheChosenLevel() {
        const auto two =
            withLevelsAdded(*campaignOf(*LevelText::read(levelFile("A")), ""), {*LevelText::read(levelFile("B"))});
        Level level = two->level();
        level.name = "C";
        QCOMPARE(two->withLevel(level)->text(), QByteArray(two->text()).replace("name: B", "name: C"));
        QCOMPARE(withCampaignHead(*two, {.name = "Named"})->campaign().name, "Named");
    }
};

MW_TEST_SUITE(CampaignEditsTest)

} // namespace mw

#include "campaign_edits_test.moc"
