#include "editor/document/new_level.h"
#include "editor/panels/campaign/campaign_add_menu.h"
#include "engine/bots/proof.h"
#include "engine/formats/carriers.h"
#include "engine/formats/load.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTableView>

namespace mw {

class CampaignPanelTest : public QObject {
    Q_OBJECT

    static QListWidget& makeCampaignOfThree(test::EditorRig& rig) {
        rig.trigger("show_campaignPanel");
        rig.trigger("makeCampaign");
        QTest::keyClicks(QApplication::focusWidget(), "Tour");
        auto& builtIns = rig.part<QMenu>("addBuiltInLevel");
        emit builtIns.aboutToShow();
        builtIns.actions().last()->menu()->actions()[1]->trigger();
        rig.part<CampaignAddMenu>().addFiles({":/levels/beehive.yaml"});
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
        QCOMPARE(rig.part<QSpinBox>("roundChooser").value(), 1);
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_Delete);

        Campaign played;
        connect(&rig.page.context(), &EditorContext::campaignPlayRequested, this,
                [&](const Campaign& all) { played = all; });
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
        QVERIFY(list.item(2)->text().contains("has a proof"));
    }

    void levelsKeepTheirPlayAndProofsWhereverTheyGo() {
        test::EditorRig rig;
        QVERIFY(rig.page.context().files.open(builtInCampaignPath));
        const QByteArray original = rig.document.text();
        rig.document.chooseLevel(2);
        rig.trigger("copyCode");
        QCOMPARE(LevelText::read(*readShareCode(QGuiApplication::clipboard()->text()))->level().firstRound, 3);
        const std::string name = rig.level().name;
        rig.trigger("moveUp");
        rig.trigger("duplicateLevel");
        QCOMPARE(rig.level().name, name + " copy");
        rig.document.chooseLevel(0);
        rig.trigger("removeLevel");

        const Campaign campaign = rig.document.campaign();
        for (Round played = 1; const TableRound round : std::vector<TableRound>{3, 3, 2, 4}) {
            QCOMPARE(campaign.tableRoundFor(played), round);
            QCOMPARE(checkSavedProof(campaign.levelFor(played), round), ProofStatus::Holds);
            ++played;
        }
        rig.undoAll();
        QCOMPARE(rig.document.text(), original);
    }

    void theGridShowsAndChangesTheRoundThatIsPlayed() {
        test::EditorRig rig(newLevelText({"First"}).text());
        rig.trigger("makeCampaign");
        for (int more = 0; more < 2; ++more)
            rig.document.rewrite([](const LevelText& text) { return withLevelsAdded(text, {newLevelText({})}); }, {});
        rig.trigger("show_tablePanel");
        auto& grid = rig.part<QTableView>("levelTable");
        const auto heading = [&] { return grid.model()->headerData(0, Qt::Horizontal).toString(); };
        QCOMPARE(heading(), "▶ Round 3");
        const QModelIndex fright = grid.model()->index(static_cast<int>(Column::FrightSeconds), 0);
        QCOMPARE(fright.data().toString(), "4 s");
        grid.setFocus();
        grid.setCurrentIndex(fright);
        rig.key(Qt::Key_3);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.level().table, (Table{{3, {{Column::FrightSeconds, {3000}}}}}));

        rig.trigger("show_levelPanel");
        rig.enter("firstRound", "2");
        rig.trigger("show_tablePanel");
        QCOMPARE(heading(), "▶ Round 2");
    }

    void aCampaignHasAnAuthorAndNotes() {
        test::EditorRig rig(newLevelText({"First"}).text());
        makeCampaignOfThree(rig);
        rig.enter("campaignAuthor", "Ada");
        rig.type("campaignNotes", "Short");
        rig.document.commitDraft();
        const Campaign saved = LevelText::readChoosing(rig.document.text(), 0)->campaign();
        QCOMPARE(saved.author, "Ada");
        QCOMPARE(saved.notes, "Short");
        QCOMPARE(rig.page.title(), "Tour*");
    }

    void aCampaignTooLargeForOneFileIsEditedLevelByLevel() {
        test::EditorRig rig;
        const QByteArray large = newLevelText({}).text() + "# " + QByteArray(600'000, 'x') + '\n';
        QVERIFY(!saveFile(rig.folder.filePath("a.yaml"), large) && !saveFile(rig.folder.filePath("b.yaml"), large));
        QVERIFY(!saveFile(rig.folder.filePath("all.yaml"), "levels: [a.yaml, b.yaml]\n"));
        test::inNextDialog([](QDialog& dialog) {
            auto& question = dynamic_cast<QInputDialog&>(dialog);
            question.setTextValue(question.comboBoxItems().last());
            question.accept();
        });
        QVERIFY(rig.page.context().files.open(rig.folder.filePath("all.yaml")));
        QCOMPARE(rig.file.displayName(), "b.yaml");
        QCOMPARE(rig.document.choice().round(), 2);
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
