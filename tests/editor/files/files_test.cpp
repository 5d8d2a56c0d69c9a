#include "editor/document/journal.h"
#include "editor/files/new_level_dialog.h"
#include "editor/ui/editor_settings.h"
#include "engine/bots/tuner.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QMenu>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTimer>

namespace mw {

class EditorFilesTest : public QObject {
    Q_OBJECT

    static QByteArray version(int number) {
        return "# " + QByteArray::number(number) + '\n' + writeLevel(starterLevel(19, 21));
    }

    static QByteArray journaled() {
        const QFileInfoList files = QDir(Journal::folder()).entryInfoList({"*.journal"});
        return files.isEmpty() ? QByteArray() : *readFile(files.first().filePath());
    }

    static bool changeOnDiskAndAnswer(test::EditorRig& rig, const QByteArray& text, QMessageBox::ButtonRole role) {
        rig.message.clear();
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            if (QApplication::activeModalWidget() != nullptr) {
                poll.stop();
                rig.answer(role);
            }
        });
        poll.start(20);
        return !saveFile(rig.path, text) && QTest::qWaitFor([&] { return !rig.message.isEmpty(); });
    }

    static QList<QAction*> entriesOf(const test::EditorRig& rig, const char* name) {
        auto* menu = rig.page.findChild<QMenu*>(name);
        emit menu->aboutToShow();
        return menu->actions();
    }

private slots:
    void cleanup() { editorSettings().clear(); }

    void editingWithoutAPauseIsJournaledUntilItIsSaved() {
        test::EditorRig rig(version(0));
        rig.press({1, 1});
        rig.move({1, 9});
        QTimer restless;
        connect(&restless, &QTimer::timeout, &rig.document, &Document::changed);
        restless.start(20);
        QTRY_VERIFY(!journaled().isEmpty());
        rig.release({1, 9});
        QVERIFY(journaled().endsWith(rig.document.text()));
        QVERIFY(findLostWork().empty());
        rig.trigger("save");
        QVERIFY(journaled().isEmpty());
    }

    void aCleanFileReloadsHoweverItIsWritten() {
        test::EditorRig rig(version(0));
        for (int renamed = 1; renamed <= 2; ++renamed) {
            QVERIFY(!saveFile(rig.path, version(renamed)));
            QTRY_COMPARE(rig.document.text(), version(renamed));
        }
        QFile inPlace(rig.path);
        QVERIFY(inPlace.open(QIODevice::WriteOnly));
        inPlace.write(version(3));
        inPlace.close();
        QTRY_COMPARE(rig.document.text(), version(3));
        QVERIFY(!rig.file.isModified());
    }

    void aFileThatGoesOrBreaksLeavesTheLevelOpen() {
        test::EditorRig rig(version(0));
        QVERIFY(QFile::remove(rig.path));
        QTRY_VERIFY(rig.file.isModified());
        QVERIFY(!saveFile(rig.path, version(1)));
        QTRY_COMPARE(rig.document.text(), version(1));
        QVERIFY(!saveFile(rig.path, "maze: ["));
        QTRY_VERIFY(rig.file.isModified());
        QCOMPARE(rig.document.text(), version(1));
    }

    void aModifiedFileAsks() {
        test::EditorRig rig(version(0));
        rig.stroke({1, 1}, {1, 9});
        const QByteArray mine = rig.document.text();
        QVERIFY(changeOnDiskAndAnswer(rig, version(1), QMessageBox::RejectRole));
        QCOMPARE(rig.document.text(), mine);
        QVERIFY(changeOnDiskAndAnswer(rig, version(2), QMessageBox::DestructiveRole));
        QCOMPARE(rig.document.text(), version(2));
        QVERIFY(!rig.file.isModified());

        rig.trigger("undo");
        QCOMPARE(rig.document.text(), mine);
        QVERIFY(rig.file.isModified());
        rig.trigger("undo");
        QCOMPARE(rig.document.text(), version(0));
        rig.trigger("redo");
        rig.trigger("redo");
        QCOMPARE(rig.document.text(), version(2));
        QVERIFY(!rig.file.isModified());
    }

    void ourOwnSaveIsNoChangeOnDisk() {
        test::EditorRig rig(version(0));
        rig.stroke({1, 1}, {1, 9});
        rig.trigger("save");
        const FileController& files = rig.page.context().files;
        const QSignalSpy news(&files, &FileController::reported);
        QSignalSpy looks(files.findChild<QTimer*>("diskCheck"), &QTimer::timeout);
        QVERIFY(looks.wait());
        QVERIFY(news.isEmpty());
        QCOMPARE(rig.document.history().count(), 1);
        QVERIFY(!rig.file.isModified());
    }

    void builtInLevelsOpenAsCopiesAndRecentFilesAsThemselves() {
        test::EditorRig rig(version(0));
        QAction* builtIn = entriesOf(rig, "builtInMenu").last()->menu()->actions().first();
        builtIn->trigger();
        QCOMPARE(QString::fromStdString(rig.level().name), builtIn->text());
        QVERIFY(rig.file.path().isEmpty());
        entriesOf(rig, "recentMenu").first()->trigger();
        QCOMPARE(rig.file.path(), rig.path);
        QCOMPARE(recentFiles(), QStringList{rig.path});
    }

    void aVariedMazeIsCreatedOnlyOnceItIsMade() {
        NewLevelDialog dialog(nullptr, NewMaze::FromSeed);
        dialog.findChild<QCheckBox*>()->setChecked(true);
        dialog.findChild<QSpinBox*>("seed")->setValue(7);
        dialog.accept();
        QCOMPARE(dialog.result(), QDialog::Rejected);
        QTRY_VERIFY_WITH_TIMEOUT(dialog.wanted().varied, 60'000);
        dialog.accept();
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(newLevelText(dialog.wanted()).level().proof, generateVaried(7)->proof);

        dialog.findChild<QCheckBox*>()->setChecked(false);
        QVERIFY(newLevelText(dialog.wanted()).level().maze == generateLevel(7).maze);
    }

    void newFromSeedBeginsWithTheMazeThatWasPreviewed() {
        test::EditorRig rig(version(0));
        NewLevel wanted;
        test::inNextDialog([&](QDialog& dialog) {
            wanted = dynamic_cast<NewLevelDialog&>(dialog).wanted();
            dialog.accept();
        });
        rig.trigger("newFromSeed");
        QVERIFY(wanted.seed);
        QCOMPARE(rig.document.text(), newLevelText(wanted).text());
        QVERIFY(rig.file.path().isEmpty());
    }

    void theLayoutIsRememberedAndCanBeReset() {
        const auto palette = [](test::EditorRig& rig) { return rig.page.findChild<QDockWidget*>("palettePanel"); };
        test::EditorRig first(version(0));
        palette(first)->close();
        QVERIFY(first.page.confirmClose());
        test::EditorRig second(version(0));
        QVERIFY(!palette(second)->isVisible());
        second.trigger("resetLayout");
        QVERIFY(palette(second)->isVisible());
    }
};

MW_TEST_SUITE(EditorFilesTest)

} // namespace mw

#include "files_test.moc"
