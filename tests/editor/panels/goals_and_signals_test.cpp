#include "editor/document/ghost_edits.h"
#include "editor/document/ghost_preview.h"
#include "editor/document/goal_edits.h"
#include "editor/document/tile_edits.h"
#include "editor/files/new_level_dialog.h"
#include "engine/level/placement.h"
#include "engine/words/ghost_gallery.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QListWidget>

#include <algorithm>
#include <memory>

namespace mw {

class GoalsAndSignalsTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(# Kept.
format: 1
maze: |
  ###############
  #......P......#
  #.#####.#####.#
  #.............#
  #.#####.#####.#
  #.#####.#####.#
  #.............#
  ###############
ghosts:
  - {personality: hunter, start: [11, 6]} # Also kept.
)";
    std::unique_ptr<test::EditorRig> m_rig;

    GhostSpec ghost() const { return ghostSpecs(m_rig->level()).front(); }
    void click(Cell cell) { m_rig->stroke(cell, cell); }

    void choose(const char* name, auto choice) {
        auto& chooser = m_rig->part<QComboBox>(name);
        chooser.setCurrentIndex(static_cast<int>(choice));
        emit chooser.activated(chooser.currentIndex());
    }

    Cell gripOf(GhostHandle::Kind kind) const {
        const std::vector<GhostHandle> handles = handlesOf(m_rig->document, 0);
        const auto found = std::ranges::find(handles, kind, &GhostHandle::kind);
        return found == handles.end() ? Cell() : found->grip;
    }

    /// By way of another tile, and then undone and redone as one step.
    void dragGrip(GhostHandle::Kind kind, Cell to) {
        const QByteArray before = m_rig->document.text();
        m_rig->press(gripOf(kind));
        m_rig->move({1, 1});
        m_rig->move(to);
        m_rig->release(to);
        m_rig->trigger("undo");
        QCOMPARE(m_rig->document.text(), before);
        m_rig->trigger("redo");
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void eachGoalComesWithWhatItNeedsInOneStep() {
        m_rig->trigger("show_levelPanel");
        for (std::size_t goal = 1; goal < goalKeys.size(); ++goal) {
            choose("rule_goal", goal);
            QCOMPARE(ordinal(goalOf(m_rig->level().rules).kind), goal);
            QVERIFY2(m_rig->document.problems().empty(), goalKeys[goal].data());
            QCOMPARE(previewGhosts(m_rig->level()).routes.size(), 1U);
            QVERIFY(m_rig->document.text().startsWith("# Kept.\nformat: 3\n"));
            QVERIFY(m_rig->document.text().contains("# Also kept."));
            m_rig->trigger("undo");
            QCOMPARE(m_rig->document.text(), m_original);
        }
    }

    void theClockAndPointsLeaveWithTheirGoal() {
        m_rig->trigger("show_levelPanel");
        choose("rule_goal", GoalKind::Score);
        m_rig->enter("rule_goal_points", "900");
        m_rig->enter("timeLimit", "30");
        QCOMPARE(goalOf(m_rig->level().rules).points, 900);
        QCOMPARE(timeLimitOf(m_rig->level(), 0), 30 * thousandths);
        choose("rule_goal", GoalKind::Dots);
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void resettingTheRulesKeepsWhatTheLevelTabSet() {
        m_rig->trigger("show_levelPanel");
        m_rig->enter("rule_light", "4");
        m_rig->enter("rule_light", "1");
        QVERIFY(m_rig->label("levelNote").contains("from 2 to 64"));
        choose("rule_combo", 1);
        const RuleSettings set = m_rig->level().rules;
        QCOMPARE(optionValue(set, Option::Light), 4);
        QCOMPARE(optionValue(set, Option::Combo), 1);
        m_rig->trigger("show_rulesPanel");
        m_rig->enter("rule_lives", "7");
        m_rig->trigger("resetRules");
        QVERIFY(m_rig->level().rules == set);
    }

    void pulsesAreChangedInPlace_data() {
        QTest::addColumn<QByteArray>("written");
        QTest::newRow("flow") << QByteArray("  pulse: {B: 4, C: 2} # Tide.\n");
        QTest::newRow("block") << QByteArray("  pulse:\n    b: 4 # Tide.\n    C: 2\n");
    }

    void pulsesAreChangedInPlace() {
        QFETCH(QByteArray, written);
        m_rig->document.replace(QByteArray(m_original).replace("format: 1", "format: 3") + "rules:\n" + written);
        m_rig->trigger("show_levelPanel");
        m_rig->enter("pulse_B", "2.5");
        m_rig->enter("pulse_C", "");
        m_rig->enter("pulse_A", "6");
        m_rig->enter("rule_light", "5");
        QVERIFY((m_rig->document.committedLevel().rules.pulse ==
                 std::map<Signal, int>{{Signal::A, 6000}, {Signal::B, 2500}}));
        QVERIFY(m_rig->document.text().contains("# Tide."));
    }

    void aSignalsPartsShowEachOtherAndFlip() {
        QVERIFY(!m_rig->part<QAction>("flip_A").isVisible());
        m_rig->trigger("show_ghostsPanel");
        choose("ghostBehavior", Behavior::Alarm);
        click({3, 1});
        m_rig->key(Qt::Key_V, Qt::ShiftModifier);
        click({7, 4});
        QCOMPARE((m_rig->tile({3, 1})), Tile::SwitchA);
        QCOMPARE((m_rig->tile({7, 4})), Tile::ShutterA);
        QVERIFY(m_rig->document.problems().empty());
        const auto linked = [&](Cell cell) {
            return cellsLinkedTo(m_rig->level(), m_rig->document.placedGhosts(), cell);
        };
        QVERIFY((linked({7, 4}) == std::vector<Cell>{{3, 1}, {11, 6}}));
        QVERIFY((linked({11, 6}) == std::vector<Cell>{{3, 1}, {7, 4}}));

        const QByteArray text = m_rig->document.text();
        QTRY_VERIFY(m_rig->part<GhostForecaster>().isCurrent());
        const auto shutter = [&] {
            return m_rig->picture().copy({m_rig->positionOf({7, 4}) - QPoint(9, 9), QSize(18, 18)});
        };
        const QImage open = shutter();
        m_rig->key(Qt::Key_5, Qt::AltModifier);
        QVERIFY(m_rig->part<QAction>("flip_A").isChecked());
        QVERIFY(shutter() != open);
        m_rig->trigger("flip_A");
        QCOMPARE(shutter(), open);
        QCOMPARE(m_rig->document.text(), text);
    }

    void postsReachesAndBeamsAreDragged() {
        using enum GhostHandle::Kind;
        m_rig->trigger("show_ghostsPanel");
        m_rig->enter("ghostChase", "if seconds > 4 and distance(player, [7, 3]) < 4 then player + [0, 1] else [7, 3]");
        dragGrip(Post, {5, 3});
        dragGrip(Reach, {5, 1});
        QCOMPARE(ghost().chase.value_or(""),
                 "if seconds > 4 and distance(player, [5, 3]) < 2 then player + [0, 1] else [5, 3]");
        choose("ghostBehavior", Behavior::Sleeper);
        dragGrip(WakeRadius, {8, 6});
        QCOMPARE(ghost().wakesWithin.value_or(0), 3);
        choose("ghostBehavior", Behavior::Sentry);
        dragGrip(Sight, {13, 6});
        QCOMPARE(ghost().sight.value_or(0), 2);
        QCOMPARE(ghost().facing, Direction::Right);
        m_rig->enter("ghostSight", "12");
        QCOMPARE(ghost().sight.value_or(0), 12);
        choose("ghostBehavior", Behavior::Patrol);
        QVERIFY(!ghost().chase && !ghost().sight && !ghost().patrol.empty());
    }

    void newOffersASoundLevelForEachGoal() {
        for (std::size_t goal = 0; goal < goalKeys.size(); ++goal) {
            test::inNextDialog([&](QDialog& dialog) {
                dialog.findChild<QListWidget*>()->setCurrentRow(static_cast<int>(ordinal(NewMaze::ForGoal) + goal));
                dialog.accept();
            });
            m_rig->trigger("new");
            QCOMPARE(ordinal(goalOf(m_rig->level().rules).kind), goal);
            QVERIFY2(m_rig->document.problems().empty(), goalKeys[goal].data());
        }
    }
};

MW_TEST_SUITE(GoalsAndSignalsTest)

} // namespace mw

#include "goals_and_signals_test.moc"
