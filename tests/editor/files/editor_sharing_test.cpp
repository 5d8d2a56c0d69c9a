#include "editor/ui/controls.h"
#include "editor/ui/editor_settings.h"
#include "editor/ui/guarded_save.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/carriers.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/import/import.h"
#include "engine/level/generator/generator.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

namespace mw {

class EditorSharingTest : public QObject {
    Q_OBJECT

    static Level shared() {
        Level level = starterLevel(21, 15);
        level.name = "Gift";
        level.author = "Zoë";
        return level;
    }
    static QByteArray own() { return writeLevel(starterLevel(19, 21)); }
    static bool isUnsavedCopy(const DocumentFile& file) { return file.path().isEmpty() && file.isModified(); }

private slots:
    void cleanup() { editorSettings().clear(); }

    void aCodeCarriesTheLevelToAnotherEditor() {
        {
            const test::EditorRig sender(writeLevel(shared()));
            sender.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        }
        for (const char* action : {"openCode", "pasteTiles"}) {
            test::EditorRig rig(own());
            rig.trigger(action);
            QVERIFY(rig.level() == shared());
            QVERIFY(isUnsavedCopy(rig.file));
        }
    }

    void aCodeAsksBeforeItReplacesUnsavedWork() {
        test::EditorRig rig(own());
        rig.document.type(rig.document.text() + "# unsaved\n");
        QGuiApplication::clipboard()->setText(shareCode(shared()));
        rig.answer(QMessageBox::RejectRole);
        rig.trigger("openCode");
        QCOMPARE(rig.document.text(), own() + "# unsaved\n");
    }

    void textThatDoesNotParseIsNotSharedAsAnOlderLevel() {
        test::EditorRig rig(own());
        QGuiApplication::clipboard()->setText("before");
        rig.document.type(own() + "name: [");
        rig.answer(QMessageBox::AcceptRole);
        rig.trigger("copyCode");
        QVERIFY(rig.message.contains("Correct the YAML"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "before");
    }

    void anExportedCardOpensAsACopy() {
        test::EditorRig rig(writeLevel(shared()));
        const QString card = rig.folder.filePath("card.png");
        test::inNextDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(card);
            dialog.accept();
        });
        rig.trigger("exportCard");
        QCOMPARE(rig.file.path(), rig.path);
        QVERIFY(!QImage(card).isNull());
        QVERIFY(rig.page.context().files.open(card));
        QVERIFY(rig.level() == shared());
        QVERIFY(isUnsavedCopy(rig.file));
    }

    void aCopiedPictureCarriesNoCommentOrUnknownKey() {
        const test::EditorRig rig(writeLevel(shared()) + "# private\nplans: private\n");
        rig.trigger("copyPicture");
        QCOMPARE(*yamlOf(identifyClipboard()), writeLevel(shared()));
    }

    void aCopyOfABuiltInLevelPlaysAsInItsCampaign() {
        test::EditorRig rig(own());
        QVERIFY(rig.page.context().files.open(loadFile(builtInCampaignPath)->levelForRound(5).file));
        QCOMPARE(firstRoundInSlot(rig.level(), 0), 5);
    }

    void aTextFileIsToldByWhatItHolds() {
        test::EditorRig rig(own());
        const QString path = rig.folder.filePath("note.txt");
        for (const QByteArray& text : {own(), own() + "name: [", shareCode(shared()).toUtf8().chopped(9)}) {
            QVERIFY(!saveFile(path, text));
            QVERIFY(!identifyFile(path).isForImporter());
        }
        QVERIFY(!saveFile(path, "Try this: " + shareCode(shared()).toUtf8()));
        QVERIFY(rig.page.context().files.open(path));
        QVERIFY(rig.level() == shared());
        QVERIFY(isUnsavedCopy(rig.file));
    }

    void aForeignMazeOpensAsACopyWithItsNotes() {
        test::EditorRig rig(own());
        const QString path = rig.folder.filePath("small.lay");
        const QByteArray text = "%%%%%%%\n%....G%\n%.%%%.%\n%.. ..%\n%%%%%%%\n";
        QVERIFY(!saveFile(path, text));
        const auto expected = importMaze(text, path);
        QVERIFY(expected && !expected->notes.isEmpty());
        rig.answer(QMessageBox::AcceptRole);
        QVERIFY(rig.page.context().files.open(path));
        QVERIFY(rig.message.contains(expected->notes.first()));
        QVERIFY(rig.level() == expected->level);
        QVERIFY(isUnsavedCopy(rig.file));
        QCOMPARE(*readFile(path), text);
    }

    void aNameBecomesASafeFileName() {
        QCOMPARE(fileStemOf("../../My Maze.exe"), "my-maze-exe");
        QCOMPARE(fileStemOf("C:\\Été\n迷路"), "c-été-迷路");
        QCOMPARE(fileStemOf("../"), "level");
        QCOMPARE(fileStemOf("NUL"), "level-nul");
        QCOMPARE(fileStemOf(std::string(500, 'a')), QString(40, 'a'));
    }

    void aMenuShowsANameAsItIs() { QCOMPARE(menuText("R&D\tmaze"), "R&&D maze"); }
};

MW_TEST_SUITE(EditorSharingTest)

} // namespace mw

#include "editor_sharing_test.moc"
