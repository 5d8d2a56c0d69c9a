#include "editor/document/ghost_preview.h"
#include "engine/level/placement.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QScreen>
#include <QStatusBar>

#include <random>

namespace mw {

class ToolsTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(name: Yard
maze: |
  ############
  #o.........#
  #.###--###.#
  #.##HHHH##.#
  #.########.#
  #..P.......#
  ############
)";
    std::unique_ptr<test::EditorRig> m_rig;

    QString row(int y) const { return QString::fromStdString(mazeRows(m_rig->level().maze)[y]); }
    void keys(const QString& letters) const { QTest::keyClicks(m_rig->canvas, letters); }
    void control(Qt::Key key) const { m_rig->key(key, Qt::ControlModifier); }
    void click(Cell cell, Qt::KeyboardModifiers with = {}) const {
        QTest::mouseClick(m_rig->canvas, Qt::LeftButton, with, m_rig->positionOf(cell));
    }
    void dragByKeys(Qt::Key arrow, int steps) const {
        QTest::keyPress(m_rig->canvas, Qt::Key_Return);
        for (; steps > 0; --steps)
            m_rig->key(arrow);
        QTest::keyRelease(m_rig->canvas, Qt::Key_Return);
    }
    QImage onScreen() const {
        QCoreApplication::processEvents();
        const QRect box = m_rig->canvas->rect().translated(m_rig->canvas->mapTo(&m_rig->page, QPoint()));
        return m_rig->page.screen()->grabWindow(m_rig->page.winId()).toImage().copy(box);
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void bucketFillsOnePatchAndKeepsItsTool() {
        keys("f9");
        click({5, 3});
        QCOMPARE(row(3), "#.##~~~~##.#");
        QCOMPARE(countOf(m_rig->level().maze, Tile::Void), 4);
    }

    void shapesLeaveNoTrail() {
        keys("p8");
        m_rig->press({4, 3});
        m_rig->move({30, 30});
        m_rig->move({2, 2});
        m_rig->release({2, 2});
        QCOMPARE(countOf(m_rig->level().maze, Tile::Gate), 6);
        keys("l9");
        m_rig->press({6, 1});
        m_rig->move({6, 5});
        m_rig->move({9, 1});
        m_rig->release({9, 1});
        QCOMPARE(countOf(m_rig->level().maze, Tile::Void), 4);
        QCOMPARE(m_rig->document.history().count(), 2);
    }

    void altPicksAndShiftDrawsALine() {
        click({1, 1}, Qt::AltModifier);
        QCOMPARE(m_rig->document.text(), m_original);
        click({4, 1});
        click({8, 1}, Qt::ShiftModifier);
        QCOMPARE(row(1), "#o..ooooo..#");
    }

    void mirrorsSpareTheStartAndCenterIt() {
        keys("m");
        m_rig->key(Qt::Key_M, Qt::ShiftModifier);
        click({3, 1});
        QCOMPARE(row(1), "#o.#....#..#");
        QCOMPARE(row(5), "#..P....#..#");
        keys("s");
        click({5, 5});
        QCOMPARE(row(5), "#.. .PP.#..#");
        keys("5");
        click({0, 1});
        QCOMPARE(countOf(m_rig->level().maze, Tile::Tunnel), 4);
    }

    void aMovedSelectionGivesBackWhatItCovered() {
        keys("r");
        m_rig->stroke({1, 1}, {2, 1});
        m_rig->stroke({1, 1}, {4, 3});
        QCOMPARE(row(3), "#.##o.HH##.#");
        m_rig->stroke({4, 3}, {6, 1});
        keys("x");
        QCOMPARE(row(3), "#.##HHHH##.#");
        QCOMPARE(row(1), "#  ....o...#");
    }

    void fourTurnsChangeNothing() {
        keys("r");
        m_rig->stroke({4, 2}, {7, 3});
        keys("z");
        QCOMPARE(row(2), "#.###H-###.#");
        keys("zzzyy");
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void theClipboardHoldsMazeText() {
        keys("r");
        m_rig->stroke({2, 4}, {4, 5});
        control(Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "###\n.P.\n");
        control(Qt::Key_X);
        QCOMPARE(row(5), "#.   ......#");
        control(Qt::Key_Z);
        QGuiApplication::clipboard()->setText("\r\n  =P_\r\n  #o#\r\n");
        control(Qt::Key_V);
        click({7, 1});
        QCOMPARE(row(0), "######=  ###");
        QCOMPARE(row(1), "#o....#o#..#");
    }

    void otherTextIsRefusedWithItsPlace() {
        QGuiApplication::clipboard()->setText("###\n#?#");
        control(Qt::Key_V);
        QVERIFY(m_rig->page.statusBar()->currentMessage().contains("line 2, column 2"));
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void cornersOutsideAreInSightAndMoveByMouseAndKeys() {
        for (const GhostSpec& ghost : placeGhosts(m_rig->level()))
            QVERIFY(m_rig->canvas->rect().contains(m_rig->positionOf(*ghost.corner)));
        m_rig->stroke({9, -3}, {6, -1});
        QVERIFY(m_rig->level().ghosts->front().corner == (Cell{6, -1}));
        keys("g");
        dragByKeys(Qt::Key_Up, 20);
        QVERIFY(m_rig->level().ghosts->front().corner == (Cell{6, -21}));
        QVERIFY(m_rig->canvas->rect().contains(m_rig->positionOf({6, -21})));
        m_rig->key(Qt::Key_Delete);
        QVERIFY(!m_rig->level().ghosts->front().corner);
    }

    void keysAloneSelectAndMove() {
        m_rig->move({1, 1});
        keys("r");
        dragByKeys(Qt::Key_Right, 1);
        dragByKeys(Qt::Key_Right, 3);
        QCOMPARE(row(1), "#  .o......#");
        m_rig->key(Qt::Key_Delete);
        QCOMPARE(row(1), "#  .  .....#");
    }

    void anyGesturesRepaintFullyAndUndoToTheOriginal() {
        std::mt19937 random(4);
        const auto anyCell = [&] {
            return Cell{static_cast<int>(random() % 14) - 1, static_cast<int>(random() % 9) - 1};
        };
        const QString choices = "bbeflprrrgm1234567890suxyz";
        for (int step = 0; step < 60; ++step) {
            keys(choices.mid(static_cast<int>(random() % choices.size()), 1));
            QCoreApplication::processEvents();
            const Cell from = anyCell();
            m_rig->stroke(from, step % 2 == 0 ? from : anyCell());
            QVERIFY(QTest::qWaitFor([&] { return m_rig->part<GhostForecaster>().isCurrent(); }));
            const QImage patched = onScreen();
            m_rig->canvas->update();
            QVERIFY(!patched.isNull());
            QVERIFY2(patched == onScreen(), qPrintable(QString::number(step)));
        }
        m_rig->undoAll();
        QCOMPARE(m_rig->document.text(), m_original);
    }
};

MW_TEST_SUITE(ToolsTest)

} // namespace mw

#include "tools_test.moc"
