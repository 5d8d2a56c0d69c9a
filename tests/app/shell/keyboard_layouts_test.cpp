#include "app/play/game_view.h"
#include "app/play/input/key_bindings.h"
#include "app/shell/screens/menus.h"
#include "editor/ui/keyboard.h"
#include "engine/formats/load.h"
#include "tests/app/shell/window_rig.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/real_keys.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolButton>

namespace mw::test {

class KeyboardLayoutsTest : public QObject {
    Q_OBJECT

    /// Notes what the keys that a widget gets are bound to.
    class Listener : public QWidget {
    public:
        KeyBindings keys = Settings().keys;
        std::vector<KeyAction> heard;

    protected:
        void keyPressEvent(QKeyEvent* event) override {
            if (const auto slot = findKey(keys, *event))
                heard.push_back(slot->action);
        }
    };

    static bool activate(QWidget& widget) {
        widget.show();
        widget.activateWindow();
        return QTest::qWaitForWindowActive(&widget);
    }

private slots:
    void initTestCase() {
        if (!RealKeys::areAvailable())
            QSKIP("This changes the keyboard layout, so it needs an X server of its own.");
    }

    void steeringGoesByPlace_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("pause");
        QTest::addColumn<QString>("hints");
        QTest::newRow("us") << "us" << code::p << "Arrows or WASD: steer\nP: pause\nM: mute\nL: lens";
        QTest::newRow("ru") << "ru" << code::p << "Arrows or ЦФЫВ: steer\nЗ: pause\nЬ: mute\nД: lens";
        QTest::newRow("fr") << "fr" << code::p << "Arrows or ZQSD: steer\nP: pause\nM: mute\nL: lens";
        QTest::newRow("dvorak") << "us(dvorak)" << "27" << "Arrows or ,AOE: steer\nP: pause\nM: mute\nL: lens";
    }
    void steeringGoesByPlace() {
        QFETCH(QString, layout);
        QFETCH(QString, pause);
        QFETCH(QString, hints);
        Listener listener;
        Keyboard::instance();
        RealKeys keys;
        QVERIFY(activate(listener) && keys.setLayout(layout));
        QVERIFY(keys.press({code::w, code::a, code::shift + code::s, "40", code::q, code::z, pause}));
        using enum KeyAction;
        QVERIFY(listener.heard == (std::vector{Up, Left, Down, Right, Pause}));
        QCOMPARE(keyHints(RunKind::Course, {}, Qt::Key_L).left(hints.size()), hints);
    }

    void keysSavedBySymbolKeepWorking() {
        Listener listener;
        RealKeys keys;
        listener.keys[4] = {Binding{Qt::Key_Ampersand}, Binding{Qt::Key_Z}};
        listener.keys[5] = {Binding{static_cast<Qt::Key>(u'Й')}, Binding{}};
        QVERIFY(activate(listener) && keys.setLayout("fr") && keys.press({code::one, code::w}));
        QVERIFY(keys.setLayout("ru") && keys.press({code::q}));
        QVERIFY(listener.heard == (std::vector{KeyAction::Pause, KeyAction::Pause, KeyAction::Mute}));
    }

    void aKeyIsBoundByPlaceAndNamedByLayout() {
        const QTemporaryDir folder;
        Profile profile(folder.path(), folder.path());
        const std::unique_ptr<Screen> owner(settingsScreen(profile));
        Screen& screen = *owner;
        screen.findChild<QPushButton*>("keys")->click();
        RealKeys keys;
        QVERIFY(activate(screen) && keys.setLayout("ru"));
        auto* cap = screen.findChild<QPushButton*>("key0");
        cap->setFocus();
        cap->click();
        QVERIFY(keys.press({code::q}));
        QCOMPARE(cap->text(), "Й");
        QVERIFY(keys.setLayout("fr"));
        QCOMPARE(cap->text(), "A");
    }

    void theGamesLettersWorkInEveryLayout() {
        WindowRig rig;
        RealKeys keys;
        QVERIFY(rig.isReady && keys.setLayout("ru"));
        QCOMPARE(rig.shown<QPushButton>("pasteHint")->text(), "Ctrl+М: paste a share code");
        rig.window.arcade().playForEditor(Run({{*loadCourse(builtInCampaignPath)}, RunKind::Playtest}));
        QVERIFY(keys.press({code::l, "32"}));
        QVERIFY(rig.window.arcade().view().lensAction()->isChecked() && rig.loop().run()->isOnAutopilot());
        QCOMPARE(rig.shown<QToolButton>("autopilot")->text(), "Autopilot\n(Щ)");
        QVERIFY(keys.press({code::p}) && rig.shown("pauseScreen"));
        QVERIFY(keys.press({code::p}));
        QTRY_VERIFY(!rig.shown("pauseScreen"));

        // Dvorak's O steers down.
        QVERIFY(keys.setLayout("us(dvorak)") && keys.press({code::s}) && rig.loop().run()->isOnAutopilot());
        QCOMPARE(rig.shown<QToolButton>("autopilot")->text(), "Autopilot\n(Ctrl+O)");
        QVERIFY(keys.press({code::ctrl + code::s}) && !rig.loop().run()->isOnAutopilot());
    }

    void theEditorWorksInRussian_data() {
        QTest::addColumn<QString>("layout");
        QTest::newRow("alone") << "ru";
        // xdotool always types in the first layout.
        QTest::newRow("beside a Latin layout") << "ru,us";
    }
    void theEditorWorksInRussian() {
        QFETCH(QString, layout);
        EditorRig rig;
        RealKeys keys;
        QVERIFY(rig.isReady && keys.setLayout(layout));
        QVERIFY(rig.label("mouseHint").contains("Й: pick"));
        QVERIFY(rig.part<QAction>("save").toolTip().contains("(Ctrl+Ы)"));
        QVERIFY(keys.press({code::e, code::shift + code::m}));
        QVERIFY(rig.part<QAction>("eraser").isChecked() && rig.part<QAction>("mirrorTopBottom").isChecked());
        QVERIFY(!rig.part<QAction>("mirrorLeftRight").isChecked());

        rig.trigger("show_levelPanel");
        rig.part("levelName").setFocus();
        QVERIFY(keys.press({code::ctrl + code::a, code::shift + code::l, code::f, code::ctrl + code::s}));
        QFile saved(rig.path);
        QVERIFY(saved.open(QIODevice::ReadOnly) && saved.readAll().contains("name: Да\n"));
        QVERIFY(rig.part<QAction>("eraser").isChecked());

        QVERIFY(keys.press({code::alt + code::f}) && QApplication::activePopupWidget());
        QCOMPARE(rig.part<QAction>("save").text(), "&Save\tCtrl+Ы");
        const QSignalSpy saves(&rig.part<QAction>("save"), &QAction::triggered);
        QVERIFY(keys.press({code::s}));
        QCOMPARE(saves.size(), 1);
    }

    void digitsNeedNoShiftOnAzerty() {
        EditorRig rig;
        RealKeys keys;
        QVERIFY(rig.isReady && keys.setLayout("fr") && keys.press({code::three}));
        QVERIFY(rig.part<QAction>("ink_energizer").isChecked());
        QVERIFY(keys.press({code::shift + code::one}) && rig.part<QAction>("ink_wall").isChecked());
        QVERIFY(keys.press({code::alt + code::one}) && rig.part<QAction>("ghost_hunter").isChecked());
        QCOMPARE(rig.part("palettePanel").findChild<QLabel*>()->text(), "&");

        const QSignalSpy zooms(&rig.part<QAction>("zoomOut"), &QAction::triggered);
        QVERIFY(keys.press({code::ctrl + code::minus, code::ctrl + code::six}));
        QCOMPARE(zooms.size(), 1);
        QVERIFY(rig.part<QAction>("zoomOut").toolTip().contains("(Ctrl+))"));
        QVERIFY(rig.part("sourcePanel").isAncestorOf(QApplication::focusWidget()));

        rig.trigger("show_levelPanel");
        rig.type("levelName", {});
        QVERIFY(keys.press({code::q, code::one, code::six, code::shift + code::one}));
        QCOMPARE(rig.part<QLineEdit>("levelName").text(), "a&-1");
    }
};

MW_TEST_SUITE(KeyboardLayoutsTest)

} // namespace mw::test

#include "app/shell/screens/screen.h"
#include "keyboard_layouts_test.moc"
