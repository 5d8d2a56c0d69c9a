#include "editor/analysis/tuning/tune_curve.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/level/ramp.h"
#include "engine/level/table.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QDialog>

namespace mw {

class TuneDialogTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    static Level smallLevel(Seed seed) { return generateLevel(seed, minGeneratedWidth, minGeneratedHeight); }
    static void click(test::EditorRig& rig, const char* name) { rig.part<QAbstractButton>(name).click(); }

private slots:
    void aWordIsPreviewedAndAppliedAsOneStep() {
        const QByteArray text = "# Mine\n" + writeLevel(smallLevel(1));
        test::EditorRig rig(text);
        rig.trigger("show_tablePanel");
        click(rig, "tuneBrutal");
        click(rig, "lock_fright_seconds");
        QVERIFY(!rig.part("applyTuning").isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(rig.part("applyTuning").isEnabled(), patience);
        QCOMPARE(rig.document.text(), text);
        const QString shown = rig.label("tuned_ghost_speed");
        click(rig, "applyTuning");
        QCOMPARE(QString::number(valuesInRound(rig.level(), Column::GhostSpeed, 1).front()) + '%', shown);
        QVERIFY(!rowInForce(rig.level().table, Column::FrightSeconds, maxRound));
        QVERIFY(rig.document.text().startsWith("# Mine\n"));
        rig.document.undo();
        QCOMPARE(rig.document.text(), text);
    }

    void cancelChangesNothing() {
        test::EditorRig rig(writeLevel(smallLevel(1)));
        rig.trigger("show_tablePanel");
        rig.enter("tunePercent", "35");
        QVERIFY(rig.label("tuneVerdict").contains("35%"));
        rig.part<QDialog>("tuneDialog").reject();
        QVERIFY(!rig.document.history().canUndo());
    }

    void everyLevelFollowsADraggedCurve() {
        const QByteArray text = writeCampaign({"Three", {smallLevel(1), smallLevel(2), smallLevel(3)}});
        test::EditorRig rig(text);
        rig.trigger("show_tablePanel");
        click(rig, "tuneCampaign");
        auto& curve = rig.part<TuneCurve>();
        QTest::mousePress(&curve, Qt::LeftButton, {}, curve.pointOf(1, 0.9).toPoint());
        QTest::mouseMove(&curve, curve.pointOf(1, 0.5).toPoint());
        QTest::mouseRelease(&curve, Qt::LeftButton, {}, curve.pointOf(1, 0.5).toPoint());
        QVERIFY(qAbs(curve.rateOf(2) - 0.4) < 0.02);
        QTRY_VERIFY_WITH_TIMEOUT(rig.part("applyTuning").isEnabled(), patience);
        click(rig, "applyTuning");
        const Campaign tuned = rig.document.campaign();
        for (const Level& level : tuned.levels)
            QVERIFY(!level.table.empty());
        rig.document.undo();
        QCOMPARE(rig.document.text(), text);
    }

    void aHandEditThatEasesLaterRoundsIsWarnedOf() {
        test::EditorRig rig;
        rig.trigger("show_tablePanel");
        QVERIFY(!rig.part("easierRound").isVisible());
        Level level = rig.level();
        setCell(level.table, 1, Column::GhostSpeed, {80});
        rig.document.edit(level, "Edit");
        QVERIFY(rig.part("easierRound").isVisible());
        QVERIFY(rig.label("easierRound").startsWith("Round 2 is easier than round 1"));
        click(rig, "raiseLaterRounds");
        QVERIFY(!rig.part("easierRound").isVisible());
    }
};

MW_TEST_SUITE(TuneDialogTest)

} // namespace mw

#include "tune_dialog_test.moc"
