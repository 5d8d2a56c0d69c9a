#include "editor/ui/editor_settings.h"
#include "engine/formats/carriers.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"
#include "engine/words/goal_words.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>

namespace mw {

class PublishTest : public QObject {
    Q_OBJECT

    struct Rig : test::EditorRig {
        using EditorRig::EditorRig;

        void publish(const std::function<void()>& act) {
            test::inNextDialog([act](QDialog&) { act(); });
            emit page.context().publishWanted();
        }
        void click(const char* button) const { part<QPushButton>(button).click(); }
        bool comesToSay(const char* name, const QString& words) const {
            return QTest::qWaitFor([&] { return label(name).contains(words); }, 120'000);
        }
        bool isMendedBy(const QString& words) const {
            click("mend");
            return comesToSay("publishProofs", words) && comesToSay("publishErrors", "None");
        }
    };

    static Level easy() { return starterLevel(19, 15); }
    static Level corridor(const test::GhostList& ghosts = {}) {
        return test::levelFromRows({"#########", "#P......#", "#########", "#########", "#########"}, ghosts);
    }
    static Level hopeless() { return corridor({test::ghostOn({4, 1})}); }
    static Level copiedLevel() {
        return LevelText::read(*readShareCode(QGuiApplication::clipboard()->text()))->level();
    }

private slots:
    void cleanup() { editorSettings().clear(); }

    void oneClickProvesEveryLevelAsOneUndoStep() {
        setOwnAuthorName("Zoë");
        const QByteArray text = writeCampaign({"Five", std::vector(5, easy())});
        Rig rig(text);
        rig.publish([&] {
            QVERIFY(rig.label("publishProofs").startsWith("None for levels 1, 2, 3"));
            QVERIFY(rig.isMendedBy("Every level is proven."));
            QVERIFY(rig.part<QPushButton>("publishCard").isDefault());
            rig.click("publishFile");
        });
        const Campaign saved = loadFile(rig.path)->campaign();
        QCOMPARE(saved.author, "Zoë");
        for (int place = 0; place < 5; ++place)
            QCOMPARE(checkSavedProof(saved.levels[place], TableRound(place + 1)), ProofStatus::Holds);
        QCOMPARE(rig.document.history().count(), 1);
        rig.trigger("undo");
        QCOMPARE(rig.document.text(), text);
    }

    void aLevelAloneKeepsItsFormatAndTakesTheTypedAuthor() {
        Rig rig(writeLevel(corridor()));
        rig.publish([&] {
            QTest::keyClicks(&rig.part("publishAuthor"), "Ann");
            QTest::keyClicks(&rig.part("publishNotes"), "Mind the gap");
            QVERIFY(rig.isMendedBy("Bot's time: "));
        });
        QCOMPARE(rig.level().author, "Ann");
        QCOMPARE(rig.level().notes, "Mind the gap");
        QCOMPARE(ownAuthorName(), "Ann");
        QVERIFY(rig.document.text().contains("format: 1\n"));
    }

    void cancelingOrLookingChangesNothing() {
        setOwnAuthorName("Zoë");
        Rig rig(writeCampaign({"Two", {easy(), hopeless()}}));
        rig.publish([&] {
            rig.click("mend");
            QVERIFY(rig.part("publishProofs").isVisible() && rig.label("publishProofs").contains("searching"));
            rig.click("mend");
            QVERIFY(rig.label("publishProofs").startsWith("None for levels 1 and 2"));
            rig.click("mend");
        });
        QVERIFY(!rig.file.isModified());
    }

    void aLevelThatIsFarHarderOrUnprovenIsNamed() {
        Rig rig(writeCampaign({"Three", {corridor(), hopeless(), corridor()}}));
        rig.publish([&] {
            QVERIFY(rig.comesToSay("publishCurve", "Level 2 is far harder"));
            QVERIFY(rig.isMendedBy("None for level 2,"));
        });
    }

    void errorsStopItAndLeadToTheirLevel() {
        Level broken = corridor();
        broken.maze[{1, 1}] = Tile::Floor;
        Rig rig(writeCampaign({"Two", {corridor(), broken}}));
        rig.publish([&] {
            QVERIFY(rig.comesToSay("publishErrors", "level 2"));
            QVERIFY(!rig.part("publishCode").isEnabled());
            rig.click("showErrors");
        });
        QCOMPARE(rig.document.chosenLevel(), 1U);
    }

    void aCodeKeepsTheCampaignsAuthorAndTheTimeToBeat() {
        Rig rig(writeCampaign({"Two", {corridor(), easy()}, "Zoë"}));
        rig.document.chooseLevel(1);
        rig.publish([&] {
            QVERIFY(rig.isMendedBy("Every level is proven."));
            rig.click("publishCode");
        });
        const Level sent = copiedLevel();
        QCOMPARE(sent.author, "Zoë");
        QCOMPARE(checkSavedProof(sent, firstRoundInSlot(sent, 0)), ProofStatus::Holds);
    }

    void aStaleProofIsAnnouncedInProblemsAndOnExport() {
        Level stale = easy();
        stale.proof = proofText(stale, {.round = 2, .moves = std::vector(60, Direction::Left)});
        Rig rig(writeCampaign({"Two", {easy(), stale}}));
        const auto& problems = rig.part<QDockWidget>("problemsPanel");
        QTRY_VERIFY(problems.windowTitle().contains("stale proof in level 2"));
        rig.document.chooseLevel(1);
        rig.answer(QMessageBox::AcceptRole);
        rig.trigger("copyCode");
        QVERIFY(rig.message.contains("no time to beat in level 2"));
        rig.publish([&] { QVERIFY(rig.isMendedBy("Every level is proven.")); });
        QVERIFY(!problems.windowTitle().contains("stale"));
    }

    void aCardSaysWhoseTimeItIs() {
        Level level = corridor();
        QCOMPARE(toBeatText(level), "");
        level.proof = proofText(level, {.moves = std::vector(60, Direction::Right), .maker = ProofMaker::Bot});
        QCOMPARE(toBeatText(level), "Bot's time: 0:00.73");
        const Rig rig(writeLevel(level));
        rig.trigger("copyPicture");
        QCOMPARE(QGuiApplication::clipboard()->mimeData()->data("image/png"),
                 cardPng(level, writeLevel(level), {}, toBeatText(level)));
        QVERIFY(renderCard(level, {}, toBeatText(level)) != renderCard(level));
    }

    void aRemixCreditsAnotherAuthorsLevel() {
        Level gift = easy();
        gift.name = "Gift";
        gift.author = "Zoë";
        for (const auto& [user, isJoining] : {std::pair{QString("Ann"), false}, {"Ann", true}, {"Zoë", false}}) {
            setOwnAuthorName(user);
            Rig rig(isJoining ? writeCampaign({"Two", {corridor(), corridor()}}) : writeLevel(corridor()));
            QGuiApplication::clipboard()->setText(shareCode(gift));
            rig.trigger("openCode");
            rig.stroke({2, 1}, {2, 1}, Qt::RightButton);
            rig.trigger("copyCode");
            QCOMPARE(copiedLevel().remixOf, user == "Ann" ? "Gift by Zoë" : "");
            QCOMPARE(copiedLevel().author, user == "Ann" ? "" : "Zoë");
            rig.trigger("undo");
            QVERIFY(rig.level().remixOf.empty() && rig.level().author == gift.author);
        }
    }
};

MW_TEST_SUITE(PublishTest)

} // namespace mw

#include "publish_test.moc"
