#include "engine/formats/carriers.h"
#include "engine/level/level.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <set>

namespace mw::test {

class GhostKeysTest : public QObject {
    Q_OBJECT

    /// The ghost's keys go on from line 9, or from column 42 of line 7 if they are in braces.
    static QByteArray fileWith(const QByteArray& keys, bool inBraces = false, int format = 2) {
        return "format: " + QByteArray::number(format) + "\nmaze: |\n  #######\n  #P....#\n  #######\nghosts:\n" +
               (inBraces ? "  - {personality: hunter, start: [5, 1], " + keys + "}\n"
                         : "  - personality: hunter\n    start: [5, 1]\n    " + keys + '\n') +
               "name: Last\n";
    }

    static Level levelWithEveryKey() {
        Level level = LevelText::read(fileWith(""))->level();
        GhostSpec& ghost = level.ghosts->front();
        ghost.name = "No: #1, \"Boo\"";
        ghost.speed = 110;
        ghost.chase = "[3, 1] - 2 * (self - player)";
        ghost.scatter = "[1, 1]";
        ghost.patrol = {{1, 1}, {4, 1}};
        ghost.wakesWithin = 3;
        return level;
    }

private slots:
    void aRuleIsTextHoweverYamlSpellsIt() {
        const auto chaseOf = [](const QByteArray& keys, bool inBraces) {
            const auto text = LevelText::read(fileWith(keys, inBraces));
            return text ? QString::fromStdString(text->level().ghosts->front().chase.value_or("none"))
                        : text.error().cause;
        };
        for (const bool inBraces : {false, true}) {
            QCOMPARE(chaseOf("chase: [13,23]", inBraces), "[13, 23]");
            QCOMPARE(chaseOf("chase: player - 4 * facing", inBraces), "player - 4 * facing");
            QCOMPARE(chaseOf("chase: -1 * player", inBraces), "-1 * player");
            QCOMPARE(chaseOf("chase: '[1, 2] + facing'", inBraces), "[1, 2] + facing");
            QCOMPARE(chaseOf("chase: ", inBraces), "none");
        }
        QCOMPARE(chaseOf("chase: if distance(self, [1, 2]) < 6 then self else [1, 2]", false),
                 "if distance(self, [1, 2]) < 6 then self else [1, 2]");
        QCOMPARE(chaseOf("chase: >\n      player\n      + facing", false), "player + facing");
    }

    void aRuleThatYamlBreaksIsToldToBeQuoted_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<bool>("inBraces");
        for (const char* rule :
             {"[13, 23] - 2 * (self - player)", "[13, 23] + facing", "[1,2]-self", "[1, 2] + [3, 4]"})
            for (const bool inBraces : {false, true})
                QTest::addRow("%s %d", rule, inBraces ? 1 : 0) << QByteArray(rule) << inBraces;
        for (const char* rule : {"if distance(self, player) > 8 then player else corner", "player + [1, 2]",
                                 "if distance(self, [1, 2]) < 6 then player else [1, 2]",

                                 "if distance([1, 2], self) < 6 then player else self",
                                 "if distance(self, player) < distance(self, corner) then player else self"})
            QTest::newRow(rule) << QByteArray(rule) << true;
    }

    void aRuleThatYamlBreaksIsToldToBeQuoted() {
        QFETCH(QByteArray, rule);
        QFETCH(bool, inBraces);
        const auto text = LevelText::read(fileWith("chase: " + rule, inBraces));
        QVERIFY(!text);
        QVERIFY2(text.error().cause.contains("rule in quotes"), qPrintable(text.error().cause));
        QCOMPARE(text.error().place.line, inBraces ? 7 : 9);
        QCOMPARE(text.error().place.column, inBraces ? 49 : 12);
    }

    void aBadRuleIsPointedAt() {
        const auto placeOf = [](const QByteArray& keys) {
            const LevelText text = *LevelText::read(fileWith(keys));
            const TextPlace place = text.placeOf(problemsWith(ProblemCode::BadAim, text.level()).at(0));
            return QString("%1:%2").arg(place.line).arg(place.column);
        };
        QCOMPARE(placeOf("chase: self + plyer"), "9:19");
        QCOMPARE(placeOf("scatter: 'self + plyer'"), "9:22");
        QCOMPARE(placeOf("chase: \"self\\n+ plyer\""), "9:21");
        QCOMPARE(placeOf("chase: self +\n        plyer"), "10:9");
        QCOMPARE(placeOf("chase: | # why\n      self\n      + plyer"), "11:9");
        QCOMPARE(placeOf("chase: self +   # more"), "9:18");
        QCOMPARE(placeOf("chase: \"\""), "9:13");
        QCOMPARE(placeOf("chase: [1, 2, 3]"), "9:12");
    }

    void inFormatOneTheKeysAreNotes() {
        const auto text = LevelText::read(
            fileWith("name: [a], speed: fast, chase: {a: b}, scatter: x, patrol: y, wakes_within: z", true, 1));
        QVERIFY(text);
        QVERIFY(text->level().ghosts->front() == ghostOn({5, 1}));
        QCOMPARE(text->parsed().newerKeys.size(), 6U);
        const auto edited = text->withLevel(levelWithEveryKey());
        QVERIFY(edited);
        QVERIFY(edited->text().contains("note_speed: fast"));
    }

    void everyKeyComesBackFromAFileAndACode() {
        const Level level = levelWithEveryKey();
        const auto text = LevelText::of(level);
        QVERIFY(text && text->level() == level);
        QVERIFY(text->text().startsWith("format: 2\n"));
        const auto shared = readShareCode(shareCodeOfText(text->text()));
        QVERIFY(shared && *shared == text->text());
    }

    void editsKeepCommentsAndFollowTheFormat() {
        for (const QByteArray& file :
             {fileWith("color: '#fff' # mine", false, 1), fileWith("color: '#fff' # mine\n     ", true, 1)}) {
            const LevelText plain = *LevelText::read(file);
            Level level = levelWithEveryKey();
            level.ghosts->front().color = plain.level().ghosts->front().color;
            const auto own = plain.withLevel(level);
            QVERIFY(own && own->text().contains("# mine") && own->parsed().format == 2);
            const auto back = own->withLevel(plain.level());
            QVERIFY(back && back->text().contains("# mine") && back->parsed().format == 1);
        }
        const LevelText listed = *LevelText::read(fileWith("chase: [1, 1] # post"));
        Level level = listed.level();
        level.ghosts->front().chase = "[1, 1] + facing";
        QCOMPARE(listed.withLevel(level)->text(), fileWith("chase: \"[1, 1] + facing\" # post"));
    }

    void theFingerprintCoversBehaviorAlone() {
        const auto printOf = [](const char* keys) { return fingerprintOf(LevelText::read(fileWith(keys))->level()); };
        QCOMPARE(printOf("name: Boo"), printOf(""));
        QCOMPARE(printOf("chase: self+facing"), printOf("chase: self + facing"));
        std::set<std::uint64_t> prints;
        for (const char* keys :
             {"", "speed: 50", "speed: 51", "chase: self", "chase: corner", "scatter: self", "wakes_within: 2",
              "wakes_within: 3", "patrol: [[1, 1], [2, 1]]", "patrol: [[2, 1], [1, 1]]"})
            QVERIFY2(prints.insert(printOf(keys)).second, keys);
    }
};

MW_TEST_SUITE(GhostKeysTest)

} // namespace mw::test

#include "ghost_keys_test.moc"
