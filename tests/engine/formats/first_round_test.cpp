#include "engine/bots/prover.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/replay_file.h"
#include "engine/level/format.h"
#include "engine/level/level.h"
#include "engine/level/validate.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/support/suite.h"

namespace mw {

class FirstRoundTest : public QObject {
    Q_OBJECT

    static QByteArray mazeText() { return "maze: |\n  #####\n  #P..#\n  #.#.#\n  #...#\n  #####\n"; }

    static Level startingAt(std::optional<TableRound> round) {
        Level level = LevelText::read(mazeText())->level();
        level.firstRound = round;
        return level;
    }

private slots:
    void eachLapAddsOneToTheFirstRound() {
        const auto course = *Course::from({"", {startingAt({}), startingAt(7), startingAt(1)}});
        std::vector<int> played;
        for (Round round = 1; round <= 6; ++round)
            played.push_back(course->stageFor(round).tableRound);
        QCOMPARE(played, (std::vector{1, 7, 1, 4, 8, 2}));
        QCOMPARE(course->stageFor(3).round, 3);
        QCOMPARE(course->stageFor(3).tuning.ghostSpeed, course->stageFor(1).tuning.ghostSpeed);
        QCOMPARE(tableRoundOf(startingAt(7), 3, 1), 9);
    }

    void theKeyCountsOnlyInFormat2() {
        QVERIFY(!LevelText::read("first_round: 3\n" + mazeText())->level().firstRound);
        const QByteArray written = writeLevel(startingAt(3));
        QVERIFY(written.startsWith("format: 2\n"));
        QCOMPARE(LevelText::read(written)->level(), startingAt(3));
    }

    void aRoundOutOfRangeIsAnError() {
        const auto text = LevelText::read("format: 2\nfirst_round: 0\n" + mazeText());
        const Problem problem = text->problems().front();
        QCOMPARE(problem.code, ProblemCode::OutOfRange);
        QCOMPARE(text->placeOf(problem).line, 2);
        QCOMPARE(fixesFor(text->level(), problem).front().result, startingAt(1));
    }

    void aFormat1ProofHoldsOnceTheRoundIsFixed() {
        Level level = startingAt({});
        level.proof = proofText(level, *searchForProof({*Board::from(level), 5}, 1, defaultProofBudget).proof);
        level = takenFromSlot(level, 4);
        QCOMPARE(checkSavedProof(level, firstRoundInSlot(level, 0)), ProofStatus::Holds);
        const Timeline replay = timelineOf(level, *savedProof(level));
        QCOMPARE(replay.game().stage().tableRound, 5);
        QCOMPARE(replay.game().state().phase, Phase::Cleared);
    }

    void aCampaignThatPlaysOtherRoundsIsAnotherCampaign() {
        const Campaign plain = Campaign::of(startingAt({}));
        QCOMPARE(fingerprintOf(Campaign::of(startingAt(1))), fingerprintOf(plain));
        const Campaign later = Campaign::of(startingAt(4));
        QVERIFY(fingerprintOf(later) != fingerprintOf(plain));
        QCOMPARE(rulesVersionOf(later), 2);
        const auto replay = readReplay(*writeReplay(recordOf(Timeline({*Course::from(later)}))));
        QCOMPARE(replay->setup.course->stageFor(1).tableRound, 4);
    }

    void aCampaignsAuthorNeedsFormat2AndOldNotesStayNotes() {
        const auto plain = campaignOf(*LevelText::read(mazeText()), "Tour");
        const auto signedText = withCampaignHead(*plain, {"Tour", {}, "Ada", "Two\nlines"});
        QVERIFY(signedText->text().startsWith("format: 2\n"));
        QCOMPARE(LevelText::readChoosing(writeCampaign(signedText->campaign()), 0)->campaign().notes, "Two\nlines");
        QCOMPARE(withCampaignHead(*signedText, {"Tour"})->text(), plain->text());

        const auto pinned = withChosenRepeated(*LevelText::readChoosing("notes: [1]\n" + plain->text(), 0), "Copy");
        QVERIFY(pinned->text().contains("note_notes: [1]\n"));
        QCOMPARE(pinned->level().firstRound, 1);
    }

    void notesInABlockStayABlock_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("notes");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("kept ends") << QByteArray("notes: |+ # why\n    Old\n\n") << QByteArray("One\n\n# two")
                                   << QByteArray("notes: |+ # why\n    One\n\n    # two\n\n");
        QTest::newRow("folded") << QByteArray("notes: >-\n  Old\n  text\n # mine\n") << QByteArray("A\nB")
                                << QByteArray("notes: |-\n  A\n  B\n # mine\n");
        QTest::newRow("leading space") << QByteArray("notes: |\n  Old\n") << QByteArray(" A\nB")
                                       << QByteArray("notes: |2\n   A\n  B\n");
        QTest::newRow("needs escapes") << QByteArray("notes: |\n  Old\n") << QByteArray("A\x01")
                                       << QByteArray("notes: \"A\\x01\"\n");
    }

    void notesInABlockStayABlock() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, notes);
        QFETCH(QByteArray, after);
        const auto text = LevelText::read(before + mazeText());
        Level level = text->level();
        level.notes = notes.toStdString();
        const auto edited = text->withLevel(level);
        QVERIFY(edited);
        QCOMPARE(edited->text(), after + mazeText());
    }
};

MW_TEST_SUITE(FirstRoundTest)

} // namespace mw

#include "first_round_test.moc"
