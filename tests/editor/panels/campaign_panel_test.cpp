#include "editor/document/document.h"
#include "editor/panels/campaign/campaign_list.h"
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
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>

namespace mw {

class CampaignPanelTest : public QObject {
    Q_OBJECT

    static QString card(const QListView& list, int row) { return list.model()->index(row, 0).data().toString(); }
    static QPoint middleOf(const QListView& list, int row) {
        return list.visualRect(list.model()->index(row, 0)).center();
    }
    static QString names(const test::EditorRig& rig) {
        QStringList all;
        for (const Level& level : rig.document.campaign().levels)
            all << QString::fromStdString(level.name);
        return all.join(", ");
    }
    static void paste(const test::EditorRig& rig, const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        rig.key(Qt::Key_V, Qt::ControlModifier);
    }

    /// Ends in the overview.
    static QListView& makeCampaignOfThree(test::EditorRig& rig) {
        rig.trigger("show_campaignPanel");
        rig.trigger("makeCampaign");
        QTest::keyClicks(QApplication::focusWidget(), "Tour");
        auto& builtIns = rig.part<QMenu>("addBuiltInLevel");
        emit builtIns.aboutToShow();
        builtIns.actions().last()->menu()->actions()[1]->trigger();
        rig.part<CampaignAddMenu>().addFiles({":/levels/beehive.yaml"});
        auto& list = rig.part<QListView>("campaignTiles");
        list.setFocus();
        return list;
    }

private slots:
    void aCampaignIsMadeArrangedAndPlayed() {
        test::EditorRig rig(newLevelText({"First"}).text());
        QVERIFY(rig.isReady);
        QListView& list = makeCampaignOfThree(rig);
        QVERIFY(rig.file.path().isEmpty());
        rig.key(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(card(list, 1).startsWith("2. Beehive"));
        QCOMPARE(rig.part<QSpinBox>("roundChooser").value(), 1);
        rig.key(Qt::Key_Right);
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
        const QListView& list = makeCampaignOfThree(rig);
        QVERIFY(card(list, 0).contains("No proof"));
        QTRY_VERIFY(card(list, 1).contains("Proven"));
        rig.key(Qt::Key_Up, Qt::AltModifier);
        QTRY_VERIFY(card(list, 2).contains("Proven"));
        Level other = newLevelText({}).level();
        other.proof = rig.level().proof;
        rig.document.edit(other, {});
        QTRY_VERIFY(card(list, 1).contains("Stale proof"));
    }

    void aDragReordersAndAClickOpens() {
        test::EditorRig rig(newLevelText({"First"}).text());
        const QListView& tiles = makeCampaignOfThree(rig);
        const QString before = names(rig);
        QTest::mousePress(tiles.viewport(), Qt::LeftButton, {}, middleOf(tiles, 2));
        QTest::mouseMove(tiles.viewport(), middleOf(tiles, 0));
        QTest::mouseRelease(tiles.viewport(), Qt::LeftButton, {}, middleOf(tiles, 0));
        QVERIFY(names(rig).startsWith("Beehive, First, ") && tiles.isVisible());
        QCOMPARE(rig.part<QListView>("campaignList").model(), tiles.model());
        for (int row = 0; row < 3; ++row)
            QVERIFY(card(tiles, row).startsWith(QString("%1. ").arg(row + 1)));
        rig.trigger("undo");
        QCOMPARE(names(rig), before);

        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, middleOf(tiles, 1));
        QCOMPARE(rig.document.chosenLevel(), 1U);
        QVERIFY(!tiles.isVisible() && rig.canvas->hasFocus());
        rig.key(Qt::Key_F3);
        QVERIFY(tiles.hasFocus());
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, middleOf(tiles, 3));
        QVERIFY(rig.part<CampaignAddMenu>().isVisible());
        rig.part<CampaignAddMenu>().close();
        // So that no dialog answers.
        disconnect(&rig.page.context(), &EditorContext::publishWanted, nullptr, nullptr);
        const QSignalSpy published(&rig.page.context(), &EditorContext::publishWanted);
        rig.part<QPushButton>("publishCampaign").click();
        QCOMPARE(published.size(), 1);
    }

    void aProofIsForTheChosenRound() {
        test::EditorRig rig(newLevelText({"First"}).text());
        makeCampaignOfThree(rig);
        const ProofKeeper& proofs = rig.page.context().proofs;
        rig.document.chooseLevel(1);
        QTRY_COMPARE(proofs.state(), ProofState::Saved);
        rig.part<QSpinBox>("roundChooser").setValue(5);
        QCOMPARE(proofs.round(), 5);
        QTRY_COMPARE(proofs.state(), ProofState::ForAnotherRound);
    }

    void aPastedMazeFillsABlankLevelOrJoinsTheCampaign() {
        test::EditorRig rig(newLevelText({"First"}).text());
        makeCampaignOfThree(rig);
        test::inNextDialog([](QDialog& dialog) { dialog.accept(); });
        rig.trigger("addBlankLevel");
        const QByteArray withBlank = rig.document.text();
        QVERIFY(rig.activate());
        rig.canvas->setFocus();
        const QString layout = "%%%%%%%\n%P...o%\n%.%%%.%\n%...G.%\n%%%%%%%\n";
        paste(rig, layout);
        QCOMPARE(rig.document.campaign().name, "Tour");
        QCOMPARE(rig.document.campaign().levels.size(), 4U);
        QCOMPARE(rig.document.chosenLevel(), 3U);
        QCOMPARE(rig.level().maze.width(), 7);
        rig.trigger("undo");
        QCOMPARE(rig.document.text(), withBlank);

        rig.document.chooseLevel(1);
        rig.key(Qt::Key_F3);
        paste(rig, test::ladderLevel);
        QVERIFY(names(rig).endsWith("Beehive, My Maze, Ladder"));
        QVERIFY(!saveFile(rig.folder.filePath("small.lay"), layout.toUtf8()));
        QVERIFY(rig.page.context().files.open(rig.folder.filePath("small.lay")));
        QCOMPARE(rig.document.campaign().levels.size(), 6U);
        QCOMPARE(rig.level().maze.width(), 7);
        QVERIFY(rig.page.context().files.bring(rig.path));
        QCOMPARE(rig.document.campaign().levels.size(), 7U);
        QCOMPARE(rig.level().name, "First");
    }

    void aFullCampaignRefusesAPasteAndScrollsToItsLastLevel() {
        const QByteArray entry = "  - " + QByteArray(test::ladderLevel).trimmed().replace("\n", "\n    ") + '\n';
        const QByteArray full = "name: Long\nlevels:\n" + entry.repeated(maxCampaignLevels);
        test::EditorRig rig(full);
        rig.key(Qt::Key_F3);
        const auto& tiles = rig.part<QListView>("campaignTiles");
        rig.document.chooseLevel(Slot(maxCampaignLevels - 1));
        QTRY_VERIFY(tiles.viewport()->rect().contains(middleOf(tiles, maxCampaignLevels - 1)));
        paste(rig, test::ladderLevel);
        rig.answer(QMessageBox::AcceptRole);
        QTRY_VERIFY(rig.message.contains("99"));
        QCOMPARE(rig.document.text(), full);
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
        QListView& list = makeCampaignOfThree(rig);
        Level broken = rig.level();
        broken.maze = *mazeFromRows(std::vector<std::string>(5, "#####"));
        rig.document.edit(broken, {});
        rig.document.chooseLevel(0);
        QTRY_VERIFY(card(list, 2).contains(" error"));
        rig.answer(QMessageBox::RejectRole);
        rig.trigger("playCampaign");
        QVERIFY(rig.message.contains("cannot be played"));
        QCOMPARE(list.currentIndex().row(), 2);
    }
};

MW_TEST_SUITE(CampaignPanelTest)

} // namespace mw

#include "campaign_panel_test.moc"
