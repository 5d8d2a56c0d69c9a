#include "app/shell/screens/menus.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace mw {
namespace {

struct SettingsRig {
    SettingsRig() {
        screen.setBack([this] { ++backs; });
        screen.resize(720, 560);
        screen.show();
        screen.activateWindow();
        screen.setFocus();
        isReady = QTest::qWaitForWindowActive(&screen);
    }

    static void type(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            QTest::keyClick(QApplication::focusWidget(), key);
    }

    void click(const char* name, QPoint at = {}) const {
        QTest::mouseClick(screen.findChild<QWidget*>(name), Qt::LeftButton, {}, at);
    }

    QTemporaryDir folder;
    Profile profile{folder.path(), folder.path()};
    const Settings& settings = profile.settings();
    std::unique_ptr<Screen> owner{settingsScreen(profile)};
    Screen& screen = *owner;
    int backs = 0;
    bool isReady = false;
};

} // namespace

class SettingsScreenTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsAndReturnReachEveryOption() {
        SettingsRig rig;
        QVERIFY(rig.isReady);
        rig.type({Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Left,
                  Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down});
        for (int press = 0; press < 30; ++press)
            rig.type({Qt::Key_Right});
        rig.type({Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Right});
        Settings expected{65, true, "contrast", true, 150, true, TouchControls::Pad};
        expected.musicPercent = 75;
        expected.reduceMotion = true;
        QCOMPARE(rig.settings, expected);
        rig.type({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(rig.backs, 1);
    }

    void medalsEarnALookWhichIsKept() {
        SettingsRig rig;
        rig.click("fish");
        rig.type({Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(rig.settings.outfit, Outfit::Plain);
        rig.type({Qt::Key_Escape});
        QCOMPARE(QApplication::focusWidget()->objectName(), "fish");

        // A maze that comes twice gives its medals once.
        const Campaign twice{"Twice", {test::housedRing(), test::housedRing()}};
        rig.profile.improve(twice, 1, {{true, true}}, {});
        QVERIFY(outfitNews(rig.profile, {true, true}).isEmpty());
        rig.profile.improve(twice, 2, {{true, true, true}}, {});
        QCOMPARE(rig.profile.medalCount(), 3);
        QVERIFY(outfitNews(rig.profile, {.fast = true}).contains("Party hat"));
        QVERIFY(outfitNews(rig.profile, {}).isEmpty());

        const std::unique_ptr<Screen> later(settingsScreen(rig.profile));
        for (const char* name : {"outfit1", "outfit2"})
            later->findChild<QAbstractButton*>(name)->click();
        QCOMPARE(Profile(rig.folder.path(), rig.folder.path()).settings().outfit, Outfit::PartyHat);
    }

    void theMouseStepsAndSetsGauges() {
        SettingsRig rig;
        const int right = rig.screen.findChild<QWidget*>("volume")->width();
        rig.click("theme", {right - 20, 18});
        rig.click("speed", {right - 230, 18});
        rig.click("volume", {right - 152, 18});
        QCOMPARE(rig.settings, (Settings{.volumePercent = 50, .theme = "colorblind", .speedPercent = 95}));
    }

    void aKeyInUseIsSwappedAndResetRestoresAll() {
        SettingsRig rig;
        rig.click("keys");
        rig.type({Qt::Key_Right, Qt::Key_Return, Qt::Key_P});
        QCOMPARE(rig.settings.keys[0][1].key, Qt::Key_P);
        QCOMPARE(rig.settings.keys[4][0].key, Qt::Key_W);
        rig.type({Qt::Key_Down, Qt::Key_Return, Qt::Key_Space});
        QCOMPARE(rig.settings.keys[1][1].key, Qt::Key_Space);
        rig.type({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(rig.settings, Settings());
        rig.type({Qt::Key_Escape});
        QCOMPARE(rig.backs, 0);
        rig.type({Qt::Key_Escape});
        QCOMPARE(rig.backs, 1);
    }

    void reservedKeysAndAnActionsLastKeyAreRefused() {
        SettingsRig rig;
        rig.click("keys");
        rig.click("key11");
        rig.type({Qt::Key_F5, Qt::Key_Return, Qt::Key_Tab, Qt::Key_P, Qt::Key_Escape});
        rig.type({Qt::Key_Left, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Escape});
        QCOMPARE(rig.settings, Settings());
        rig.click("key1");
        rig.type({Qt::Key_Backspace});
        QCOMPARE(rig.settings.keys[0][1].key, Qt::Key_unknown);
    }

    void everyControlHasAName() {
        const SettingsRig rig;
        QCOMPARE(rig.screen.findChild<QWidget*>("speed")->accessibleName(), "Game speed: 100%");
        QCOMPARE(rig.screen.findChild<QWidget*>("key3")->accessibleName(), "Steer left, key 2: A");
        for (const auto* button : rig.screen.findChildren<QAbstractButton*>())
            QVERIFY(!(button->text() + button->accessibleName()).isEmpty());
    }
};

MW_TEST_SUITE(SettingsScreenTest)

} // namespace mw

#include "app/shell/screens/screen.h"
#include "settings_screen_test.moc"
