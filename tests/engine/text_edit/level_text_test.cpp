#include "engine/formats/level_writer.h"
#include "engine/level/random.h"
#include "engine/text_edit/level_text.h"
#include "engine/text_edit/splice.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace mw {
namespace {

constexpr const char* blockStyleSample = R"(# c1
name: Sample  # c2
notes: | # c3
    Two
    lines
maze: | # c4
    #####
    #P_.#
    #.
    #####
# c5
mine: [kept, {as: is}]
no_up:
- [1, 1] # c6
- - 2 # c7
  - 1
ghosts: # c8
    - personality: hunter # c9
      # c10
      start: [1, 2]
      Facing: left
    # c11

    - color: '#ff0000'
      personality: flanker
      # c12
rules:
    lives: 3 # c13
    also_mine: kept
table:
    - {round: 1, ghost_speed: 80%, waves: [7, 20]} # c14
    - round: 2
      fright_seconds:   # c15
      waves:
          - 1 # c16
          - 2
colors: # c17
)";

constexpr const char* flowStyleSample = R"({ # c1
  "maze": "#####\n#P..#\n#####\n", # c2
  "mine": [kept],
  "no_up": [[1, 1], # c3
            [2, # c4
             1],],
  "ghosts": [
    {"start":[1, 2], "personality":"hunter"}, # c5
    # c6
    {personality: flanker, color: } # c7
  ],
  rules: {lives: 3, # c8
          preset: arcade},
  table: [round: 4]
}
)";

constexpr std::array awkwardNames{"",      "true", "007",      "null", "#1",      "<b>x</b>", "迷路",      "a: b",
                                  " pad ", "~",    "a\n\nb\n", "\"\\", "\x1b[0m", "- x, y",   "Plain text"};

/// Makes one small change to a level at a time, as the editor might.
class RandomLevelEditor {
public:
    explicit RandomLevelEditor(Seed seed) : m_random(seed) {}

    void edit(Level& level) {
        switch (m_random.below(10)) {
        case 0:
            (coin() ? level.name : level.notes) = awkwardNames[m_random.below(awkwardNames.size())];
            return;
        case 1:
            level.maze[level.maze.cellAt(m_random.below(level.maze.size()))] = any<Tile>(tileGlyphs);
            return;
        case 2:
            level.maze = Maze(1 + m_random.below(6), 1 + m_random.below(6), any<Tile>(tileGlyphs));
            return;
        case 3:
            return editList(level.noUp, [&](Cell& cell) { cell = anyCell(); });
        case 4:
            level.ghosts = level.ghosts.value_or(std::vector<GhostSpec>{});
            editList(*level.ghosts, [&](GhostSpec& ghost) { editGhost(ghost); });
            if (m_random.below(12) == 0)
                level.ghosts.reset();
            return;
        case 5:
            level.rules.preset = coin() ? Preset::Modern : any<Preset>(presetInfos());
            return editMap(level.rules.overrides, optionFields(), [&](Option key) { return anyNumber(fieldOf(key)); });
        case 6:
            level.playerFacing = any<Direction>(allDirections);
            return editMap(level.colors, colorRoleKeys, [&](ColorRole) { return anyColor(); });
        default:
            return editList(level.table, [&](TableRow& row) { editRow(row); });
        }
    }

private:
    bool coin() { return m_random.below(2) == 0; }
    template <typename Enum, typename Described>
    Enum any(const Described& described) {
        return static_cast<Enum>(m_random.below(int(described.size())));
    }
    Cell anyCell() { return {m_random.below(9) - 3, m_random.below(9) - 3}; }
    Rgb anyColor() { return static_cast<Rgb>(m_random.below(1 << 24)); }
    int anyNumber(const Field& field) { return m_random.below(field.most + 1); }

    template <typename Item, typename Change>
    void editList(std::vector<Item>& items, Change change) {
        const int at = m_random.below(int(items.size()) + 1);
        if (at == std::ssize(items) || m_random.below(5) == 0)
            change(*items.emplace(items.begin() + at));
        else if (coin())
            change(items[at]);
        else
            items.erase(items.begin() + at, coin() ? items.begin() + at + 1 : items.end());
    }

    template <typename Map, typename Described, typename Make>
    void editMap(Map& map, const Described& keys, Make make) {
        std::erase_if(map, [&](const auto&) { return m_random.below(3) == 0; });
        for (int count = m_random.below(3); count > 0; --count) {
            const auto key = any<typename Map::key_type>(keys);
            map[key] = make(key);
        }
    }

    void editGhost(GhostSpec& ghost) {
        ghost.personality = any<Personality>(personalityKeys);
        ghost.start = coin() ? std::optional(Spot{anyCell().x, anyCell().y}) : std::nullopt;
        ghost.facing = any<Direction>(allDirections);
        ghost.corner = coin() ? std::optional(anyCell()) : std::nullopt;
        ghost.color = coin() ? std::optional(anyColor()) : std::nullopt;
    }

    void editRow(TableRow& row) {
        row.round = TableRound(1 + m_random.below(3));
        editMap(row.cells, columnFields(), [&](Column column) {
            const Field& field = fieldOf(column);
            Values values(field.shape == Shape::List ? m_random.below(4) : 1 + ordinal(field.shape));
            for (int& value : values)
                value = anyNumber(field);
            return values;
        });
    }

    Random m_random;
};

QStringList marksToKeep(const QByteArray& text) {
    QStringList marks;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(# c\d+|kept)").globalMatch(text))
        marks << match.captured();
    marks.sort();
    return marks;
}

} // namespace

class LevelTextTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsReadBackAndKeepComments_data() {
        QTest::addColumn<QByteArray>("sample");
        QTest::newRow("block") << QByteArray(blockStyleSample);
        QTest::newRow("windows") << "\xEF\xBB\xBF" + QByteArray(blockStyleSample).trimmed().replace("\n", "\r\n");
        QTest::newRow("flow") << QByteArray(flowStyleSample);
        QTest::newRow("bare") << QByteArray("\xEF\xBB\xBFmaze: |\n #P.");
    }

    void anyEditsReadBackAndKeepComments() {
        QFETCH(QByteArray, sample);
        for (Seed seed = 0; seed < 40; ++seed) {
            RandomLevelEditor editor(seed);
            LevelText current = *LevelText::read(sample);
            for (int turn = 0; turn < 12; ++turn) {
                Level level = current.level();
                for (Seed count = 0; count <= seed % 4; ++count)
                    editor.edit(level);
                const auto next = current.withLevel(level);
                if (!next)
                    QFAIL(qPrintable(next.error().text() + '\n' + current.text() + "\nto\n" + writeLevel(level)));
                QVERIFY(LevelText::read(next->text())->level() == level);
                QVERIFY(LevelText::of(level)->level() == level);
                QVERIFY2(marksToKeep(next->text()) == marksToKeep(sample), next->text().constData());
                QCOMPARE(next->text().count('\r'), sample.contains('\r') ? next->text().count('\n') : 0);
                QCOMPARE(next->text().startsWith("\xEF"), sample.startsWith("\xEF"));
                const QByteArray undone =
                    Splice::between(current.text(), next->text()).inverse().appliedTo(next->text());
                QCOMPARE(undone, current.text());
                QVERIFY(next->withText(undone)->level() == current.level());
                current = *next;
            }
        }
    }

    void touchesOnlyWhatChanged() {
        const LevelText original = *LevelText::read(blockStyleSample);
        Level level = original.level();
        QCOMPARE(original.withLevel(level)->text(), blockStyleSample);
        level.maze[{3, 1}] = Tile::Energizer;
        level.table[0].cells[Column::Waves][1] = 20'500;
        level.rules.overrides[Option::Lives] = 5;
        level.table.push_back({7});
        QByteArray wanted(blockStyleSample);
        wanted.replace("#P_.#", "#P_o#").replace("[7, 20]", "[7, 20.5]").replace("lives: 3", "lives: 5");
        wanted.replace("- 2\ncolors", "- 2\n    - {round: 7}\ncolors");
        QCOMPARE(original.withLevel(level)->text(), wanted);
    }

    void keepsPlacesWhenARowGrows() {
        const LevelText original = *LevelText::read(blockStyleSample);
        Level level = original.level();
        level.maze[{4, 2}] = Tile::Wall;
        const LevelText painted = *original.withLevel(level);
        QVERIFY(painted.text().contains("    #.  #\n"));
        QCOMPARE(painted.placeOf(painted.parsed().warnings.at(0)), (TextPlace{12, 1}));
    }

    void refusesAnEditPastALimit() {
        const LevelText original = *LevelText::read(blockStyleSample);
        Level level = original.level();
        level.ghosts = std::vector<GhostSpec>(maxGhosts + 1);
        QVERIFY(!original.withLevel(level));
    }

    void paintOnTheLargestMaze() {
        Level level;
        level.maze = Maze(maxMazeSide, maxMazeSide, Tile::Dot);
        const LevelText original = *LevelText::of(level);
        level.maze[{100, 100}] = Tile::Wall;
        QBENCHMARK {
            QVERIFY(original.withLevel(level));
        }
    }
};

MW_TEST_SUITE(LevelTextTest)

} // namespace mw

#include "level_text_test.moc"
