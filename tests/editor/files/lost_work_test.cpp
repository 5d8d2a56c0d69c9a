#include "editor/document/journal.h"
#include "editor/source/source_edit.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTextBlock>

namespace mw::test {

/// The ways in which a designer's work could be lost, through the editor's own controls.
class LostWorkTest : public QObject {
    Q_OBJECT

    static QByteArray recoveryCopy() {
        const QFileInfoList files = QDir(Journal::folder()).entryInfoList({"*.journal"});
        return files.isEmpty() ? QByteArray() : *readFile(files.first().filePath());
    }

    /// Presses Enter in each dialog until `act` returns, and Esc in a file dialog. Gives the questions' texts.
    static QStringList withDefaultAnswers(const std::function<void()>& act) {
        QStringList asked;
        QTimer poll;
        connect(&poll, &QTimer::timeout, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked << box->text();
                QTest::keyClick(box, Qt::Key_Return);
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->reject();
            }
        });
        poll.start(10);
        act();
        return asked;
    }

private slots:
    void closingAHiddenEditorAsksBeforeItReplacesAnOutsideChange() {
        EditorRig rig(ladderLevel);
        rig.stroke({1, 1}, {5, 1});
        rig.page.hide();
        const QByteArray outside = QByteArray(ladderLevel) + "# from a shell\n";
        QVERIFY(!saveFile(rig.path, outside));
        bool mayClose = true;
        const QStringList asked = withDefaultAnswers([&] { mayClose = rig.page.confirmClose(); });
        QCOMPARE(asked.size(), 2);
        QVERIFY(asked.back().contains("has changed on the disk"));
        QVERIFY(!mayClose);
        QCOMPARE(*readFile(rig.path), outside);
    }

    void aFileWithAFaultOpensAtTheFault() {
        const EditorRig rig(QByteArray(ladderLevel) + "x: [");
        QVERIFY(rig.isReady);
        const auto& edit = rig.part<SourceEdit>();
        QVERIFY(edit.isVisible() && !edit.visibleRegion().isEmpty());
        QCOMPARE(edit.textCursor().block().text(), "x: [");
        QCOMPARE(rig.level().name, "Ladder");
        QVERIFY(!rig.file.isModified());
    }

    void whatIsBeingTypedIsInTheRecoveryCopy_data() {
        QTest::addColumn<QByteArray>("tab");
        QTest::addColumn<QByteArray>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* tab, const char* field, const char* typed, const char* expected) {
            QTest::newRow(field) << QByteArray(tab) << QByteArray(field) << QString(typed) << QByteArray(expected);
        };
        row("show_levelPanel", "levelName", "Attic", "name: Attic");
        row("show_levelPanel", "levelNotes", "Run", "notes: Run");
        row("show_levelPanel", "color_wall", "#123456", "#123456");
        row("show_ghostsPanel", "ghostCorner", "3,4", "corner: [3, 4]");
        row("show_rulesPanel", "rule_lives", "7", "lives: 7");
        row("showOverview", "campaignName", "Cellars", "name: Cellars");
    }

    void whatIsBeingTypedIsInTheRecoveryCopy() {
        QFETCH(QByteArray, tab);
        QFETCH(QByteArray, field);
        QFETCH(QString, typed);
        QFETCH(QByteArray, expected);
        const EditorRig rig(campaignOf(*LevelText::read(ladderLevel), "Tour")->text());
        rig.trigger(tab);
        rig.type(field, typed);
        QTRY_VERIFY(recoveryCopy().contains(expected));
        rig.trigger("save");
        QVERIFY(readFile(rig.path)->contains(expected));
        QCOMPARE(rig.document.history().count(), 1);
    }

    void aCellBeingTypedInIsInTheRecoveryCopyUntilEsc() {
        const EditorRig rig(ladderLevel);
        auto& table = rig.part<QTableView>("levelTable");
        table.setFocus();
        table.setCurrentIndex(table.model()->index(0, 0));
        rig.key(Qt::Key_6);
        rig.key(Qt::Key_1);
        QTRY_VERIFY(recoveryCopy().contains("player_speed: 61"));
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.file.isModified());
        QVERIFY(recoveryCopy().isEmpty());
    }

    void escDropsWhatWasTypedAndReturnsToTheMaze() {
        const EditorRig rig(ladderLevel);
        rig.trigger("show_levelPanel");
        rig.type("levelName", "Attic");
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.file.isModified() && rig.canvas->hasFocus());
        QCOMPARE(rig.part<QLineEdit>("levelName").text(), "Ladder");
    }

    void aRefusedDraftEndsTheGesture_data() {
        QTest::addColumn<QByteArray>("tool");
        for (const char* tool : {"ghost", "brush", "eraser", "bucket", "line", "rectangle"})
            QTest::newRow(tool) << QByteArray(tool);
    }

    void aRefusedDraftEndsTheGesture() {
        QFETCH(QByteArray, tool);
        EditorRig rig(ladderLevel);
        const Level level = rig.level();
        rig.document.type(rig.document.text() + "x: [");
        rig.trigger(tool);
        int refusals = 0;
        connect(&rig.document, &Document::editRefused, this, [&] { ++refusals; });
        rig.press({1, 1});
        rig.move({2, 1});
        rig.move({3, 1});
        rig.release({3, 1});
        QCOMPARE(refusals, 1);
        QVERIFY(rig.level() == level);
    }

    void choosingAnotherLevelDropsTheSelection() {
        const LevelText level = *LevelText::read(ladderLevel);
        EditorRig rig(withLevelsAdded(*campaignOf(level, "Tour"), {level})->text());
        rig.trigger("selectAll");
        QVERIFY(rig.can("copyTiles"));
        rig.document.chooseLevel(1);
        QVERIFY(!rig.can("copyTiles"));
        QCOMPARE(rig.document.choice().round(), 2);
    }
};

MW_TEST_SUITE(LostWorkTest)

} // namespace mw::test

#include "lost_work_test.moc"
