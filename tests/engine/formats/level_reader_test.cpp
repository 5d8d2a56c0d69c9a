#include "engine/formats/level_writer.h"
#include "engine/text_edit/level_text.h"
#include "tests/support/suite.h"

namespace mw {

constexpr const char* everyKindOfValue = R"(Name: 007
player-facing: Up
no_up: [[1, 1]]
ghosts:
  - {personality: Flanker, start: [2.5, "1"], corner: [-3, 010], color: "#F80"}
rules: {preset: arcade, corner_window: .25, eat_pause: no, lives: 99999999999999999999}
table:
  - round: 2
    ghost_speed: 80%
    waves: [7, 0.017]
colors: {wall: "#0000ff"}
)";

class LevelReaderTest : public QObject {
    Q_OBJECT

    const QByteArray m_room = "maze: |\n  #####\n  #P..#\n  _.#.\n  #####\n";

private slots:
    void readsEveryKindOfValue() {
        const auto read = LevelText::read(m_room + everyKindOfValue);
        QVERIFY(read);
        Level wanted{"007"};
        wanted.maze = mazeFromRows({"#####", "#P..#", " .#. ", "#####"}).value_or(Maze{});
        wanted.playerFacing = Direction::Up;
        wanted.noUp = {{1, 1}};
        wanted.ghosts = {{Personality::Flanker, Spot{5, 2}, Direction::Left, Cell{-3, 10}, Rgb{0xff8800}}};
        wanted.rules = {Preset::Arcade,
                        {{Option::CornerWindow, 250}, {Option::EatPause, 0}, {Option::Lives, 999999999}}};
        wanted.table = {{2, {{Column::GhostSpeed, {80}}, {Column::Waves, {7000, 17}}}}};
        wanted.colors = {{ColorRole::Wall, Rgb{0xff}}};
        QCOMPARE(writeLevel(read->level()), writeLevel(wanted));
        QVERIFY(read->level() == wanted);
    }

    void readsFilesAsPeopleSaveThem() {
        const Level clean = LevelText::read(m_room)->level();
        const auto with = [&](const char* from, const char* to) { return QByteArray(m_room).replace(from, to); };
        for (const QByteArray& text :
             QByteArrayList{with("\n", "\r\n"), "\xEF\xBB\xBF" + m_room, m_room.trimmed(), with("\n", "   \n"),
                            with("\n ", "\n    "), with("|", "|- # rows"), "---\n" + m_room + "...\n",
                            m_room + "\n# ------------\n# end\n", m_room + "table:\n"}) {
            const auto read = LevelText::read(text);
            QVERIFY2(read && read->level() == clean, text.constData());
        }
    }

    void namesLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& text, int line, const char* cause) {
            QTest::newRow(name) << text << line << QString::fromUtf8(cause);
        };
        add("empty", "", 1, "no “maze”");
        add("comma", ",", 1, "outside the level");
        add("no bar", "maze:\n  ###\n  #P#\n", 1, "maze: |");
        add("outdented wall row", m_room + " #####\n", 6, "indented less");
        add("unindented wall row", m_room + "#...#\nname: x\n", 6, "indented less");
        add("outdented tunnel row", m_room + " T...T\n  #####\n", 6, "indented less");
        add("first row starts with floor", "maze: |\n    .P.\n  #####\n", 3, "indented less");
        add("row indented too far", m_room + "   #####\n", 6, "indented more");
        add("outdented lone wall", m_room + " #\n", 6, "indented less");
        add("outdented row with a remark", m_room + " ##### bottom edge\n", 6, "indented less");
        add("rows in quotes", "maze: '#####\n  #P..#\n  #####'\n", 1, "maze: |");
        add("a flood of brackets", m_room + "a: " + QByteArray(900'000, '['), 6, "more values");
        add("a flood of dashes", m_room + "a:\n" + QByteArray("- ").repeated(300'000), 7, "more values");
        add("a flood after a # in quotes", m_room + "a: ['b #', " + QByteArray(900'000, '['), 6, "more values");
        add("tab in a row", m_room + "  #\t#\n", 6, "tab");
        add("tab as indent", m_room + "\t#####\n", 6, "tab");
        add("unknown glyph", m_room + "  #é#\n", 6, "“é”");
        add("duplicate key", m_room + "name: a\nName: b\n", 7, "twice");
        add("unclosed quote", "name: \"a\n" + m_room, 1, "quote");
        add("bare color", m_room + "colors:\n  wall: #ff0000\n", 7, "comment");
        add("bare color in braces", m_room + "colors: {wall: #ff0000}\nname: x\n", 6, "comment");
        add("decimal comma", m_room + "rules:\n  corner_window: 0,4\n", 7, "comma");
        add("decimal comma in braces", m_room + "rules: {corner_window: 0,4}\n", 6, "comma");
        add("no space", m_room + "rules: {lives:4}\n", 6, "space");
        add("not a number", m_room + "rules: {corner_window: .nan}\n", 6, "a number");
        add("fraction as speed", m_room + "table: [{round: 1, ghost_speed: 0.8}]\n", 6, "percentage");
        add("newer format", m_room + "format: 99\n", 6, "newer");
        add("alias", m_room + "a: &a [*a]\n", 6, "alias");
        add("nesting", m_room + "a: " + QByteArray(17, '[') + QByteArray(17, ']'), 6, "nested");
        add("second document", m_room + "---\nname: x\n", 7, "outside the level");
        add("code fence", "```yaml\n" + m_room + "```\n", 1, "Markdown");
        add("no-break space", "name:\xC2\xA0x\n" + m_room, 1, "no-break");
        add("latin-1", m_room + "name: Caf\xE9\n", 6, "UTF-8");
        add("end-of-text character", m_room + "\x04name: x\n", 6, "control");
        add("too wide", m_room + "  " + QByteArray(257, '#'), 6, "256");
        add("too tall", "maze: |\n" + QByteArray("  #\n").repeated(257), 258, "256");
        add("too many ghosts", m_room + "ghosts:\n" + QByteArray("- personality: hunter\n").repeated(17), 23, "16");
        add("too many rows", m_room + "table:\n" + QByteArray("- round: 1\n").repeated(257), 263, "256");
    }

    void namesLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const auto read = LevelText::read(text);
        QVERIFY(!read);
        QVERIFY2(read.error().cause.contains(cause), qPrintable(read.error().text()));
        QCOMPARE(read.error().place.line, line);
    }

    void commentsHoldNoValues() {
        const QByteArray comment = "# " + QByteArray(250'000, ',') + '\n';
        const auto read = LevelText::read(comment + m_room + "name: Cellar " + comment);
        QVERIFY(read);
        QCOMPARE(read->level().name, "Cellar");
    }

    void placesProblemsInCharacters() {
        const auto read = LevelText::read("\xEF\xBB\xBF" + m_room + "table: [{é: 1, round: 1, gost_speed: 5}]\n");
        QVERIFY(read);
        const Problem& typo = read->parsed().warnings.at(1);
        QCOMPARE(typo.message.arguments.back(), "ghost_speed");
        QCOMPARE(read->placeOf(typo), (TextPlace{6, 26}));
        QCOMPARE(read->placeOf({ProblemCode::GhostStart, {}, {{3, 1}}, {"ghosts", "0"}}), (TextPlace{3, 6}));
        QCOMPARE(read->placeOf({ProblemCode::NoStart}), (TextPlace{1, 1}));
    }
};

MW_TEST_SUITE(LevelReaderTest)

} // namespace mw

#include "level_reader_test.moc"
