#include "editor/analysis/proof/proof_keeper.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/sim/replay.h"
#include "engine/words/goal_words.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace mw {

class ProofBarTest : public QObject {
    Q_OBJECT

    struct Rig : test::EditorRig {
        using EditorRig::EditorRig;

        QString verdict() const { return label("proofVerdict"); }
        QString detail() const { return label("proofDetail"); }
        bool reaches(ProofState state) const {
            return QTest::qWaitFor([&] { return part<ProofKeeper>().state() == state; }, 120'000);
        }
        bool proveAndSave() {
            key(Qt::Key_F6);
            if (!reaches(ProofState::Found))
                return false;
            key(Qt::Key_F6, Qt::ControlModifier);
            return reaches(ProofState::Saved);
        }
    };

    static Level easy() { return starterLevel(19, 15); }
    static Level hopeless() {
        return test::levelFromRows({"#########", "#P......#", "#########", "#########", "#########"},
                                   {test::ghostOn({4, 1})});
    }

    /// It takes 20 ticks longer for each of `dawdles`.
    static Timeline clearOfCorridor(int dawdles = 0) { return clearOf(corridor(), dawdles); }
    static Timeline clearOf(const Level& level, int dawdles = 0) {
        Timeline run({*Course::from(Campaign::of(level))});
        while (run.game().state().phase != Phase::Cleared)
            run.play({run.now() < readyTicks + 20 * dawdles ? Direction::None : Direction::Right});
        return run;
    }
    static Level corridor() {
        return test::levelFromRows({"#########", "#P......#", "#########", "#########", "#########"}, {});
    }

private slots:
    void aCleanPlaytestIsOfferedAndSavedAsOneUndoStep() {
        Rig rig(writeLevel(corridor()));
        const auto& offer = rig.part<QWidget>("playtestOffer");
        QVERIFY(!offer.isVisible() && !rig.can("savePlaytest"));
        const Timeline run = clearOfCorridor(3);
        const QString time = formatTime(run.length() - readyTicks);
        rig.page.context().playtestEnded(run, {});
        QVERIFY(offer.isVisible());
        QVERIFY(rig.label("playtestOfferText").contains(time));
        rig.part<QAbstractButton>("acceptPlaytest").click();
        QVERIFY(rig.reaches(ProofState::Saved));
        QVERIFY(rig.detail().contains(time) && !offer.isVisible());
        QCOMPARE(rig.document.history().count(), 1);
        rig.trigger("undo");
        QVERIFY(rig.level().proof.empty() && offer.isVisible());
        rig.part<QAbstractButton>("dismissPlaytest").click();
        QVERIFY(!offer.isVisible() && rig.can("savePlaytest"));

        rig.page.context().playtestEnded(clearOfCorridor(), {});
        QVERIFY(offer.isVisible());
        rig.stroke({3, 1}, {3, 1}, Qt::RightButton);
        QVERIFY(!offer.isVisible() && !rig.can("savePlaytest"));
    }

    void noSearchReplacesTheAuthorsTime() {
        Rig rig(writeLevel(corridor()));
        rig.key(Qt::Key_F6);
        QVERIFY(rig.reaches(ProofState::Found));
        rig.page.context().playtestEnded(clearOfCorridor(3), {});
        rig.trigger("savePlaytest");
        const std::string mine = rig.level().proof;
        QVERIFY(!rig.can("saveProof"));
        rig.key(Qt::Key_F6);
        QVERIFY(rig.reaches(ProofState::Saved));
        rig.key(Qt::Key_F6, Qt::ControlModifier);
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadFile(rig.path)->levels.front().level.proof, mine);

        rig.page.context().playtestEnded(clearOfCorridor(), {});
        QVERIFY(rig.label("playtestOfferText").contains("in place of"));
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(rig.level().proof, mine);
    }

    void savingAProofIsOneUndoStep() {
        const QByteArray text = "# Mine\n" + writeLevel(easy());
        Rig rig(text);
        QVERIFY(!rig.can("watchProof") && !rig.can("saveProof"));
        QVERIFY(rig.proveAndSave());
        QCOMPARE(rig.verdict(), "Round 1 proven");
        QVERIFY(!rig.part<QLabel>("proofVerdict").visibleRegion().isEmpty());
        QCOMPARE(checkSavedProof(rig.level(), 1), ProofStatus::Holds);
        QVERIFY(rig.document.text().startsWith(text));
        QCOMPARE(rig.document.history().count(), 1);
        rig.trigger("undo");
        QCOMPARE(rig.document.text(), text);
        QVERIFY(rig.can("saveProof"));
    }

    void onlyAnEditThatSpoilsItsMovesMakesItStaleAndUndoMakesItGood() {
        Rig rig(writeLevel(easy()));
        QVERIFY(rig.proveAndSave());
        Level renamed = rig.level();
        renamed.name = "Another name";
        rig.document.edit(renamed, "Rename");
        QCOMPARE(rig.verdict(), "Round 1 proven");
        rig.stroke({2, 1}, {2, 1}, Qt::RightButton);
        QVERIFY(rig.reaches(ProofState::Saved));
        rig.stroke({3, 1}, {3, 1});
        QVERIFY(rig.reaches(ProofState::Stale));
        QCOMPARE(rig.verdict(), "Proof is stale");
        QVERIFY(!rig.can("watchProof") && !rig.can("saveProof"));
        rig.trigger("undo");
        QVERIFY(rig.reaches(ProofState::Saved));
    }

    void movesThatDoNotClearAreStale() {
        Level level = easy();
        level.proof = proofText(level, {.moves = std::vector(60, Direction::Left)});
        const Rig rig(writeLevel(level));
        QVERIFY(rig.reaches(ProofState::Stale));
    }

    void aProofBelongsToItsRound() {
        Rig rig(writeLevel(easy()));
        auto* round = rig.page.findChild<QSpinBox*>("roundChooser");
        round->setValue(3);
        QVERIFY(rig.proveAndSave());
        round->setValue(1);
        QCOMPARE(rig.verdict(), "No proof of round 1");
        QCOMPARE(rig.detail(), "The saved proof is for round 3.");
        QVERIFY(rig.proveAndSave());
        QCOMPARE(savedProof(rig.level())->round, 1);
    }

    void aCampaignsLevelIsProvedInTheChosenRound() {
        Rig rig(writeCampaign({"Two", {easy(), easy()}}));
        rig.document.chooseLevel(1);
        QVERIFY(rig.proveAndSave());
        QCOMPARE(checkSavedProof(rig.document.campaign().levels[1], 2), ProofStatus::Holds);
        QVERIFY(rig.detail().startsWith("Bot's time: "));
        rig.part<QSpinBox>("roundChooser").setValue(9);
        QVERIFY(rig.proveAndSave());
        QCOMPARE(checkSavedProof(rig.document.campaign().levels[1], 9), ProofStatus::Holds);
        rig.document.chooseLevel(0);
        QCOMPARE(rig.verdict(), "No proof of round 1");
    }

    void savingTheFileTakesInEveryNewProof() {
        Rig rig(writeCampaign({"Two", {easy(), easy()}}));
        for (const std::size_t index : {1U, 0U}) {
            rig.document.chooseLevel(Slot(index));
            rig.key(Qt::Key_F6);
            QVERIFY(rig.reaches(ProofState::Found));
        }
        rig.key(Qt::Key_S, Qt::ControlModifier);
        const Campaign saved = loadFile(rig.path)->campaign();
        QCOMPARE(checkSavedProof(saved.levels[0], 1), ProofStatus::Holds);
        QCOMPARE(checkSavedProof(saved.levels[1], 2), ProofStatus::Holds);
        QCOMPARE(rig.document.chosenLevel(), 0U);
        QVERIFY(!rig.file.isModified());
    }

    void savingTheFileKeepsAProofOfAnotherRound() {
        Rig rig(writeLevel(easy()));
        QVERIFY(rig.proveAndSave());
        rig.part<QSpinBox>("roundChooser").setValue(3);
        rig.key(Qt::Key_F6);
        QVERIFY(rig.reaches(ProofState::Found));
        rig.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(checkSavedProof(loadFile(rig.path)->levels.front().level, 1), ProofStatus::Holds);
    }

    void theTabOpensOnProve() {
        const Rig rig(writeLevel(easy()));
        rig.trigger("show_analysisPanel");
        QCOMPARE(QApplication::focusWidget()->property("text").toString(), "Prove");
    }

    void aLevelThatIsJudgedByScoreShowsTheAuthorsScore() {
        Level level = test::tuned(corridor(), {{Column::TimeLimitSeconds, {thousandths}}});
        level.rules.overrides[Option::Goal] = static_cast<int>(GoalKind::Survive);
        Rig rig(writeLevel(level));
        rig.page.context().playtestEnded(clearOf(level), {});
        QCOMPARE(rig.label("playtestOfferText"),
                 "You scored 60 with no life lost. Make that the author's score, for players to beat?");
        rig.part<QAbstractButton>("acceptPlaytest").click();
        QVERIFY(rig.reaches(ProofState::Saved));
        QCOMPARE(rig.detail(), "Author's score: 60, with no life lost.");
    }

    void aFailedSearchReadsNotProven() {
        const Rig rig(writeLevel(hopeless()));
        QStringList details;
        const QObject listener;
        connect(rig.page.findChild<ProofKeeper*>(), &ProofKeeper::changed, &listener, [&] { details << rig.detail(); });
        rig.trigger("prove");
        QVERIFY(rig.reaches(ProofState::NotProven));
        QVERIFY(!details.filter("Fewest dots left so far").isEmpty());
        QCOMPARE(rig.verdict(), "Round 1 not proven");
        QVERIFY(rig.detail().startsWith("It may still be winnable."));
        QVERIFY(!rig.can("watchProof") && !rig.can("saveProof"));
    }

    void aSearchEndsOnCancelOrOnAnEdit() {
        Rig rig(writeLevel(hopeless()));
        rig.trigger("prove");
        QCOMPARE(rig.verdict(), "Proving round 1…");
        rig.trigger("prove");
        QCOMPARE(rig.verdict(), "No proof of round 1");
        rig.trigger("prove");
        rig.stroke({2, 1}, {2, 1}, Qt::RightButton);
        QCOMPARE(rig.verdict(), "No proof of round 1");
        // The editor closes in mid-search.
        rig.trigger("prove");
        QCOMPARE(rig.verdict(), "Proving round 1…");
    }

    void aLevelWithErrorsIsNotSearched() {
        Rig rig(writeLevel(easy()));
        rig.document.type(rig.document.text() + "name: [");
        rig.key(Qt::Key_F6);
        QCOMPARE(rig.detail(), "Mend the level's errors first.");
    }

    void theLongestProofIsCheckedInTheBackground() {
        Level level = starterLevel(99, 99);
        level.ghosts = test::GhostList{};
        level.proof = proofText(level, {.moves = std::vector(maxReplayTicks, Direction::None)});
        const Rig rig(writeLevel(easy()));
        rig.document.edit(level, "Replace");
        QCOMPARE(rig.verdict(), "Checking…");
        QVERIFY(rig.reaches(ProofState::Stale));
    }

    void theProofTravelsWithACard() {
        for (const QByteArray& text : {writeLevel(easy()), writeCampaign({"Two", {easy(), easy()}})}) {
            Rig rig(text);
            QVERIFY(rig.proveAndSave());
            const QString card = rig.folder.filePath("card.png");
            test::inNextDialog([&](QDialog& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(card);
                dialog.accept();
            });
            rig.trigger("exportCard");
            QCOMPARE(checkSavedProof(loadFile(card)->levels.front().level, 1), ProofStatus::Holds);
        }
    }
};

MW_TEST_SUITE(ProofBarTest)

} // namespace mw

#include "proof_bar_test.moc"
