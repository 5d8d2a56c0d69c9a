#include "editor/document/new_level.h"
#include "editor/widgets/panels/campaign_add_menu.h"
#include "tests/editor/widgets/editor_rig.h"
#include "tests/support/suite.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace mw {

class CampaignPanelTest : public QObject {
    Q_OBJECT

    static QListWidget& makeCampaignOfThree(test::EditorRig& rig) {
        rig.trigger("show_campaignPanel");
        rig.trigger("makeCampaign");
        QTest::keyClicks(QApplication::focusWidget(), "Tour");
        rig.part<CampaignAddMenu>().addFiles({":/levels/hourglass.yaml", ":/levels/beehive.yaml"});
        auto& list = rig.part<QListWidget>("campaignList");
        list.setFocus();
        return list;
    }

private slots:
    void aCampaignIsMadeArrangedAndPlayed() {
        test::EditorRig rig(newLevelText({"First"}).text());
        QVERIFY(rig.isReady);
        QListWidget& list = makeCampaignOfThree(rig);
        QVERIFY(rig.file.path().isEmpty());
        rig.key(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(list.item(1)->text().startsWith("Beehive"));
        QCOMPARE(rig.part<QSpinBox>("roundChooser").value(), 2);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Delete);

        Campaign played;
        connect(&rig.page, &EditorPage::campaignPlayRequested, this, [&](const Campaign& all) { played = all; });
        rig.key(Qt::Key_F5, Qt::ControlModifier);
        QCOMPARE(played.name, "Tour");
        QCOMPARE(played.levels.size(), 2U);
        QCOMPARE(played.levels.back().name, "Beehive");

        rig.undoAll();
        QCOMPARE(rig.file.path(), rig.path);
        QCOMPARE(rig.document.text(), *readFile(rig.path));
    }

    void aCampaignIsSavedUnderItsOwnName() {
        test::EditorRig rig(newLevelText({"First"}).text());
        makeCampaignOfThree(rig);
        QString offered;
        test::inNextDialog([&](QDialog& dialog) {
            offered = dialog.findChild<QLineEdit*>("fileNameEdit")->text();
            dialog.reject();
        });
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(offered, "tour.yaml");
    }

    void theListSaysWhichProofsFitTheirRounds() {
        test::EditorRig rig(newLevelText({"First"}).text());
        const QListWidget& list = makeCampaignOfThree(rig);
        QVERIFY(!list.item(0)->text().contains("has a proof"));
        QVERIFY(list.item(1)->text().contains("has a proof"));
        rig.key(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(!list.item(2)->text().contains("has a proof"));
    }

    void playingStopsAtTheLevelWithErrors() {
        test::EditorRig rig(newLevelText({"First"}).text());
        QListWidget& list = makeCampaignOfThree(rig);
        Level broken = rig.level();
        broken.maze = *mazeFromRows(std::vector<std::string>(5, "#####"));
        rig.document.edit(broken, {});
        list.setCurrentRow(0);
        QVERIFY(list.item(2)->text().endsWith("has errors"));
        rig.answer(QMessageBox::RejectRole);
        rig.trigger("playCampaign");
        QVERIFY(rig.message.contains("cannot be played"));
        QCOMPARE(list.currentRow(), 2);
    }
};

MW_TEST_SUITE(CampaignPanelTest)

} // namespace mw

#include "campaign_panel_test.moc"
