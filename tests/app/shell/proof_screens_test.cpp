#include "app/shell/playable.h"
#include "app/shell/screens/level_picker.h"
#include "app/shell/screens/level_picker_list.h"
#include "editor/widgets/editor_page.h"
#include "engine/bots/prover.h"
#include "engine/io/files.h"
#include "engine/io/level_writer.h"
#include "engine/level/starter.h"
#include "engine/render/level_card.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QSpinBox>
#include <QTemporaryDir>

namespace mw {

class ProofScreensTest : public QObject {
    Q_OBJECT

    static Level provenFor(int round, const std::string& name) {
        Level level = starterLevel(19, 15);
        level.name = name;
        const ProofSearch search = searchForProof({*Board::from(level), round}, 1, defaultProofBudget);
        level.proof = proofText(level, search.proof.value());
        return level;
    }

    static QStringList provenTitles(const LevelList& list) {
        QStringList titles;
        for (int row = 0; row < list.count(); ++row)
            if (const LevelChoice* choice = list.choiceAt(row); choice != nullptr && choice->proven)
                titles << choice->title;
        return titles;
    }

private slots:
    void cleanup() { QDir(Profile::levelFolder()).removeRecursively(); }

    void thePickerBadgesWhatReplaysForItsRound() {
        Level edited = provenFor(1, "Edited");
        edited.maze[{2, 1}] = Tile::Floor;
        Level forged = provenFor(1, "Forged");
        forged.proof.resize(forged.proof.find_first_of("ULDR", forged.proof.size() / 2));
        const Level card = provenFor(1, "Card");
        const QDir folder(Profile::levelFolder());
        QVERIFY(folder.mkpath("."));
        for (const auto& [name, bytes] :
             std::map<QString, QByteArray>{{"a.yaml", writeLevel(edited)},
                                           {"b.yaml", writeLevel(forged)},
                                           {"c.yaml", writeLevel(provenFor(2, "Later round"))},
                                           {"d.yaml", writeCampaign({"Half", {card, card}})},
                                           {"e.yaml", "maze: ["},
                                           {"f.yaml", writeCampaign({"Whole", {card, provenFor(2, "Second")}})},
                                           {"g.png", cardPng(card, writeLevel(card))},
                                           {"h.yaml", writeLevel(provenFor(1, "Plain"))}})
            QVERIFY(!saveFile(folder.filePath(name), bytes));

        const Profile profile;
        const LevelPicker picker(profile, *Course::from({"Own", {provenFor(2, "One"), provenFor(2, "Two")}}));
        QTRY_COMPARE(provenTitles(*picker.findChild<LevelList*>()), QStringList({"2. Two", "Whole", "Card", "Plain"}));
    }

    void aPlaytestIsOfferedUnlessTheAutopilotSteeredInWhatWasKept() {
        test::WindowRig rig;
        QVERIFY(rig.isReady);
        const Level level = test::levelFromRows({"#########", "#......P#", "#########", "#########", "#########"}, {});
        emit rig.window.arcade().copyEditRequested(writeLevel(level));
        for (const bool rewinds : {false, true}) {
            rig.key(Qt::Key_F5);
            rig.loop().match()->setAutopilot(true);
            rig.run(readyTicks + 10);
            rig.loop().match()->setAutopilot(false);
            if (rewinds)
                rig.loop().seek(0);
            rig.run(readyTicks + 90);
            rig.key(Qt::Key_Escape);
            QVERIFY(rig.shown("editorPage"));
            QCOMPARE(rig.shown("playtestOffer") != nullptr, rewinds);
        }
    }

    void everyBuiltInMazeIsBadged() {
        const Profile profile;
        const auto course = *loadCourse(builtInCampaignPath);
        const LevelPicker picker(profile, course);
        QTRY_COMPARE(provenTitles(*picker.findChild<LevelList*>()).size(), std::ssize(course->campaign().levels));
    }

    void aCopyOfABuiltInMazeKeepsTheProofOfItsRound() {
        const QString fifth = loadFile(builtInCampaignPath)->levelForRound(5).file;
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = fifth});
        QCOMPARE(rig.window.findChild<QLabel*>("proofDetail")->text(), "The saved proof is for round 5.");
        rig.window.findChild<QSpinBox*>("roundChooser")->setValue(5);
        QTRY_COMPARE(rig.window.findChild<QLabel*>("proofVerdict")->text(), "Round 5 proven");
    }

    void aCopyOfTheBuiltInCampaignKeepsItsProofs() {
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = builtInCampaignPath});
        rig.shown<EditorPage>("editorPage")->document().chooseLevel(4);
        QTRY_COMPARE(rig.window.findChild<QLabel*>("proofVerdict")->text(), "Round 5 proven");
    }

    void aProofIsWatchedToItsClearAndLeftForTheEditor() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.yaml");
        QVERIFY(!saveFile(path, writeLevel(provenFor(1, "Plain"))));
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = path});
        QVERIFY(rig.isReady);
        QTRY_VERIFY(rig.window.findChild<QAction*>("watchProof")->isEnabled());
        rig.key(Qt::Key_F6, Qt::ShiftModifier);
        QTRY_VERIFY(rig.shown("gameView"));
        QCOMPARE(rig.loop().match()->purpose(), Purpose::Replay);
        QVERIFY(rig.state().dots.left() > 0);
        rig.run(rig.loop().match()->timeline().length());
        QCOMPARE(rig.state().phase, Phase::Cleared);
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.shown("canvas"));
        QVERIFY(!rig.shown<EditorPage>("editorPage")->file().isModified());
    }
};

MW_TEST_SUITE(ProofScreensTest)

} // namespace mw

#include "proof_screens_test.moc"
