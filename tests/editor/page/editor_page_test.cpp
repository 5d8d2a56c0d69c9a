#include "engine/level/move_graph.h"
#include "engine/level/validate.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QListView>
#include <QSpinBox>
#include <QTableView>

namespace mw {

class EditorPageTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = "# A comment to keep\n" + QByteArray(test::ladderLevel);
    std::unique_ptr<test::EditorRig> m_rig;

    QTableView& focusTable(Column column) {
        auto& table = m_rig->part<QTableView>("levelTable");
        table.setFocus();
        table.setCurrentIndex(table.model()->index(static_cast<int>(column), 0));
        return table;
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void oneFastMoveIsAnUnbrokenLineAndOneStep() {
        m_rig->key(Qt::Key_8);
        m_rig->stroke({1, 1}, {20, 9});
        const Maze& maze = m_rig->level().maze;
        QCOMPARE(countOf(maze, Tile::Gate), 19 + 8 + 1);
        QCOMPARE(regionsOf(maze, cellsOf(maze, Tile::Gate)).size(), 1U);
        QCOMPARE(m_rig->page.title(), "level.yaml*");
        m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_rig->document.text(), m_original);
        QCOMPARE(m_rig->page.title(), "level.yaml");
    }

    void undoInMidStrokeEndsIt() {
        m_rig->press({1, 1});
        m_rig->move({5, 1});
        m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        m_rig->move({9, 1});
        m_rig->release({9, 1});
        QCOMPARE(m_rig->tile({2, 1}), Tile::Dot);
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void nothingIsPaintedAfterAPanOrALossOfFocus() {
        m_rig->press({1, 1});
        m_rig->press({1, 1}, Qt::MiddleButton);
        m_rig->release({1, 1}, Qt::MiddleButton);
        m_rig->move({5, 1});
        m_rig->release({5, 1});
        m_rig->press({1, 4});
        m_rig->canvas->clearFocus();
        m_rig->move({5, 4});
        QCOMPARE(m_rig->tile({1, 4}), Tile::Wall);
        QCOMPARE(m_rig->tile({2, 1}), Tile::Dot);
        QCOMPARE(m_rig->tile({2, 4}), Tile::Dot);
    }

    void theRightButtonErasesAndTheKeyboardPaints() {
        m_rig->stroke({3, 2}, {3, 3}, Qt::RightButton);
        QCOMPARE(m_rig->tile({3, 2}), Tile::Floor);
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_Up, Qt::Key_Return})
            m_rig->key(key);
        QCOMPARE(m_rig->tile({3, 2}), Tile::Energizer);
    }

    void theStartMovesWithoutATrail() {
        m_rig->key(Qt::Key_S);
        m_rig->stroke({2, 1}, {6, 1});
        QVERIFY(cellsOf(m_rig->level().maze, Tile::Start) == std::vector<Cell>({{6, 1}}));
        QCOMPARE(m_rig->tile({2, 1}), Tile::Dot);
        QTest::mouseClick(m_rig->canvas, Qt::LeftButton, Qt::ControlModifier, m_rig->positionOf({8, 1}) + QPoint(4, 0));
        QVERIFY(spotsOf(m_rig->level().maze, Tile::Start) == std::vector<Spot>({{17, 2}}));
    }

    void ghostsAreAddedDraggedAndRemoved() {
        const std::vector<GhostSpec>& ghosts = m_rig->document.placedGhosts();
        m_rig->trigger("ghost_flanker");
        m_rig->stroke({2, 1}, {2, 1});
        m_rig->stroke({2, 1}, {7, 1});
        QCOMPARE(ghosts.size(), 5U);
        QCOMPARE(ghosts.back().personality, Personality::Flanker);
        QVERIFY(ghosts.back().start == Spot::at({7, 1}));
        m_rig->stroke({7, 1}, {7, 1}, Qt::RightButton);
        QCOMPARE(ghosts.size(), 4U);
    }

    void aCellBeingTypedInIsPlayedAndCanBeReset() {
        Values played;
        connect(&m_rig->page.context(), &EditorContext::playtestRequested, this,
                [&](const Level& level, TableRound round) {
                    played = {round, valuesInRound(level, Column::GhostSpeed, round).front()};
                });
        m_rig->part<QSpinBox>("roundChooser").setValue(3);
        QTableView& table = focusTable(Column::GhostSpeed);
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_2, Qt::Key_F5})
            m_rig->key(key);
        QCOMPARE(played, Values({3, 62}));
        QVERIFY(m_rig->document.text().startsWith("# A comment to keep"));
        m_rig->key(Qt::Key_Delete);
        QCOMPARE(table.currentIndex().data().toString(), "75 %");
    }

    void openingACellOrTypingNonsenseChangesNothing() {
        focusTable(Column::GhostSpeed);
        m_rig->key(Qt::Key_Return);
        m_rig->document.commitDraft();
        for (const Qt::Key key : {Qt::Key_0, Qt::Key_Return})
            m_rig->key(key);
        QTRY_VERIFY(m_rig->label("tableNote").contains("not “0”"));
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void theListLeadsToAProblemOutOfSight() {
        m_rig->key(Qt::Key_2);
        m_rig->stroke({18, 7}, {18, 7});
        for (int step = 0; step < 6; ++step)
            m_rig->trigger("zoomIn");
        QVERIFY(!m_rig->canvas->rect().contains(m_rig->positionOf({18, 7})));
        auto* list = m_rig->page.findChild<QListView*>("problemList");
        list->setCurrentIndex(list->model()->index(0, 0));
        QVERIFY(m_rig->canvas->rect().contains(m_rig->positionOf({18, 7})));
    }

    void listsWithNoCurrentRowTakeKeys() {
        const auto views = m_rig->page.findChildren<QAbstractItemView*>();
        QVERIFY(views.contains(&m_rig->part<QListView>("problemList")));
        for (QAbstractItemView* view : views) {
            view->setCurrentIndex({});
            QTest::keyClick(view, Qt::Key_C, Qt::ControlModifier);
            QVERIFY(!view->model()->data({}).isValid());
            QVERIFY(!view->model()->setData({}, "1"));
        }
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void aLevelWithErrorsPlaysOnlyOnceFixed() {
        int plays = 0;
        connect(&m_rig->page.context(), &EditorContext::playtestRequested, this, [&] { ++plays; });
        m_rig->key(Qt::Key_2);
        m_rig->stroke({18, 7}, {18, 7});
        m_rig->answer(QMessageBox::ActionRole);
        m_rig->trigger("playtest");
        QCOMPARE(plays, 0);
        m_rig->answer(QMessageBox::AcceptRole);
        m_rig->trigger("playtest");
        QCOMPARE(plays, 1);
        QVERIFY(!hasErrors(m_rig->document.problems()));
        m_rig->trigger("undo");
        QCOMPARE(m_rig->tile({18, 7}), Tile::Dot);
    }

    void closingOffersToSave() {
        m_rig->stroke({1, 1}, {1, 1});
        m_rig->answer(QMessageBox::RejectRole);
        QVERIFY(!m_rig->page.confirmClose());
        QCOMPARE(*readFile(m_rig->path), m_original);
        m_rig->answer(QMessageBox::AcceptRole);
        QVERIFY(m_rig->page.confirmClose());
        QCOMPARE(*readFile(m_rig->path), QByteArray(m_original).replace(m_original.indexOf("#...") + 1, 1, "#"));
    }

    void aFailedSaveIsShownAndLeavesItModified() {
        m_rig->stroke({1, 1}, {1, 1});
        QVERIFY(m_rig->folder.remove());
        m_rig->answer(QMessageBox::AcceptRole);
        m_rig->trigger("save");
        QVERIFY(m_rig->message.contains("level.yaml"));
        QVERIFY(m_rig->file.isModified());
    }

    void aBadFileLeavesTheDocumentAlone() {
        const QString bad = m_rig->folder.filePath("bad.yaml");
        QVERIFY(!saveFile(bad, "name: Base\nnotes: Caf\xE9\n"));
        m_rig->answer(QMessageBox::AcceptRole);
        QVERIFY(!m_rig->page.context().files.open(bad));
        QVERIFY(m_rig->message.contains("bad.yaml, line 2"));
        QCOMPARE(m_rig->document.text(), m_original);
        QCOMPARE(m_rig->file.path(), m_rig->path);
    }
};

MW_TEST_SUITE(EditorPageTest)

} // namespace mw

#include "editor_page_test.moc"
