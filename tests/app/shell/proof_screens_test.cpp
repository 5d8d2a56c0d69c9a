#include "app/shell/screens/level_choice.h"
#include "editor/page/editor_page.h"
#include "editor/platform/system.h"
#include "engine/bots/prover.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/load.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"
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

    static Level provenFor(TableRound round, const std::string& name) {
        Level level = starterLevel(19, 15);
        level.name = name;
        const ProofSearch search = searchForProof({*Board::from(level), round}, 1, defaultProofBudget);
        level.proof = proofText(level, search.proof.value());
        return level;
    }

private slots:
    void cleanup() { QDir(platform::levelFolder()).removeRecursively(); }

    void onlyAProofThatReplaysForItsRoundIsATimeToBeat() {
        Level edited = provenFor(1, "Edited");
        edited.maze[{2, 1}] = Tile::Floor;
        Level forged = provenFor(1, "Forged");
        forged.proof.resize(forged.proof.find_first_of("ULDR", forged.proof.size() / 2));
        const Level later = provenFor(2, "Later round");
        QVERIFY(!markToBeat(edited, 1));
        QVERIFY(!markToBeat(forged, 1));
        QVERIFY(!markToBeat(later, 1));
        QCOMPARE(markToBeat(later, 2).value().value, std::ssize(savedProof(later)->moves));
    }

    void aPlaytestIsOfferedUnlessTheAutopilotSteeredInWhatWasKept() {
        test::WindowRig rig;
        QVERIFY(rig.isReady);
        const Level level = test::levelFromRows({"#########", "#......P#", "#########", "#########", "#########"}, {});
        emit rig.window.arcade().copyEditRequested(writeLevel(level));
        for (const bool rewinds : {false, true}) {
            rig.key(Qt::Key_F5);
            rig.loop().run()->setAutopilot(true);
            rig.run(readyTicks + 10);
            rig.loop().run()->setAutopilot(false);
            if (rewinds)
                rig.loop().seek(0);
            rig.run(readyTicks + 90);
            rig.key(Qt::Key_Escape);
            QVERIFY(rig.shown("editorPage"));
            QCOMPARE(rig.shown("playtestOffer") != nullptr, rewinds);
        }
    }

    void everyBuiltInMazeOffersThreeMedals() {
        const Profile profile;
        for (const LevelChoice& campaign : builtInChoices(*loadCourse(builtInCampaignPath)))
            for (const LevelChoice& maze : mazesOf(campaign))
                QCOMPARE(standingOf(profile, maze).medalsOffered, 3);
    }

    void aCopyOfABuiltInMazeKeepsTheProofOfItsRound() {
        const QString fifth = loadFile(builtInCampaignPath)->levelForRound(5).file;
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = fifth});
        QCOMPARE(rig.window.findChild<QSpinBox*>("roundChooser")->value(), 5);
        QTRY_COMPARE(rig.window.findChild<QLabel*>("proofVerdict")->text(), "Round 5 proven");
    }

    void aCopyOfTheBuiltInCampaignKeepsItsProofs() {
        test::WindowRig rig({.screen = Launch::Screen::Edit, .file = builtInCampaignPath});
        rig.shown<EditorPage>("editorPage")->context().document.chooseLevel(4);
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
        QCOMPARE(rig.loop().run()->kind(), RunKind::Replay);
        QVERIFY(rig.state().dots.left() > 0);
        rig.run(rig.loop().run()->timeline().length());
        QCOMPARE(rig.state().phase, Phase::Cleared);
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.shown("canvas"));
        QVERIFY(!rig.shown<EditorPage>("editorPage")->context().file.isModified());
    }
};

MW_TEST_SUITE(ProofScreensTest)

} // namespace mw

#include "proof_screens_test.moc"
