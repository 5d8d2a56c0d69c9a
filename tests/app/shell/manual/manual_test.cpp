#include "app/shell/manual/manual.h"
#include "editor/page/editor_page.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextLayout>

namespace mw {

class ManualTest : public QObject {
    Q_OBJECT

    using Rig = test::WindowRig;

    /// Null if F1 does not bring it up.
    static ManualView* pressF1(Rig& rig) {
        Rig::key(Qt::Key_F1);
        auto* view = rig.shown<ManualView>("manualView");
        return view != nullptr && QTest::qWaitFor([view] { return view->hasFocus(); }) ? view : nullptr;
    }

private slots:
    void itOpensFromTheTitleAndEscCloses() {
        Rig rig;
        QVERIFY(rig.shown("manualHint"));
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        QCOMPARE(view->address().fileName(), "playing.md");
        Rig::key(Qt::Key_Escape);
        QVERIFY(!view->isVisible());
        QVERIFY(rig.shown("titleScreen"));
    }

    void itPausesAGame() {
        Rig rig({.screen = Launch::Screen::Play});
        QVERIFY(rig.loop().isRunning());
        QVERIFY(pressF1(rig));
        QVERIFY(!rig.loop().isRunning());
        QVERIFY(rig.shown("pauseScreen"));
    }

    void itClosesWithTheProgram() {
        Rig rig;
        ManualView* view = pressF1(rig);
        QVERIFY(view && rig.window.close());
        QVERIFY(!view->isVisible());
    }

    void theKeyboardFollowsALinkAndGoesBack() {
        Rig rig({.screen = Launch::Screen::Edit});
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        QCOMPARE(view->address().fileName(), "editor.md");
        Rig::key(Qt::Key_Tab);
        Rig::key(Qt::Key_Return);
        QTRY_COMPARE(view->address().fileName(), "first-maze.md");
        QCOMPARE(rig.shown<QListWidget>("manualPages")->currentItem()->text(), "Your first maze");
        Rig::key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(view->address().fileName(), "editor.md");
        QVERIFY(!rig.shown("manualBack")->isEnabled());
        Rig::key(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(view->address().fileName(), "ghosts.md");
    }

    void aLinkGoesToItsHeadingAndBackKeepsThePlace() {
        Rig rig;
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        view->verticalScrollBar()->setValue(300);
        view->open(manualAddress("docs/editor.md#routes-and-the-probe"));
        QCOMPARE(view->cursorForPosition({40, 8}).block().text(), "Routes and the probe");
        view->backward();
        QCOMPARE(view->verticalScrollBar()->value(), 300);
    }

    void aClickedPageTakesTheKeys() {
        Rig rig;
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        auto* list = rig.shown<QListWidget>("manualPages");
        list->setFocus();
        const QListWidgetItem* editor = list->findItems("The editor", Qt::MatchExactly).value(0);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(editor).center());
        Rig::key(Qt::Key_PageDown);
        QCOMPARE(view->address().fileName(), "editor.md");
        QVERIFY(view->verticalScrollBar()->value() > 0);
    }

    void noPageIsWiderThanTheWindow() {
        Rig rig;
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        for (const ManualPage& page : manualPages()) {
            view->open(page.address);
            QVERIFY2(view->document()->size().width() <= view->viewport()->width(), qPrintable(page.title));
        }
    }

    void noParagraphIsLeftOut() {
        Rig rig;
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        for (const ManualPage& page : manualPages()) {
            view->open(page.address);
            for (QTextBlock block = view->document()->begin(); block.isValid(); block = block.next())
                QVERIFY2(block.text().isEmpty() || block.layout()->lineCount() > 0, qPrintable(block.text()));
        }
    }

    void aSearchFindsWordsOnAnotherPage() {
        Rig rig;
        ManualView* view = pressF1(rig);
        QVERIFY(view);
        Rig::key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "z-TEST");
        QCOMPARE(view->address().fileName(), "analysis.md");
        QCOMPARE(view->textCursor().selectedText(), "z-test");
        QVERIFY(rig.shown<QListWidget>("manualPages")->isRowHidden(0));
        QTest::keyClicks(QApplication::focusWidget(), "qq");
        Rig::key(Qt::Key_Return);
        QVERIFY(view->extraSelections().isEmpty());
    }

    void theEditorsPageNamesEveryKey() {
        const EditorPage editor;
        const QString text = readManualPage(manualAddress("docs/editor.md"))->toPlainText();
        const QStringList words = text.split(QRegularExpression(R"([\s,.;:()\x{fdd0}\x{fdd1}])"));
        int named = 0;
        for (const QAction* action : editor.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                const QString name = key.toString().replace(QRegularExpression("^Del$"), "Delete");
                QVERIFY2(words.contains(name), qPrintable(action->text() + ": " + name));
                ++named;
            }
        }
        QVERIFY(named > 0);
    }
};

MW_TEST_SUITE(ManualTest)

} // namespace mw

#include "manual_test.moc"
