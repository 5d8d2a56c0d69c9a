#include "app/play/input/controls.h"
#include "app/shell/screens/card_screen.h"
#include "app/shell/store/profile.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QSignalSpy>

namespace mw {

class MenuKeysTest : public QObject {
    Q_OBJECT

    static void press(const test::WindowRig& rig, const char* name) {
        auto* button = rig.shown<QPushButton>(name);
        QVERIFY2(button != nullptr, name);
        button->setFocus();
        rig.key(Qt::Key_Return);
    }

private slots:
    void cleanup() { test::removeUserFiles(); }

    void theSteeringKeysMoveAsTheArrowsDo() {
        test::WindowRig rig;
        QVERIFY(rig.isReady);
        const QWidget* first = QApplication::focusWidget();
        rig.key(Qt::Key_S);
        QVERIFY(QApplication::focusWidget() != first);
        rig.key(Qt::Key_W);
        QCOMPARE(QApplication::focusWidget(), first);

        press(rig, "settings");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_S, Qt::Key_D})
            rig.key(key);
        QCOMPARE(rig.window.arcade().profile().settings(), (Settings{.volumePercent = 65, .musicPercent = 75}));
    }

    void aSteeringKeyCanBeBoundAndThenMoves() {
        test::WindowRig rig;
        press(rig, "settings");
        press(rig, "keys");
        press(rig, "key1");
        rig.key(Qt::Key_S);
        QCOMPARE(rig.window.arcade().profile().settings().keys[0][1].key, Qt::Key_S);
        rig.key(Qt::Key_W);
        QCOMPARE(QApplication::focusWidget()->objectName(), "key3");
    }

    void typingKeepsItsLetters() {
        test::WindowRig rig;
        auto* field = new QLineEdit(rig.shown("titleScreen"));
        field->show();
        field->setFocus();
        QTest::keyClicks(field, "wasd");
        QCOMPARE(field->text(), "wasd");

        auto* card = new NameScreen(10, "");
        card->setParent(rig.shown("titleScreen"));
        card->show();
        card->setFocus();
        QTest::keyClicks(card->focusProxy(), "WASD");
        QCOMPARE(card->name(), "WASD");
    }

    void menusTellWhatToSoundAndGamesDoNot() {
        test::WindowRig rig;
        const MenuKeys* keys = &rig.window.findChild<Controls*>()->menuKeys();
        const QSignalSpy moved(keys, &MenuKeys::moved);
        const QSignalSpy chose(keys, &MenuKeys::chose);
        const QSignalSpy wentBack(keys, &MenuKeys::wentBack);
        const QSignalSpy counted(&rig.loop(), &GameLoop::counted);
        rig.key(Qt::Key_S);
        rig.key(Qt::Key_Up);
        press(rig, "settings");
        rig.key(Qt::Key_Escape);
        QVERIFY(moved.size() == 2 && chose.size() == 1 && wentBack.size() == 1);

        press(rig, "play");
        press(rig, "start");
        rig.run(readyTicks + 10);
        rig.key(Qt::Key_Down);
        QCOMPARE(moved.size(), 2);
        rig.key(Qt::Key_P);
        press(rig, "resume");
        rig.run(2 * ticksPerSecond);
        QCOMPARE(QList<QVariantList>(counted), (QList<QVariantList>{{3}, {2}, {1}, {0}}));
    }
};

MW_TEST_SUITE(MenuKeysTest)

} // namespace mw

#include "menu_keys_test.moc"
