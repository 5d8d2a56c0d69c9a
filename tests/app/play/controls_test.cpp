#include "app/play/input/controls.h"
#include "app/play/input/gamepads.h"
#include "tests/support/suite.h"
#include "tests/support/virtual_pad.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTest>
#include <QWidget>

namespace mw {
namespace {

using test::VirtualPad;

/// Notes the keys that the controls leave to it.
struct KeyNotingView : QWidget {
    void keyPressEvent(QKeyEvent* event) override { keys << event->key(); }
    QList<int> keys;
};

struct ControlsRig {
    ControlsRig() {
        view.resize(600, 500);
        view.show();
        view.activateWindow();
        view.setFocus();
        isReady = QTest::qWaitForWindowActive(&view);
        controls->setSteering(true);
    }

    bool steers(Direction direction) {
        return QTest::qWaitFor([&] { return latch.take(Phase::Play) == direction; });
    }

    InputLatch latch;
    KeyNotingView view;
    Controls* controls = new Controls(view, latch);
    QSignalSpy pauses{controls, &Controls::pausePressed};
    bool isReady = false;
};

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void reboundKeysSteerAndOthersPassOn() {
        ControlsRig rig;
        Settings settings;
        settings.keys[0] = {Binding{Qt::Key_I}, Binding{}};
        rig.controls->apply(settings);
        QTest::keyClick(&rig.view, Qt::Key_I);
        QCOMPARE(rig.latch.take(Phase::Play), Direction::Up);
        QTest::keyClick(&rig.view, Qt::Key_W);
        QTest::keyClick(&rig.view, Qt::Key_S, Qt::ControlModifier);
        QTest::sendKeyEvent(QTest::Click, &rig.view, Qt::Key_unknown, QString(), {});
        QCOMPARE(rig.latch.take(Phase::Play), Direction::None);
        QVERIFY(rig.view.keys.contains(Qt::Key_W) && rig.view.keys.contains(Qt::Key_S));

        const QSignalSpy mutes(rig.controls, &Controls::mutePressed);
        const QSignalSpy escapes(rig.controls, &Controls::escapePressed);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_M, Qt::Key_Escape})
            QTest::keyClick(&rig.view, key);
        QVERIFY(rig.pauses.size() == 1 && mutes.size() == 1 && escapes.size() == 1);
    }

    void aTremblingStickKeepsItsDirection() {
        QCOMPARE(stickDirection({0.4, 0}, Direction::None), Direction::None);
        QCOMPARE(stickDirection({0.4, 0}, Direction::Right), Direction::Right);
        QCOMPARE(stickDirection({0.3, 0}, Direction::Right), Direction::None);
        QCOMPARE(stickDirection({0.65, 0.75}, Direction::Right), Direction::Right);
        QCOMPARE(stickDirection({0.5, 0.85}, Direction::Right), Direction::Down);
    }

    void aPadPluggedInLateSteersAndUnpluggingPauses() {
        ControlsRig rig;
        QVERIFY(rig.isReady);
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        VirtualPad pad;
        QVERIFY(pad.waitUntilOpened());
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QVERIFY(rig.steers(Direction::Left));
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(rig.pauses.size(), 1);
        pad.tilt(3000, 30000);
        QVERIFY(rig.steers(Direction::Down));
        QCOMPARE(rig.latch.take(Phase::Play), Direction::Down);
        pad.unplug();
        QTRY_COMPARE(rig.pauses.size(), 2);
        QCOMPARE(rig.latch.take(Phase::Play), Direction::None);
    }

    void aPadWorksMenusOnlyInOurWindow() {
        VirtualPad pad;
        ControlsRig rig;
        KeyNotingView menu;
        menu.setParent(&rig.view);
        menu.show();
        menu.setFocus();
        rig.controls->setSteering(false);
        QVERIFY(pad.waitUntilOpened());
        for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_START})
            pad.tap(button);
        QTRY_COMPARE(menu.keys, (QList<int>{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return}));
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
        QTRY_VERIFY(menu.keys.count(Qt::Key_Down) >= 3);
        QCOMPARE(rig.latch.take(Phase::Play), Direction::None);

        KeyNotingView other;
        other.show();
        other.activateWindow();
        other.setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QTRY_VERIFY(!SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN));
        QCoreApplication::processEvents();
        QVERIFY(other.keys.isEmpty());
    }

    void oneDragCanTurnTwice() {
        ControlsRig rig;
        QTest::mousePress(&rig.view, Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(&rig.view, {208, 200});
        QCOMPARE(rig.latch.take(Phase::Play), Direction::None);
        QTest::mouseMove(&rig.view, {260, 205});
        QCOMPARE(rig.latch.take(Phase::Play), Direction::Right);
        QTest::mouseMove(&rig.view, {262, 170});
        QTest::mouseRelease(&rig.view, Qt::LeftButton, {}, {262, 170});
        QCOMPARE(rig.latch.take(Phase::Play), Direction::Up);
        QCOMPARE(rig.latch.take(Phase::Play), Direction::None);
    }

    void aFingerSwipes() {
        ControlsRig rig;
        QPointingDevice* screen = QTest::createTouchDevice();
        QWindow* window = rig.view.windowHandle();
        QTest::touchEvent(window, screen).press(0, {200, 200});
        QTest::touchEvent(window, screen).move(0, {140, 200});
        QTest::touchEvent(window, screen).release(0, {140, 200});
        QVERIFY(rig.steers(Direction::Left));
    }

    void aMouseAloneCanPause() {
        ControlsRig rig;
        QTest::mouseClick(rig.view.windowHandle(), Qt::LeftButton, {}, {20, rig.view.height() - 15});
        QCOMPARE(rig.pauses.size(), 1);
    }

    void theOnScreenControlsSteerAndPause() {
        for (const auto kind : {TouchControls::Pad, TouchControls::Stick}) {
            ControlsRig rig;
            auto* pad = rig.view.findChild<QWidget*>("touchPad");
            QVERIFY(!pad->isVisible() && rig.controls->padCorner().isEmpty());
            rig.controls->apply({.touchControls = kind});
            QRect corner({}, rig.controls->padCorner());
            corner.moveBottomRight(rig.view.rect().bottomRight());
            QVERIFY(pad->isVisible() && corner.contains(pad->geometry()));
            QTest::mousePress(pad, Qt::LeftButton, {}, {66, 15});
            QCOMPARE(rig.latch.take(Phase::Play), Direction::Up);
            QTest::mouseMove(pad, {15, 66});
            QTest::mouseRelease(pad, Qt::LeftButton, {}, {15, 66});
            QCOMPARE(rig.latch.take(Phase::Play), Direction::Left);
            QCOMPARE(rig.latch.take(Phase::Play), Direction::None);
            QTest::mouseClick(rig.view.findChild<QWidget*>("pauseButton"), Qt::LeftButton);
            QCOMPARE(rig.pauses.size(), 1);
            rig.controls->setSteering(false);
            QVERIFY(!pad->isVisible());
        }
    }
};

MW_TEST_SUITE(ControlsTest)

} // namespace mw

#include "controls_test.moc"
