#include "editor/canvas/canvas.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QLineEdit>

namespace mw::test {

class HeldKeysTest : public QObject {
    Q_OBJECT

private slots:
    void spacePansWhateverHasTheFocus() {
        EditorRig rig(ladderLevel);
        QVERIFY(rig.isReady);
        int tried = 0;
        for (const char* tab :
             {"show_levelPanel", "show_ghostsPanel", "show_rulesPanel", "show_tablePanel", "show_sourcePanel"}) {
            rig.trigger(tab);
            for (QWidget* field : rig.page.findChildren<QWidget*>()) {
                if (!field->isVisible() || !field->isEnabled() || (field->focusPolicy() & Qt::TabFocus) == 0)
                    continue;
                field->setFocus();
                rig.move({2, 1});
                const QPoint before = rig.positionOf({0, 0});
                QWidget* focus = QApplication::focusWidget();
                QTest::keyPress(focus, Qt::Key_Space);
                QTest::simulateEvent(focus, false, Qt::Key_Space, {}, " ", true);
                QTest::simulateEvent(focus, true, Qt::Key_Space, {}, " ", true);
                tried % 2 == 0 ? rig.stroke({2, 1}, {4, 1}) : rig.stroke({4, 1}, {2, 1});
                QTest::keyRelease(focus, Qt::Key_Space);
                rig.canvas->setFocus();
                QVERIFY2(rig.positionOf({0, 0}) != before, field->metaObject()->className());
                QVERIFY2(!rig.document.history().canUndo(), field->metaObject()->className());
                ++tried;
            }
        }
        QVERIFY(tried > 20);
    }

    void aSpaceThatIsTypedStaysInItsPlace() {
        EditorRig rig;
        rig.trigger("show_levelPanel");
        auto& name = rig.part<QLineEdit>("levelName");
        rig.type("levelName", "My");
        rig.move({2, 1});
        QTest::keyClicks(&name, " Own");
        rig.move({3, 1});
        // A quick typist presses the next key before Space is up.
        QTest::keyPress(&name, Qt::Key_Space);
        QTest::keyClicks(&name, "M");
        QTest::keyRelease(&name, Qt::Key_Space);
        QTest::keyClicks(&name, "aze");
        QCOMPARE(name.text(), "My Own Maze");
    }

    void shiftReachesTheCanvasFromAField() {
        EditorRig rig;
        rig.trigger("show_levelPanel");
        rig.part("levelName").setFocus();
        rig.move({2, 1});
        const auto& pointer = rig.part<Canvas>().pointer();
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Shift);
        QVERIFY(pointer->modifiers.testFlag(Qt::ShiftModifier));
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Shift);
        QVERIFY(!pointer->modifiers.testFlag(Qt::ShiftModifier));
    }

    void aKeyOrAMiddleClickPicks() {
        EditorRig rig(ladderLevel);
        rig.move({2, 1});
        rig.key(Qt::Key_Q);
        QVERIFY(rig.part<QAction>("ink_dot").isChecked());
        rig.stroke({9, 6}, {9, 6}, Qt::MiddleButton);
        QVERIFY(rig.part<QAction>("ink_house").isChecked());
        const QPoint before = rig.positionOf({0, 0});
        rig.stroke({0, 0}, {3, 0}, Qt::MiddleButton);
        QVERIFY(rig.part<QAction>("ink_house").isChecked() && rig.positionOf({0, 0}) != before);
    }
};

MW_TEST_SUITE(HeldKeysTest)

} // namespace mw::test

#include "held_keys_test.moc"
