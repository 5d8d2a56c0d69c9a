#include "editor/panels/panel.h"
#include "editor/source/source_edit.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"
#include "tests/support/timers.h"

#include <QScrollBar>
#include <QTextBlock>

namespace mw {

class SourcePanelTest : public QObject {
    Q_OBJECT

    struct Rig : test::EditorRig {
        using EditorRig::EditorRig;

        void showSource() const { trigger("show_sourcePanel"); }
        void putCaretAfter(const QString& text) const {
            QTextCursor cursor = edit->document()->find(text);
            cursor.clearSelection();
            edit->setTextCursor(cursor);
        }

        SourceEdit* edit = page.findChild<SourceEdit*>();
    };

    static QByteArray sample() { return "# top\n" + writeLevel(starterLevel(19, 61)) + "# end\n"; }

private slots:
    void typingChangesOnlyItsOwnBytesAndFiresNoShortcut() {
        const QByteArray original =
            "\xEF\xBB\xBF# 迷路\xC2\xA0😀\xE2\x80\xA8\r\n" + sample().replace("\n", "\r\n") + "# odd one out\n";
        Rig rig(original);
        QVERIFY(rig.isReady);
        rig.showSource();
        rig.putCaretAfter("# top");
        QTest::keyClicks(QApplication::focusWidget(), " begs 123 FPRXYZ");
        Rig::key(Qt::Key_Return);
        QCOMPARE(rig.document.text(), QByteArray(original).replace("# top", "# top begs 123 FPRXYZ\r\n"));
        QVERIFY(rig.part<QAction>("brush").isChecked());

        Rig::key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document.text(), original);
        QCOMPARE(rig.edit->source(), shownText(original));
    }

    void aProofWidensTheTextOnlyUnderTheCaret() {
        const QByteArray wide = "# " + QByteArray(200, 'w') + '\n';
        Rig rig(wide + sample() + "proof: " + QByteArray(5000, 'L') + "\n# last");
        rig.showSource();
        const QScrollBar& bar = *rig.edit->horizontalScrollBar();
        const auto showsCaret = [&] { return rig.edit->viewport()->rect().contains(rig.edit->cursorRect().center()); };
        Rig::key(Qt::Key_End);
        QVERIFY(showsCaret());
        const int usual = bar.maximum();
        Rig::key(Qt::Key_End, Qt::ControlModifier);
        Rig::key(Qt::Key_Home);
        Rig::key(Qt::Key_Left);
        QVERIFY(showsCaret());
        QVERIFY(bar.maximum() > 10 * usual);
        Rig::key(Qt::Key_Right);
        QVERIFY(showsCaret());
        QCOMPARE(bar.maximum(), usual);
    }

    void canvasAndTextShareOneHistory() {
        Rig rig(sample());
        rig.showSource();
        rig.putCaretAfter("#.");
        Rig::key(Qt::Key_Backspace);
        QTest::keyClicks(rig.edit, "o");
        QCOMPARE(countOf(rig.level().maze, Tile::Energizer), countOf(starterLevel(19, 61).maze, Tile::Energizer) + 1);
        rig.canvas->setFocus();
        rig.stroke({1, 5}, {9, 5});
        rig.showSource();
        QCOMPARE(rig.edit->source(), shownText(rig.document.text()));
        Rig::key(Qt::Key_Z, Qt::ControlModifier);
        Rig::key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document.text(), sample());
    }

    void aStrokeLeavesTheCaretAndTheScrollPosition() {
        Rig rig(sample());
        rig.showSource();
        QTextCursor cursor(rig.edit->document()->findBlockByNumber(20));
        cursor.movePosition(QTextCursor::Right, QTextCursor::MoveAnchor, 3);
        rig.edit->setTextCursor(cursor);
        const int caret = cursor.position();
        rig.edit->verticalScrollBar()->setValue(25);
        rig.canvas->setFocus();
        rig.stroke({1, 1}, {1, 50});
        QVERIFY(rig.file.isModified());
        QTRY_COMPARE(rig.edit->source(), shownText(rig.document.text()));
        QCOMPARE(rig.edit->textCursor().position(), caret);
        QCOMPARE(rig.edit->verticalScrollBar()->value(), 25);
    }

    void itDoesNothingWhileHidden() {
        Rig rig(sample());
        const QString before = rig.edit->source();
        rig.stroke({1, 1}, {1, 9});
        QTRY_VERIFY(test::timersHaveRunOut(rig.part("sourcePanel")));
        QCOMPARE(rig.edit->source(), before);
        rig.showSource();
        QCOMPARE(rig.edit->source(), shownText(rig.document.text()));
    }

    void problemsAndParseErrorsAreMarkedOnTheirLines() {
        Rig rig(sample());
        rig.showSource();
        rig.putCaretAfter("# end");
        Rig::key(Qt::Key_Return);
        const int line = rig.edit->textCursor().blockNumber() + 1;
        QTest::keyClicks(rig.edit, "mood: calm");
        QVERIFY(rig.edit->marks().contains(line));
        QVERIFY(!rig.edit->marks().at(line).isError);

        QTest::keyClicks(rig.edit, ": x");
        QVERIFY(rig.edit->marks().contains(line));
        QVERIFY(rig.edit->marks().at(line).isError);
        QVERIFY(rig.document.text().contains("mood: calm: x"));
        QVERIFY(rig.level().maze == starterLevel(19, 61).maze);
    }
};

MW_TEST_SUITE(SourcePanelTest)

} // namespace mw

#include "source_panel_test.moc"
