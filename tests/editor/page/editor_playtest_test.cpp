#include "editor/document/document.h"
#include "engine/level/transform.h"
#include "engine/sim/timeline.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QStatusBar>

namespace mw {

class EditorPlaytestTest : public QObject {
    Q_OBJECT

    /// The player runs left into a wall, and waits there.
    static Timeline runUntilCaught(const Level& level) {
        Timeline run({*Course::from({level.name, {level}})});
        while (run.game().state().phase != Phase::Dying && run.now() < 120 * ticksPerSecond)
            run.play({});
        return run;
    }

private slots:
    void shiftF5StartsAtTheCursor() {
        test::EditorRig rig;
        QVERIFY(rig.isReady);
        std::vector<Cell> starts;
        connect(&rig.page.context(), &EditorContext::playtestRequested, this,
                [&](const Level& level) { starts = cellsOf(level.maze, Tile::Start); });
        rig.move({-1, 0});
        rig.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(rig.page.statusBar()->currentMessage().startsWith("Point at a tile"));
        rig.move({1, 0});
        rig.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(rig.page.statusBar()->currentMessage().startsWith("Cannot start at x 1, y 0."));
        QVERIFY(starts.empty());

        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(starts, std::vector<Cell>({{1, 1}}));
        QVERIFY(rig.tile({1, 1}) != Tile::Start);
        QCOMPARE(rig.document.history().count(), 0);
    }

    void theTrailEndsWhereThePlayerWasCaught() {
        Timeline run = runUntilCaught(newLevelText({}).level());
        const Cell end = run.game().stage().board->square(run.game().state().player().tile).cell;
        const Trail trail = attemptsIn(run).front().trail;
        QCOMPARE(trail.deaths.size(), 1U);
        QCOMPARE(trail.deaths[0].cell, end);
        QCOMPARE(trail.walked[end].sides, Exits().with(Direction::Right));
        run.seek(run.now() - 1);
        QVERIFY(attemptsIn(run).front().trail.deaths.empty());
    }

    void theTrailCanBeHiddenAndGoesWithItsMaze() {
        test::EditorRig rig;
        const Timeline run = runUntilCaught(rig.level());
        const QAction* trail = rig.page.findChild<QAction*>("trail");
        QCoreApplication::processEvents();
        const QImage bare = rig.picture();
        rig.page.context().playtestEnded(run, {});
        QVERIFY(rig.picture() != bare);
        rig.key(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(rig.picture(), bare);

        QVERIFY(rig.page.context().files.open(rig.path));
        QVERIFY(!trail->isEnabled());
        rig.page.context().playtestEnded(run, {});
        rig.stroke({1, 1}, {1, 1});
        QVERIFY(trail->isEnabled());
        rig.document.edit(withLineInserted(rig.level(), MazeLine::Row, {1, 1}).level, {});
        QVERIFY(!trail->isEnabled());
    }

    void theSmallestWindowShowsPlayAndAUsableCanvas() {
        test::EditorRig rig;
        // As in the main window, which sets the least size itself.
        rig.page.setMinimumSize(720, 560);
        rig.page.resize(720, 560);
        QTRY_VERIFY(rig.canvas->width() < 400);
        QTRY_VERIFY(rig.page.minimumSizeHint().width() <= 720);
        QVERIFY(rig.canvas->width() >= 300);
        const auto* play = rig.page.findChild<QWidget*>("playButton");
        QCOMPARE(play->visibleRegion().boundingRect(), play->rect());
    }

    void problemsShowsAParseError() {
        test::EditorRig rig;
        rig.document.type("name: [");
        const auto* error = rig.page.findChild<QLabel*>("parseError");
        QVERIFY(error->isVisible());
        QVERIFY(error->text().contains(rig.document.parseError()->cause));
        QVERIFY(rig.part("problemsPanel").windowTitle().endsWith("YAML error"));
        rig.document.undo();
        QVERIFY(!error->isVisible());
    }
};

MW_TEST_SUITE(EditorPlaytestTest)

} // namespace mw

#include "editor_playtest_test.moc"
