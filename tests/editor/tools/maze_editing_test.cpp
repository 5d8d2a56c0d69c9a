#include "engine/level/generator/generator.h"
#include "engine/level/validate.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace mw {

class MazeEditingTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = QByteArray(test::ladderLevel) + R"(# A comment to keep
ghosts:
  - {personality: hunter, start: [20, 1]} # on the right
)";
    std::unique_ptr<test::EditorRig> m_rig;

    const Maze& maze() const { return m_rig->level().maze; }

    void resizeTo(int width, int height, const char* anchor) {
        test::inNextDialog([=](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("width")->setValue(width);
            dialog.findChild<QSpinBox*>("height")->setValue(height);
            dialog.findChild<QAbstractButton*>(anchor)->click();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        m_rig->trigger("resize");
        QVERIFY(m_rig->activate());
        m_rig->canvas->setFocus();
    }

    void sealADot() {
        m_rig->key(Qt::Key_2);
        m_rig->stroke({18, 7}, {18, 7});
    }

    void undoAllAndSave() {
        m_rig->undoAll();
        QVERIFY(QFile::remove(m_rig->path));
        m_rig->trigger("save");
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void aChosenFillingIsRatedAndIsOneStep() {
        m_rig->document.edit(blankLevel(21, 21, Tile::Floor), "Empty");
        const Level room = m_rig->level();
        test::inNextDialog([](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            QTRY_VERIFY_WITH_TIMEOUT(list->count() == 6 && list->item(0)->text().contains('%'), 60'000);
            list->setCurrentRow(2);
            QTest::keyClick(list, Qt::Key_Return);
        });
        m_rig->trigger("finish");
        QVERIFY(countOf(maze(), Tile::House) > 0 && Board::from(m_rig->level()));
        m_rig->trigger("undo");
        QVERIFY(m_rig->level() == room);
    }

    void aSelectionMovedInACarvedMazeLeavesNoHole() {
        Level carved = blankLevel(20, 12, Tile::Wall);
        fillBox(carved.maze, {1, 3}, {6, 3}, Tile::Dot);
        m_rig->document.edit(carved, "Carve");
        m_rig->key(Qt::Key_R);
        m_rig->stroke({2, 2}, {5, 4});
        m_rig->stroke({2, 2}, {13, 2});
        QCOMPARE(mazeRows(maze())[2], "####################");
        QCOMPARE(mazeRows(maze())[3], "#.####.######....###");
    }

    void aSelectionThatCorridorsSurroundLeavesNoHole() {
        m_rig->document.edit(generateLevel(3), "Generate");
        m_rig->key(Qt::Key_R);
        m_rig->stroke({2, 18}, {12, 29});
        m_rig->stroke({2, 18}, {15, 18});
        for (int y = 18; y <= 29; ++y)
            QCOMPARE(mazeRows(maze())[y].substr(2, 11), "###########");
    }

    void aFixIsPreviewedOnHoverAndIsOneStep() {
        sealADot();
        const QByteArray broken = m_rig->document.text();
        auto* toVoid = m_rig->page.findChild<QPushButton*>("fix1");
        QTRY_VERIFY(toVoid->isVisible());
        const QImage plain = m_rig->picture();
        QEnterEvent enter({}, {}, {});
        QApplication::sendEvent(toVoid, &enter);
        QVERIFY(m_rig->picture() != plain);
        QCOMPARE(m_rig->document.text(), broken);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(toVoid, &leave);
        QCOMPARE(m_rig->picture(), plain);
        QTest::mouseClick(toVoid, Qt::LeftButton);
        QCOMPARE(m_rig->tile({18, 7}), Tile::Void);
        m_rig->trigger("undo");
        QCOMPARE(m_rig->document.text(), broken);
    }

    void theKeyboardReachesAFix() {
        sealADot();
        m_rig->key(Qt::Key_F8);
        m_rig->key(Qt::Key_Return);
        QCOMPARE(m_rig->tile({18, 7}), Tile::Dot);
        QVERIFY(!hasErrors(m_rig->document.problems()));
        QCOMPARE(QApplication::focusWidget()->objectName(), "problemList");
    }

    void aKeyOfANewerFormatHasAFixThatSetsIt() {
        const QByteArray text =
            "format: 1\nmaze: |\n  #####\n  #P..#\n  #.#.#\n  #...#\n  #####\nrules: {dot_points: 5}\n";
        m_rig->document.replace(text);
        auto* list = m_rig->page.findChild<QListView*>("problemList");
        list->setCurrentIndex(list->model()->index(list->model()->rowCount() - 1, 0));
        m_rig->key(Qt::Key_F8);
        m_rig->key(Qt::Key_Return);
        QCOMPARE(m_rig->document.text(), QByteArray(text).replace("format: 1", "format: 2"));
        QCOMPARE(m_rig->document.level().rules.overrides.at(Option::DotPoints), 5);
    }

    void noFixIsWorkedOutInMidStroke() {
        m_rig->key(Qt::Key_2);
        m_rig->press({18, 7});
        auto* list = m_rig->page.findChild<QListView*>("problemList");
        list->setCurrentIndex(list->model()->index(0, 0));
        auto* fix = m_rig->page.findChild<QPushButton*>("fix0");
        QVERIFY(!fix->isVisible());
        m_rig->release({18, 7});
        QTRY_VERIFY(fix->isVisible());
    }

    void linesGoInAtTheCursorOrAreAimed() {
        m_rig->move({3, 2});
        m_rig->key(Qt::Key_I);
        QCOMPARE(m_rig->tile({10, 10}), Tile::Start);
        m_rig->move({-1, 2});
        m_rig->trigger("deleteColumn");
        QCOMPARE(maze().width(), 22);
        m_rig->stroke({3, 1}, {5, 1});
        QCOMPARE(maze().width(), 21);
        QVERIFY(m_rig->document.placedGhosts().front().start == Spot::at({19, 1}));
        QCOMPARE(m_rig->document.history().count(), 2);
    }

    void theHouseIsShownBeforeItIsStamped() {
        m_rig->move({5, 4});
        const QImage plain = m_rig->picture();
        m_rig->key(Qt::Key_H);
        QVERIFY(m_rig->picture() != plain);
        m_rig->key(Qt::Key_Escape);
        QCOMPARE(m_rig->picture(), plain);
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_Right, Qt::Key_Return})
            m_rig->key(key);
        QCOMPARE(m_rig->tile({6, 4}), Tile::House);
        QVERIFY(!hasErrors(m_rig->document.problems()));
        QCOMPARE(m_rig->document.history().count(), 1);
    }

    void dotsAreClearedAndFilled() {
        m_rig->trigger("clearDots");
        QCOMPARE(edibleCount(maze()), 0);
        m_rig->trigger("fillDots");
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void afterAResizeUndoTakesOnlyTheStroke() {
        resizeTo(25, 13, "anchor8");
        QCOMPARE(m_rig->tile({13, 11}), Tile::Start);
        const QByteArray grown = m_rig->document.text();
        m_rig->stroke({5, 3}, {9, 3});
        QVERIFY(m_rig->document.text() != grown);
        m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_rig->document.text(), grown);
    }

    void mixedEditsAllUndoneSaveTheOriginalBytes() {
        m_rig->key(Qt::Key_S);
        m_rig->stroke({2, 1}, {2, 1});
        resizeTo(18, 11, "anchor0");
        QVERIFY(m_rig->document.placedGhosts().front().start != Spot::at({20, 1}));
        auto* table = m_rig->page.findChild<QTableView*>("levelTable");
        table->setFocus();
        table->setCurrentIndex(table->model()->index(static_cast<int>(Column::GhostSpeed), 0));
        for (const Qt::Key key : {Qt::Key_6, Qt::Key_2, Qt::Key_Return})
            m_rig->key(key);
        QTRY_COMPARE(m_rig->document.history().count(), 3);
        undoAllAndSave();
        QCOMPARE(*readFile(m_rig->path), m_original);
    }

    void aFileThatPartlyLoadsIsNeverRewritten() {
        const QString other = m_rig->folder.filePath("other.yaml");
        const QByteArray halfGood = m_original + "table:\n  - {round: 1, ghost_speed: fast}\n";
        QVERIFY(!saveFile(other, halfGood));
        QVERIFY(m_rig->page.context().files.open(other));
        QVERIFY(m_rig->document.parseError());
        m_rig->stroke({1, 1}, {1, 1});
        m_rig->trigger("save");
        QCOMPARE(m_rig->document.text(), halfGood);
        QCOMPARE(*readFile(other), halfGood);
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        m_rig->stroke({1, 1}, {1, 1});
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit full{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        m_rig->answer(QMessageBox::AcceptRole);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &full), 0);
        m_rig->trigger("save");
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        std::signal(SIGXFSZ, handler);
        QVERIFY(m_rig->message.contains("level.yaml"));
        QVERIFY(m_rig->file.isModified());
        QCOMPARE(*readFile(m_rig->path), m_original);
#else
        QSKIP("A full disk is imitated with a POSIX limit.");
#endif
    }
};

MW_TEST_SUITE(MazeEditingTest)

} // namespace mw

#include "maze_editing_test.moc"
