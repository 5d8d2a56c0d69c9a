#include "editor/document/document_file.h"
#include "editor/document/tile_edits.h"
#include "engine/formats/files.h"
#include "engine/level/random.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/editor/document/scripted_answers.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace mw {

/// Typed text, recovered work and campaigns.
class DocumentTextTest : public QObject {
    Q_OBJECT

    static Level renamed(const Document& document, const std::string& name) {
        Level level = document.level();
        level.name = name;
        return level;
    }

    static void changeAtRandom(Document& document, Random& random, const LevelText& extra) {
        const int count = static_cast<int>(document.campaign().levels.size());
        Level level = document.level();
        const Cell cell{random.below(level.maze.width()), random.below(level.maze.height())};
        switch (random.below(7)) {
        case 0:
            return document.rewrite([&](const LevelText& text) { return withLevelsAdded(text, {extra}); }, {});
        case 1:
            return document.rewrite(
                [&](const LevelText& text) { return withChosenMoved(text, Slot(random.below(count))); }, {});
        case 2:
            return document.rewrite(withChosenRemoved, {});
        case 3:
            return document.chooseLevel(Slot(random.below(count)));
        case 4:
            return document.type(document.text() + "# typed\n");
        case 5:
            setNoUp(level, cell, true);
            break;
        default:
            moveMark(level, Tile::Start, Spot::at(cell));
        }
        document.edit(std::move(level), {});
    }

private slots:
    void textThatDoesNotParseIsKeptSavedAndUndone() {
        const QTemporaryDir folder;
        Document document;
        DocumentFile file(document);
        const QByteArray original = document.text();
        const Level level = document.level();
        const QSignalSpy refusals(&document, &Document::editRefused);
        document.type(original + "a");
        document.type(original + "a: [");
        QVERIFY(document.parseError() && document.level() == level);
        document.edit(renamed(document, "X"), {});
        QVERIFY(!document.draft(renamed(document, "Y"), {}));
        document.commitDraft();
        QCOMPARE(refusals.count(), 2);
        QCOMPARE(document.history().count(), 1);
        QVERIFY(*file.saveAs(test::ScriptedAnswers(folder.filePath("a.yaml"))));
        Document reopened;
        QVERIFY(!DocumentFile(reopened).open(file.path()));
        QCOMPARE(reopened.text(), original + "a: [");
        QVERIFY(reopened.parseError() && reopened.level() == level);
        document.undo();
        QVERIFY(!document.parseError());
        QCOMPARE(document.text(), original);
        document.redo();
        QCOMPARE(document.text(), original + "a: [");
    }

    void typingThatCancelsOutLeavesTheStepBeforeAlone() {
        Document document;
        document.edit(renamed(document, "X"), {});
        const QByteArray edited = document.text();
        for (const char* typed : {"#", "", "# again"})
            document.type(edited + typed);
        document.undo();
        QCOMPARE(document.text(), edited);
    }

    void recoveredWorkIsModifiedAndAFailedOpenLeavesIt() {
        Document document;
        DocumentFile file(document);
        file.startUnsaved("maze: [");
        QVERIFY(file.open(":/levels/missing.yaml"));
        QVERIFY(file.isModified() && document.parseError());
        QCOMPARE(document.text(), "maze: [");
        QVERIFY(!file.open(builtInCampaignPath));
        QVERIFY(document.isCampaign() && file.path().isEmpty() && !file.isModified() && !document.parseError());
    }

    void namedLevelFilesAreNeverChanged() {
        const QTemporaryDir folder;
        Document document;
        DocumentFile file(document);
        const QByteArray level = document.text();
        const QByteArray list = "levels: [a.yaml, a.yaml] # twice\n";
        const QString path = folder.filePath("tour.yaml");
        QVERIFY(!saveFile(folder.filePath("a.yaml"), level) && !saveFile(path, list) && !file.open(path));
        QVERIFY(file.namesLevelFiles() && *file.save(test::ScriptedAnswers()));
        QCOMPARE(*readFile(path), list);
        document.chooseLevel(1);
        document.edit(renamed(document, "Second"), {});
        QVERIFY(*file.save(test::ScriptedAnswers()));
        QCOMPARE(*readFile(folder.filePath("a.yaml")), level);
        QVERIFY(QFile::remove(folder.filePath("a.yaml")));
        QVERIFY(loadFile(path)->campaign() == document.campaign());
        document.chooseLevel(0);
        document.undo();
        QCOMPARE(document.chosenLevel(), 1U);
    }

    void anyRunOfCampaignEditsUndoneGivesTheOriginalBytes() {
        Document document;
        const LevelText extra = *LevelText::read("# extra\n" + document.text());
        document.replace(campaignOf(extra, "Tour")->text());
        const QByteArray original = document.text();
        Random random(4);
        for (int step = 0; step < 120; ++step) {
            changeAtRandom(document, random, extra);
            QVERIFY(LevelText::readChoosing(document.text(), 0)->campaign() == document.campaign());
        }
        const QByteArray edited = document.text();
        QVERIFY(document.history().count() > 60);
        while (document.history().canUndo())
            document.undo();
        QCOMPARE(document.text(), original);
        while (document.history().canRedo())
            document.redo();
        QCOMPARE(document.text(), edited);
    }
};

MW_TEST_SUITE(DocumentTextTest)

} // namespace mw

#include "document_text_test.moc"
