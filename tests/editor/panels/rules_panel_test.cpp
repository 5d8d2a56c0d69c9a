#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>

#include <algorithm>

namespace mw {

class RulesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void optionsFollowThePresetUntilTheyAreSet() {
        test::EditorRig rig;
        QVERIFY(rig.isReady);
        const QByteArray before = rig.document.text();
        rig.trigger("show_rulesPanel");
        rig.key(Qt::Key_Down);
        QCOMPARE(rig.level().rules.preset, Preset::Arcade);
        QVERIFY(rig.label("presetHelp").contains("quirks"));
        rig.part<QAbstractButton>("moreRules").click();
        auto* decide = rig.page.findChild<QComboBox*>("rule_decide");
        QCOMPARE(decide->currentText(), "One ahead");
        QCOMPARE(decide->property("state").toString(), "inherited");

        QTest::keyClick(decide, Qt::Key_Up);
        QVERIFY(rig.document.text().contains("decide: at_center"));
        QCOMPARE(decide->property("state").toString(), "own");
        rig.part<QAbstractButton>("reset_decide").click();
        QVERIFY(rig.level().rules.overrides.empty());
        for (int step = 0; step < 3; ++step)
            rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document.text(), before);
        QCOMPARE(decide->currentText(), "At center");
    }

    void aNumberIsTakenRefusedOrCleared() {
        test::EditorRig rig;
        rig.trigger("show_rulesPanel");
        QVERIFY(rig.part("rule_lives").isVisible() && !rig.part("rule_corner_window").isVisible());
        rig.part<QAbstractButton>("moreRules").click();
        auto* window = rig.page.findChild<QLineEdit*>("rule_corner_window");
        rig.enter("rule_corner_window", "0.25");
        QCOMPARE(optionValue(rig.level().rules, Option::CornerWindow), 250);
        QVERIFY(rig.part<QAbstractButton>("moreRules").text().endsWith("1 changed"));
        rig.enter("rule_corner_window", "9");
        QCOMPARE(window->text(), "0.25 tiles");
        QVERIFY(rig.label("help_corner_window").contains("from 0 to 0.5"));
        rig.enter("rule_corner_window", "");
        QVERIFY(rig.level().rules.overrides.empty());
        rig.enter("rule_corner_window", "0.1");
        rig.trigger("resetRules");
        QCOMPARE(window->text(), "0.42 tiles");
    }

    void everyOptionIsThereAndExplained() {
        test::EditorRig rig;
        for (const Field& field : optionFields()) {
            const QString key = QString::fromUtf8(field.key);
            const auto* control = rig.page.findChild<QWidget*>("rule_" + key);
            QVERIFY(control);
            if (rig.part("levelPanel").isAncestorOf(control))
                QVERIFY(control->toolTip().contains(field.help));
            else
                QCOMPARE(rig.label("help_" + key), field.help);
        }
    }

    void zeroIsShownAndReadAsAWord() {
        test::EditorRig rig;
        rig.trigger("show_rulesPanel");
        rig.enter("rule_extra_life_at", "Never");
        QCOMPARE(optionValue(rig.level().rules, Option::ExtraLifeAt), 0);
        QCOMPARE(rig.part<QLineEdit>("rule_extra_life_at").text(), "never");
    }

    void allSevenTabsFit_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << QSize(1280, 720);
        QTest::newRow("small") << QSize(800, 600);
    }

    void allSevenTabsFit() {
        QFETCH(QSize, size);
        test::EditorRig rig;
        rig.page.resize(size);
        QCoreApplication::processEvents();
        const QList<QTabBar*> bars = rig.page.findChildren<QTabBar*>();
        QTabBar* tabs = *std::ranges::max_element(bars, {}, &QTabBar::count);
        QCOMPARE(tabs->count(), 7);
        QTRY_VERIFY(tabs->sizeHint().width() <= tabs->width());
    }
};

MW_TEST_SUITE(RulesPanelTest)

} // namespace mw

#include "rules_panel_test.moc"
