#include "engine/formats/files.h"
#include "engine/formats/load.h"
#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mw {

class CutTextTest : public QObject {
    Q_OBJECT

    const QByteArray m_maze = "maze: |\n  #P.#\n";

private slots:
    void aHashThatBelongsToTheTextIsReportedAndQuoted_data() {
        QTest::addColumn<QByteArray>("quoted");
        const auto add = [](const char* line, const QByteArray& quoted) { QTest::newRow(line) << quoted; };
        add("name: Hall #7", "name: \"Hall #7\"");
        add("name: Hall  #7 of 9 ", "name: \"Hall  #7 of 9\" ");
        add("name: Hall # 7", "name: \"Hall # 7\"");
        add("name: Hall #7  # rename it", "name: \"Hall #7\"  # rename it");
        add("author: Zoë #1 \"à\"\r", "author: \"Zoë #1 \\\"à\\\"\"\r");
        add("notes: For\n  the #jam and #fun", "notes: \"For the #jam and #fun\"");
        add("ghosts:\n- personality: hunter\n  name: Guard #2", "ghosts:\n- personality: hunter\n  name: \"Guard #2\"");
    }

    void aHashThatBelongsToTheTextIsReportedAndQuoted() {
        QFETCH(QByteArray, quoted);
        const QByteArray head = "format: 2\n" + m_maze;
        const LevelText text = *LevelText::read(head + QTest::currentDataTag() + '\n');
        QCOMPARE(text.parsed().warnings.size(), 1U);
        const Problem& problem = text.parsed().warnings.front();
        QVERIFY(problem.code == ProblemCode::TextCut && !isError(problem.code));
        QVERIFY(toText(problem.message).contains("starts a comment"));
        const LevelText fixed = *withCutTextQuoted(text, problem);
        QCOMPARE(fixed.text(), head + quoted + '\n');
        QVERIFY(fixed.parsed().warnings.empty());
    }

    void anOrdinaryCommentIsSilent() {
        for (const char* line : {"name: Hall  # working title", "name: Hall # 2 ghosts", "name: Hall     #todo",
                                 "name: Hall ## part", "name: Hall #", "name: C# hall", "name: \"Hall\" #7",
                                 "notes: | #7\n  Hall #7", "name: Hall\n#7", "player_facing: up #7"})
            QVERIFY2(LevelText::read(m_maze + line + '\n')->parsed().warnings.empty(), line);
    }

    void aCampaignsOwnTextIsToldFromItsLevels() {
        LevelText text = *LevelText::readChoosing(
            "format: 2\nname: Tour #1\nauthor: Team #2\nnotes: Take #3\nlevels:\n- name: Hall #4\n  maze: \"P.\"\n", 0);
        for (const int line : {6, 2, 3, 4}) {
            const Problem problem = text.parsed().warnings.at(0);
            QCOMPARE(text.placeOf(problem).line, line);
            text = *withCutTextQuoted(text, problem);
        }
        const Campaign campaign = text.campaign();
        QCOMPARE(campaign.name + campaign.author + campaign.notes + text.level().name, "Tour #1Team #2Take #3Hall #4");
    }

    void aCutThatSpoilsTheFileIsNamedAsTheCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cut.yaml");
        for (const QByteArray& text : QByteArrayList{"levels:\n- hall #2.yaml\n",
                                                     m_maze + "ghosts:\n- {name: Guard #2, personality: hunter}\n"}) {
            QVERIFY(!saveFile(path, text));
            QVERIFY2(loadFile(path).error().cause.contains("starts a comment"), text.constData());
        }
    }
};

MW_TEST_SUITE(CutTextTest)

} // namespace mw

#include "cut_text_test.moc"
