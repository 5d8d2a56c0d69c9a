#include "engine/text_edit/level_text.h"

#include "engine/bots/proof.h"
#include "engine/formats/carriers.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/packing.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/formats/value_reader.h"
#include "engine/level/file_keys.h"
#include "engine/level/format.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/support/played_timeline.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace mw {

class FormatEditsTest : public QObject {
    Q_OBJECT

    const QByteArray m_room = "maze: |\n  #######\n  #P....#\n  #######\n";
    const LevelText m_noted = read("format: 1\n" + m_room + "rules: {dot_points: 5} # mine\n");
    const LevelText m_ruled = read("format: 2\n" + m_room + "rules: {dot_points: 7} # a rule\n");

    static LevelText read(const QByteArray& text, Slot chosen = 0) { return *LevelText::readChoosing(text, chosen); }

    static Level withPiece(Level level) {
        level.maze[Cell{2, 1}] = Tile::ArrowRight;
        return level;
    }

    static QByteArray replayOf(const std::vector<Level>& levels) {
        return *writeReplay(recordOf(test::playedTimeline({*Course::from({.levels = levels})}, 100)));
    }

private slots:
    void aNewKeyIsANoteInFormatOneWhateverItsValue() {
        for (const QByteArray value : {"5", "mine", "[1, {a: b}]", "", "#abc", "7,5"}) {
            const LevelText text = read(m_room + "rules:\n  Dot Points: " + value +
                                        "\ntable:\n- round: 1\n  time_limit_seconds: " + value + '\n');
            QVERIFY(text.level().rules.overrides.empty() && text.level().table.front().cells.empty());
            QCOMPARE(text.parsed().warnings.size(), 2U);
            for (const Problem& problem : text.parsed().warnings) {
                QVERIFY(toText(problem.message).contains("only under “format: 2”"));
                QVERIFY(formatThatKnows(text.parsed(), problem) == 2);
            }
        }
        QCOMPARE(m_ruled.level().rules.overrides.at(Option::DotPoints), 7);
    }

    void aFileKeyMayNeedAFormatToo() {
        const std::array keys{FileKey{.key = "motto", .kind = KeyKind::Text, .help = "", .format = 2}};
        const auto document = *YamlDocument::parse("motto: Onward\n");
        for (const int format : {1, 2}) {
            ReadContext context{*document, format};
            const MapReader map(context, document->root(), knownKeysOf(keys), {});
            QCOMPARE(map.text("motto"), std::string(format == 1 ? "" : "Onward"));
        }
    }

    void aCampaignsFormatCoversItsLevels() {
        const QByteArray levels =
            "levels:\n- {maze: '#P.#', rules: {dot_points: 5}}\n- {format: 1, maze: '#P.#', rules: {dot_points: 5}}\n";
        for (const std::size_t index : {0U, 1U}) {
            QVERIFY(read(levels, Slot(index)).level().rules.overrides.empty());
            QCOMPARE(read("format: 2\n" + levels, Slot(index)).level().rules.overrides.size(), 1U);
        }
    }

    void theFormatComesAndGoesWithWhatNeedsIt() {
        const LevelText plain = read("# Mine\r\nformat: 1 # why\r\n" + QByteArray(m_room).replace("\n", "\r\n"));
        const LevelText raised = *plain.withLevel(withPiece(plain.level()));
        QCOMPARE(raised.text(), QByteArray(plain.text()).replace("format: 1", "format: 2").replace("P.", "P>"));
        QCOMPARE(raised.withLevel(plain.level())->text(), plain.text());
        QVERIFY(read(m_room).withLevel(raised.level())->text().startsWith("format: 2\nmaze:"));
        QVERIFY(writeLevel(plain.level()).startsWith("format: 1\n"));
        QVERIFY(writeCampaign({.levels = {plain.level(), raised.level()}}).startsWith("format: 2\n"));
        const LevelText timed = read("format: 2\n" + m_room + "table: [{round: 1, time_limit_seconds: 9}]\n");
        QCOMPARE(withTableRowsRemoved(timed, 1)->text(), "format: 1\n" + m_room);
    }

    void raisingTheFormatLeavesNotesAsNotes() {
        QByteArray text = m_room;
        for (int key = 0; key < 120; ++key)
            text += "mine" + QByteArray::number(key) + ": 1\n";
        const LevelText before = read(text + "rules: {dot_points: 5, 'Fruit': plums, note_fruit: ripe}\n");
        Level wanted = before.level();
        wanted.rules.overrides[Option::DotPoints] = 20;
        const LevelText after = read(before.withLevel(wanted)->text());
        QVERIFY(after.level() == wanted);
        QVERIFY2(after.text().contains("note_dot_points: 5, 'note_note_Fruit': plums, note_fruit: ripe"),
                 after.text().constData());
    }

    void aPieceInOneLevelLeavesTheOthersAlone() {
        const LevelText two = *withLevelsAdded(*campaignOf(m_noted, "Tour"), {read(m_room)});
        QCOMPARE(formatOfFile(two.text()), 1);
        const LevelText raised = *two.withLevel(withPiece(two.level()));
        QCOMPARE(formatOfFile(raised.text()), 2);
        QVERIFY(read(raised.text()).level() == m_noted.level());
        QCOMPARE(formatOfFile(withChosenRemoved(raised)->text()), 1);
    }

    void theFixMakesTheKeysCount() {
        QCOMPARE(withNewerKeysCounting(m_noted, 2)->text(),
                 QByteArray(m_noted.text()).replace("format: 1", "format: 2"));
        const auto refused = withNewerKeysCounting(read(m_room + "rules: {dot_points: mine}\n"), 2);
        QVERIFY(refused.error().cause.contains("“dot_points” needs a number, but has “mine”"));

        const LevelText one = *campaignOf(m_noted, "Tour");
        QCOMPARE(formatOfFile(withNewerKeysCounting(one, 2)->text()), 2);
        const Campaign fixed = withNewerKeysCounting(*withLevelsAdded(one, {m_noted}), 2)->campaign();
        QVERIFY(fixed.levels[0] == m_noted.level());
        QCOMPARE(fixed.levels[1].rules.overrides.at(Option::DotPoints), 5);
    }

    void aLevelKeepsItsMeaningBetweenFormats() {
        const LevelText typed = read(QByteArray(m_noted.text()).replace("P.", "P>"));
        for (const LevelText& first : {m_noted, m_ruled, typed}) {
            for (const LevelText& second : {m_noted, m_ruled, typed}) {
                const LevelText all = *withLevelsAdded(*campaignOf(first, ""), {second, *campaignOf(second, "")});
                const std::vector wanted{first.level(), second.level(), second.level()};
                QVERIFY2(all.campaign().levels == wanted, all.text().constData());
                QCOMPARE(formatOfFile(all.text()), formatNeededBy(all.campaign()));
                const QByteArray alone = textAlone(*loadLevels(identify(all.text(), "all.yaml")), 1)->text();
                QVERIFY2(read(alone).level() == first.level() && alone.contains("} # "), alone.constData());
                QCOMPARE(formatOfFile(alone), formatNeededBy(first.level()));
            }
        }
    }

    void aListedFileHasItsOwnFormat() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("noted.yaml"), m_noted.text()));
        QVERIFY(!saveFile(folder.filePath("ruled.yaml"), m_ruled.text()));
        for (const QByteArray format : {"1", "2"}) {
            QVERIFY(
                !saveFile(folder.filePath("all.yaml"), "format: " + format + "\nlevels: [noted.yaml, ruled.yaml]\n"));
            const LoadedFile file = *loadFile(folder.filePath("all.yaml"));
            QVERIFY(file.campaign().levels == (std::vector{m_noted.level(), m_ruled.level()}));
            QVERIFY(selfContained(file)->campaign() == file.campaign());
        }
    }

    void aCommentOfDigitsAndLettersIsNoLostRow() {
        for (const QByteArray comment : {"#2024\n", "#abcd12\n", " # 1 2 3\n"})
            QVERIFY2(LevelText::read(m_room + comment), comment.constData());
        QVERIFY(LevelText::read("format: 2\n" + m_room + "# a bad\n"));
        const auto lost = LevelText::read("format: 2\n" + m_room + "#1a>A1#\n");
        QVERIFY(!lost && lost.error().place.line == 6);
    }

    void piecesTravelInCodesAndReplays() {
        int withPieces = 0;
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Level level = test::randomLevelWithPieces(seed);
            withPieces += std::ranges::any_of(level.maze.values(), isPiece) ? 1 : 0;
            QVERIFY(LevelText::read(*readShareCode(shareCode(level)))->level() == level);
            const auto replay = readReplay(replayOf({level}));
            QVERIFY(replay->setup.course->campaign().levels.front() == level);
            QVERIFY(!playBack(*replay).divergesAt);
        }
        QCOMPARE(withPieces, 6);
    }

    void aReplayCarriesTheRulesOfItsLevels() {
        constexpr qsizetype rulesByte = 11;
        QCOMPARE(int{replayOf({m_noted.level()}).at(rulesByte)}, 1);
        QByteArray bytes = replayOf({m_noted.level(), m_ruled.level()});
        QCOMPARE(int{bytes.at(rulesByte)}, 2);
        bytes[rulesByte] = 1;
        qToBigEndian(checksumOf(bytes.chopped(4)), bytes.data() + bytes.size() - 4);
        QVERIFY(readReplay(bytes).error().cause.contains("need version 2"));
    }

    void aProofCarriesTheRulesOfItsLevel() {
        QVERIFY(proofText(m_noted.level(), {}).starts_with("1-"));
        Level level = m_ruled.level();
        level.proof = proofText(level, {});
        QVERIFY(level.proof.starts_with("2-") && savedProof(level) && !proofVersionFault(level));
        for (const auto& [version, words] : {std::pair{'1', "needs version 2"}, std::pair{'9', "newer rules"}}) {
            level.proof.front() = version;
            QVERIFY(!savedProof(level));
            QVERIFY(toText(proofVersionFault(level).value_or(Message{})).contains(words));
        }
    }
};

MW_TEST_SUITE(FormatEditsTest)

} // namespace mw

#include "format_edits_test.moc"
