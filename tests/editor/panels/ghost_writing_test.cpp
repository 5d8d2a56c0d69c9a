#include "editor/document/ghost_preview.h"
#include "engine/level/aim_rule.h"
#include "engine/level/placement.h"
#include "engine/words/ghost_gallery.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace mw {

class GhostWritingTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(name: Eight
maze: |
  ###########
  #....P....#
  #.###.###.#
  #.........#
  #.###.###.#
  #.........#
  ###########
ghosts:
  - {personality: hunter, start: [1, 5]}
  - {personality: wanderer, start: [9, 5]}
)";
    std::unique_ptr<test::EditorRig> m_rig;

    GhostSpec ghost(GhostIndex index = 0) const { return ghostSpecs(m_rig->level())[index]; }
    QComboBox& gallery() const { return m_rig->part<QComboBox>("ghostBehavior"); }
    QPlainTextEdit& chase() const { return m_rig->part<QPlainTextEdit>("ghostChase"); }
    QString number(int place) const { return m_rig->part<QLineEdit>(QString("behaviorNumber%1").arg(place)).text(); }
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) { m_rig->stroke(cell, cell, button); }

    void pick(Behavior behavior) {
        gallery().setFocus();
        gallery().setCurrentIndex(static_cast<int>(behavior));
        emit gallery().activated(gallery().currentIndex());
    }

    void patrol(const std::vector<Cell>& stops) {
        Level level = m_rig->level();
        ownGhosts(level)[0].patrol = stops;
        m_rig->document.edit(level, "Patrol");
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
        m_rig->trigger("show_ghostsPanel");
    }

    void cleanup() { m_rig.reset(); }

    void everyBehaviorIsSoundAndIsRecognizedAgain() {
        for (const BehaviorInfo& info : allBehaviors().first(ordinal(Behavior::OwnRule))) {
            pick(info.behavior);
            QCOMPARE(gallery().currentText(), info.title);
            QVERIFY2(m_rig->part<QListWidget>("ghostList").item(0)->text().contains(info.title), info.title);
            QCOMPARE(m_rig->label("behaviorSentence"), info.sentence);
            QVERIFY2(m_rig->document.problems().empty(), info.title);
            QCOMPARE(ghost().personality, Personality::Hunter);
            BehaviorSettings typed{info.behavior, {}};
            for (int place = 1; const BehaviorNumber& range : info.numbers) {
                const int number = typed.numbers.emplace_back(std::min(place + 2, range.most));
                m_rig->enter(qPrintable(QString("behaviorNumber%1").arg(place++)), numberText(range, number));
            }
            QVERIFY2(behaviorOf(ghost(), m_rig->level().rules) == typed, info.title);
        }
        pick(Behavior::Hunter);
        QVERIFY(!ghost().hasOwnBehavior());
        m_rig->undoAll();
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void aPlainWandererIsRecognizedOnEitherSideOfItsCircle() {
        for (const int isShy : {0, 1}) {
            RuleSettings rules;
            rules.overrides[Option::ShyAtRadius] = isShy;
            GhostSpec wanderer{.personality = Personality::Wanderer};
            QVERIFY(behaviorOf(wanderer, rules) == BehaviorSettings(Behavior::Wanderer, {8}));
            setBehaviorNumber(wanderer, 0, 8, rules);
            QVERIFY(!wanderer.hasOwnBehavior());
        }
    }

    void numbersAndTextFollowEachOther() {
        pick(Behavior::Guard);
        m_rig->type("behaviorNumber1", "5");
        m_rig->type("behaviorNumber2", "3");
        QCOMPARE(chase().toPlainText(), "if distance(player, [5, 3]) < 6 then player else [5, 3]");
        QCOMPARE(ghost().scatter.value_or(""), "[5, 3]");
        m_rig->type("ghostChase", "player-12*facing");
        QCOMPARE(gallery().currentText(), "Shadow");
        QCOMPARE(number(1), "12");
        m_rig->type("ghostChase", "if distance(player, [5, 3]) < 6 then player else [5, 4]");
        QCOMPARE(gallery().currentText(), "Your own rule");
    }

    void badNumbersAreExplainedAndChangeNothing() {
        m_rig->enter("ghostSpeed", "110");
        for (const char* text : {"24", "201", "fast"}) {
            m_rig->enter("ghostSpeed", text);
            QVERIFY(m_rig->part("ghostNote").isVisible());
            QVERIFY2(m_rig->label("ghostNote").contains(text), text);
            QCOMPARE(ghost().speed.value_or(0), 110);
        }
        m_rig->enter("ghostSpeed", "100");
        QVERIFY(!ghost().speed);
    }

    void aFaultIsMarkedInPlaceAndTheTypingKept() {
        m_rig->enter("ghostChase", "self + plyer ");
        QVERIFY(m_rig->part("ghostChaseFault").isVisible());
        QVERIFY(m_rig->label("ghostChaseFault").contains("player"));
        QCOMPARE(chase().extraSelections().value(0).cursor.selectedText(), "plyer");
        QCOMPARE(chase().toPlainText(), "self + plyer ");
        QVERIFY(m_rig->document.text().contains("self + plyer"));
        QCOMPARE(std::ranges::count(m_rig->document.problems(), ProblemCode::BadAim, &Problem::code), 1);
        QTRY_VERIFY(m_rig->part<GhostForecaster>().isCurrent());
        QCOMPARE(m_rig->part<GhostForecaster>().preview().routes.size(), 2U);

        m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(chase().toPlainText(), "player");
        QVERIFY(!m_rig->part("ghostChaseFault").isVisible());
        QVERIFY(chase().extraSelections().empty());
    }

    void aFaultMovesNoRowAndTheWordsAreListed() {
        m_rig->page.resize(800, 600);
        const auto places = [&] {
            QTest::qWait(0);
            std::vector<int> tops;
            for (const char* row : {"ghostChase", "ghostScatter", "ghostStart"})
                tops.push_back(m_rig->part(row).y());
            return tops;
        };
        m_rig->enter("ghostChase", "self");
        const std::vector<int> before = places();
        m_rig->enter("ghostChase", "plyer");
        QVERIFY(m_rig->part("ghostChaseFault").isVisible());
        QCOMPARE(places(), before);
        QVERIFY(m_rig->part("ruleVocabulary").isVisible());
        for (const std::string_view word : aimWords)
            QVERIFY(m_rig->label("ruleVocabulary").contains(QString::fromUtf8(word)));
    }

    void anEmptiedRuleStaysEmptyUntilItIsLeft() {
        m_rig->enter("ghostChase", "self");
        m_rig->enter("ghostChase", "");
        QCOMPARE(chase().toPlainText(), "");
        QVERIFY(!ghost().chase);
        m_rig->key(Qt::Key_Tab);
        QCOMPARE(chase().toPlainText(), "player");
    }

    void tabCompletesAWord() {
        m_rig->type("ghostChase", "self + fa");
        QAbstractItemView* words = chase().findChild<QCompleter*>()->popup();
        QVERIFY(words->isVisible());
        QTest::keyClick(words, Qt::Key_Tab);
        QCOMPARE(ghost().chase.value_or(""), "self + facing");
        QVERIFY(!words->isVisible());
    }

    void routesFollowARuleBeforeItIsEntered() {
        const auto& forecaster = m_rig->part<GhostForecaster>();
        QTRY_VERIFY(forecaster.isCurrent());
        const GhostPath before = forecaster.preview().routes.front();
        m_rig->type("ghostScatter", "[0, 6]");
        QTRY_VERIFY(forecaster.isCurrent());
        QVERIFY(forecaster.preview().routes.front() != before);
    }

    void waypointsAreClickedDraggedAndRemoved() {
        pick(Behavior::Patrol);
        const std::vector<Cell> first = ghost().patrol;
        QCOMPARE(first.size(), 2U);
        m_rig->move({5, 3});
        QVERIFY(m_rig->label("mouseHint").contains("add waypoint 3"));
        click({5, 3});
        click({2, 2});
        m_rig->stroke({5, 3}, {7, 3});
        m_rig->stroke({7, 3}, {7, 2});
        QCOMPARE(ghost().patrol, (std::vector<Cell>{first[0], first[1], {7, 3}}));
        click(first[1], Qt::RightButton);
        QCOMPARE(ghost().patrol, (std::vector<Cell>{first[0], {7, 3}}));
        click({7, 3}, Qt::RightButton);
        QCOMPARE(gallery().currentText(), "Hunter");
        click({3, 1});
        QCOMPARE(ghost().patrol, (std::vector<Cell>{first[0], {3, 1}}));
        QCOMPARE(m_rig->document.history().count(), 6);
    }

    void waypointsGoWithTheirTiles() {
        patrol({{1, 1}, {9, 3}});
        m_rig->trigger("select");
        m_rig->stroke({3, 3}, {1, 1});
        m_rig->key(Qt::Key_X);
        QCOMPARE(ghost().patrol, (std::vector<Cell>{{3, 1}, {9, 3}}));
        m_rig->key(Qt::Key_Z);
        QCOMPARE(ghost().patrol, (std::vector<Cell>{{3, 3}, {9, 3}}));
        m_rig->stroke({3, 3}, {5, 4});
        QCOMPARE(ghost().patrol, (std::vector<Cell>{{5, 4}, {9, 3}}));
    }

    void aClickChoosesAGhostAndPaintsNothing() {
        m_rig->move({9, 5});
        const QImage before = m_rig->picture();
        click({9, 5});
        QCOMPARE(m_rig->part<QListWidget>("ghostList").currentRow(), 1);
        QCOMPARE(gallery().currentText(), "Wanderer");
        QCOMPARE(m_rig->document.text(), m_original);
        QVERIFY(m_rig->picture() != before);

        m_rig->trigger("show_levelPanel");
        click({9, 5});
        QCOMPARE(m_rig->tile({9, 5}), Tile::Wall);
    }

    void aSleeperShowsItsCircle() {
        pick(Behavior::Sleeper);
        const QPoint inWall = m_rig->positionOf({3, 4}) * m_rig->canvas->devicePixelRatio();
        const QRgb inside = m_rig->picture().pixel(inWall);
        m_rig->type("behaviorNumber1", "1");
        QVERIFY(m_rig->picture().pixel(inWall) != inside);
    }

    void aNameStaysText() {
        m_rig->enter("ghostName", "<b>%1</b>");
        m_rig->move({1, 5});
        QVERIFY(m_rig->part<QListWidget>("ghostList").item(0)->text().contains("<b>%1</b>"));
        QVERIFY(m_rig->label("mouseHint").contains("<b>%1</b>"));
        QCOMPARE(m_rig->part<QLabel>("mouseHint").textFormat(), Qt::PlainText);
    }
};

MW_TEST_SUITE(GhostWritingTest)

} // namespace mw

#include "ghost_writing_test.moc"
