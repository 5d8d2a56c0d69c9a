#include "editor/document/new_level.h"
#include "tests/editor/widgets/editor_rig.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

#include <algorithm>

namespace mw {

class RulesPanelTest : public QObject {
    Q_OBJECT

    static void enter(QLineEdit* field, const QString& text) {
        field->setFocus();
        field->selectAll();
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void optionsFollowThePresetUntilTheyAreSet() {
        test::EditorRig rig(newLevelText({}).text());
        QVERIFY(rig.isReady);
        const QByteArray before = rig.document.text();
        rig.trigger("show_rulesPanel");
        rig.key(Qt::Key_Down);
        QCOMPARE(rig.document.level().rules.preset, Preset::Arcade);
        QVERIFY(rig.page.findChild<QLabel*>("presetHelp")->text().contains("quirks"));
        auto* decide = rig.page.findChild<QComboBox*>("rule_decide");
        QCOMPARE(decide->currentText(), "One ahead");
        QCOMPARE(decide->property("state").toString(), "inherited");

        QTest::keyClick(decide, Qt::Key_Up);
        QVERIFY(rig.document.text().contains("decide: at_center"));
        QCOMPARE(decide->property("state").toString(), "own");
        rig.page.findChild<QAbstractButton*>("reset_decide")->click();
        QVERIFY(rig.document.level().rules.overrides.empty());
        for (int step = 0; step < 3; ++step)
            rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.document.text(), before);
        QCOMPARE(decide->currentText(), "At center");
    }

    void aNumberIsTakenRefusedOrCleared() {
        test::EditorRig rig(newLevelText({}).text());
        rig.trigger("show_rulesPanel");
        auto* window = rig.page.findChild<QLineEdit*>("rule_corner_window");
        enter(window, "0.25");
        QCOMPARE(optionValue(rig.document.level().rules, Option::CornerWindow), 250);
        enter(window, "9");
        QCOMPARE(window->text(), "0.25 tiles");
        QVERIFY(rig.page.findChild<QLabel*>("help_corner_window")->text().contains("from 0 to 0.5"));
        enter(window, "");
        QVERIFY(rig.document.level().rules.overrides.empty());
        enter(window, "0.1");
        rig.trigger("resetRules");
        QCOMPARE(window->text(), "0.42 tiles");
    }

    void everyOptionIsThereAndExplained() {
        test::EditorRig rig(newLevelText({}).text());
        for (const Field& field : optionFields()) {
            QVERIFY(rig.page.findChild<QWidget*>("rule_" + QString::fromUtf8(field.key)));
            QCOMPARE(rig.page.findChild<QLabel*>("help_" + QString::fromUtf8(field.key))->text(), field.help);
        }
    }

    void allSevenTabsFit() {
        test::EditorRig rig(newLevelText({}).text());
        QCoreApplication::processEvents();
        const QList<QTabBar*> bars = rig.page.findChildren<QTabBar*>();
        QTabBar* tabs = *std::ranges::max_element(bars, {}, &QTabBar::count);
        QCOMPARE(tabs->count(), 7);
        QVERIFY(tabs->sizeHint().width() <= tabs->width());
    }
};

MW_TEST_SUITE(RulesPanelTest)

} // namespace mw

#include "rules_panel_test.moc"
