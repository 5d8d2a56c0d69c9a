#include "editor/document/ghost_preview.h"
#include "editor/document/tile_edits.h"
#include "engine/sim/timeline.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QMenu>
#include <QScreen>
#include <QStatusBar>
#include <QTableView>
#include <QToolButton>

#include <random>

namespace mw {

class PieceEditingTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(name: Hall
ghosts: []
maze: |
  ############
  #..........#
  #..........#
  #..........#
  #..........#
  #..P.......#
  ############
)";
    std::unique_ptr<test::EditorRig> m_rig;

    QString row(int y) const { return QString::fromStdString(mazeRows(m_rig->level().maze)[y]); }
    QString news() const { return m_rig->page.statusBar()->currentMessage(); }
    void keys(const QString& letters) const { QTest::keyClicks(m_rig->canvas, letters); }
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) const { m_rig->stroke(cell, cell, button); }
    void paste(const QString& text, Cell at) const {
        QGuiApplication::clipboard()->setText(text);
        test::EditorRig::key(Qt::Key_V, Qt::ControlModifier);
        click(at);
    }
    void draw(const std::vector<std::string>& rows) const {
        Level level = m_rig->level();
        level.maze = mazeFromRows(rows).value_or(Maze());
        m_rig->document.edit(level, {});
        QCoreApplication::processEvents();
    }
    QImage pictureAt(Cell cell) const {
        const int side = (m_rig->positionOf({1, 0}) - m_rig->positionOf({0, 0})).x();
        return m_rig->picture().copy({m_rig->positionOf(cell) - QPoint(side, side) / 2, QSize(side, side)});
    }
    QImage onScreen() const {
        QCoreApplication::processEvents();
        const QRect box = m_rig->canvas->rect().translated(m_rig->canvas->mapTo(&m_rig->page, QPoint()));
        return m_rig->page.screen()->grabWindow(m_rig->page.winId()).toImage().copy(box);
    }
    QToolButton* paletteButton(const QString& action) const {
        for (QToolButton* button : m_rig->part("palettePanel").findChildren<QToolButton*>())
            if (button->defaultAction() != nullptr && button->defaultAction()->objectName() == action)
                return button;
        return nullptr;
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void theKeyAgainOrAChipChoosesTheVariant() {
        for (int x = 1; const char* pressed : {"a", "a", "c", "c", "v", "vvv"}) {
            keys(pressed);
            click({x++, 1});
        }
        QVERIFY(!paletteButton("variant_c")->isVisible());
        QVERIFY(paletteButton("variant_D")->isVisible());
        QTest::mouseClick(paletteButton("variant_D"), Qt::LeftButton);
        click({7, 1});
        keys("a");
        click({8, 1});
        m_rig->move({4, 1});
        QVERIFY(m_rig->label("pointerPlace").startsWith("Key B"));
        keys("q");
        click({9, 1});
        QCOMPARE(row(1), "#>vabBADvb.#");
    }

    void arrowsFollowAStrokeRoundCorners() {
        keys("a");
        m_rig->press({4, 1});
        m_rig->move({2, 1});
        m_rig->move({2, 2});
        m_rig->release({2, 2});
        keys("l");
        m_rig->stroke({8, 2}, {8, 1});
        QCOMPARE(row(1), "#.v<<...^..#");
        QCOMPARE(row(2), "#.v.....^..#");
    }

    void arrowsTurnWithMirrorsFlipsAndRotation() {
        keys("am");
        m_rig->key(Qt::Key_M, Qt::ShiftModifier);
        click({1, 1});
        keys("a");
        click({2, 1});
        QCOMPARE(row(1), "#>v......v<#");
        QCOMPARE(row(5), "#>^P.....^<#");
        keys("r");
        m_rig->stroke({1, 1}, {2, 2});
        keys("x");
        QCOMPARE(row(1).left(3), "#v<");
        keys("y");
        QCOMPARE(row(2).left(3), "#^<");
        keys("z");
        QCOMPARE(row(1).left(3) + row(2).left(3), "#>.#^.");
        m_rig->key(Qt::Key_Z, Qt::ShiftModifier);
        QCOMPARE(row(2).left(3), "#^<");
    }

    void portalsComeMoveAndGoInPairs() {
        keys("o");
        m_rig->stroke({1, 1}, {4, 1});
        QCOMPARE(m_rig->document.history().count(), 1);
        click({6, 1});
        QVERIFY(m_rig->label("mouseHint").contains("other end of Portal 2"));
        click({8, 1});
        m_rig->stroke({8, 1}, {10, 1});
        QCOMPARE(row(1), "#1..1.2. .2#");
        click({4, 1}, Qt::RightButton);
        keys("1");
        click({6, 1});
        QCOMPARE(row(1), "# .. .#. . #");
        keys("o");
        m_rig->stroke({1, 2}, {1, 3});
        keys("k");
        QCOMPARE(portalEndsIn(m_rig->level().maze), 0);
    }

    void aTenthPairIsRefusedAloud() {
        keys("o");
        for (int x = 1; x <= 10; ++x)
            m_rig->stroke({x, 1}, {x, 2});
        QCOMPARE(row(2), "#123456789.#");
        QVERIFY(m_rig->label("mouseHint").startsWith("All nine"));
        paste("1o1", {2, 4});
        QCOMPARE(row(4), "# o .......#");
        QVERIFY(m_rig->label("mouseHint").contains("portals are left out"));
    }

    void aMirrorNumbersItsPortalsAndLeavesKeysSingle() {
        keys("mo");
        m_rig->stroke({1, 1}, {3, 1});
        m_rig->stroke({5, 1}, {6, 1});
        QCOMPARE(row(1), "#1.1.33.2.2#");
        click({1, 1}, Qt::RightButton);
        QCOMPARE(row(1), "# . .33. . #");
        keys("c");
        m_rig->stroke({4, 2}, {1, 2});
        keys("v");
        m_rig->stroke({9, 2}, {10, 2});
        QCOMPARE(row(2), "#aA......AA#");
    }

    void aPasteRenumbersAndAMoveDoesNot() {
        paste("3a>A3", {3, 1});
        keys("r");
        m_rig->stroke({1, 1}, {5, 1});
        m_rig->key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "3a>A3\n");
        paste("3a>A3", {3, 2});
        keys("r");
        QCOMPARE(row(2), "#1a>A1.....#");
        m_rig->stroke({1, 1}, {5, 1});
        m_rig->stroke({1, 1}, {2, 3});
        QCOMPARE(row(3), "#.3a>A3....#");
        m_rig->stroke({1, 2}, {1, 2});
        m_rig->key(Qt::Key_X, Qt::ControlModifier);
        paste(QGuiApplication::clipboard()->text(), {10, 2});
        QCOMPARE(row(2), "# a>A1....1#");
    }

    void aNewLineLeavesNoGapInALock() {
        keys("vp");
        m_rig->stroke({1, 2}, {2, 2});
        m_rig->key(Qt::Key_I, Qt::ShiftModifier);
        QCOMPARE(row(2), "#AAA........#");
    }

    void hoveringShowsWhatBelongsToAPiece() {
        draw({"###########", "#P.a...1..#", "#########.#", "#..1...A..#", "###########"});
        for (const auto& [piece, linked] :
             {std::pair<Cell, Cell>{{3, 1}, {7, 3}}, {{7, 3}, {3, 1}}, {{7, 1}, {3, 3}}}) {
            m_rig->move({10, 0});
            const QImage plain = pictureAt(linked + Cell{1, 0});
            m_rig->move(piece);
            QVERIFY(pictureAt(linked + Cell{1, 0}) != plain);
        }
        m_rig->move({7, 3});
        m_rig->key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(news().contains("Lock A is there"));
    }

    void trapsAndFloorOutOfReachShowOnTheirTilesOnly() {
        draw({"############", "#a.P.A.>...#", "############"});
        const QImage open = pictureAt({9, 1});
        draw({"############", "#a.P.A.....#", "############"});
        QVERIFY(pictureAt({9, 1}) != open);
        const QImage before = pictureAt({2, 1});
        const QImage behind = pictureAt({8, 1});
        m_rig->key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(pictureAt({2, 1}), before);
        QVERIFY(pictureAt({8, 1}) != behind);
        m_rig->trigger("flip_A");
        QCOMPARE(pictureAt({8, 1}), behind);
        m_rig->trigger("flip_A");
        click({5, 1}, Qt::RightButton);
        QCoreApplication::processEvents();
        const QImage unlocked = pictureAt({8, 1});
        m_rig->key(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(pictureAt({8, 1}), unlocked);
    }

    void routesAndTheTrailGoThroughPortals() {
        draw({"#########", "#..1..P.#", "#.#####.#", "#a..<...#", "#A#####.#", "#..1....#", "#########"});
        Level level = m_rig->level();
        level.playerFacing = Direction::Left;
        Timeline run({*Course::from({level.name, {level}})});
        while (run.now() < 8 * ticksPerSecond)
            run.play({});
        const Trail trail = attemptsIn(run).front().trail;
        QCOMPARE((trail.walked[{3, 1}].sides), Exits().with(Direction::Right));
        QCOMPARE((trail.walked[{3, 5}].sides), Exits().with(Direction::Left));

        level.ghosts = {GhostSpec{.start = Spot::at({7, 3})}};
        const GhostPath inPlay = scatterRoute(Stage(*Board::from(level), 1), 0);
        QVERIFY(std::ranges::count(inPlay.cells, Cell{3, 5}) > 0);
        QVERIFY(previewGhosts(level).routes == std::vector{inPlay});
    }

    void aLowWindowShowsThePaletteAndTheMenuWhole() {
        m_rig->page.setMinimumSize(960, 460);
        m_rig->page.resize(960, 460);
        keys("c");
        for (const char* action : {"ink_wall", "ink_lock", "variant_d", "ghost_wanderer"})
            QTRY_COMPARE(paletteButton(action)->visibleRegion().boundingRect(), paletteButton(action)->rect());
        QVERIFY(m_rig->part<QMenu>("toolsMenu").sizeHint().height() <= 430);
        for (const QMenu* menu : m_rig->part<QMenu>("toolsMenu").findChildren<QMenu*>())
            QVERIFY(menu->sizeHint().height() <= 430);
    }

    void theTabsSetTheNewOptions() {
        auto& table = m_rig->part<QTableView>("levelTable");
        table.setFocus();
        table.setCurrentIndex(table.model()->index(static_cast<int>(Column::TimeLimitSeconds), 0));
        QTest::keyClick(&table, Qt::Key_9);
        QTest::keyClicks(QApplication::focusWidget(), "0");
        m_rig->key(Qt::Key_Return);
        QTRY_VERIFY(m_rig->document.text().contains("time_limit_seconds: 90"));
        m_rig->key(Qt::Key_4, Qt::ControlModifier);
        m_rig->enter("rule_dot_points", "25");
        QVERIFY(m_rig->document.text().contains("dot_points: 25"));
        QVERIFY(m_rig->document.text().contains("format: 2"));
    }

    void anyGesturesRepaintFullyAndMakeNoTriples() {
        std::mt19937 random(12);
        const auto anyCell = [&] { return Cell{static_cast<int>(random() % 12), static_cast<int>(random() % 7)}; };
        const QString choices = "aaoooccvvblprrmxz1";
        m_rig->trigger("outOfReach");
        for (int step = 0; step < 50; ++step) {
            keys(choices.mid(static_cast<int>(random() % choices.size()), 1));
            QCoreApplication::processEvents();
            const Cell from = anyCell();
            m_rig->stroke(from, step % 3 == 0 ? from : anyCell());
            for (int number = 1; number <= portalNumbers; ++number)
                QVERIFY(countOf(m_rig->level().maze, portalTile(number)) <= 2);
            QVERIFY(QTest::qWaitFor([&] { return m_rig->part<GhostForecaster>().isCurrent(); }));
            const QImage patched = onScreen();
            m_rig->canvas->update();
            QVERIFY2(patched == onScreen(), qPrintable(QString::number(step)));
        }
        m_rig->undoAll();
        QCOMPARE(m_rig->document.text(), m_original);
    }
};

MW_TEST_SUITE(PieceEditingTest)

} // namespace mw

#include "piece_editing_test.moc"
