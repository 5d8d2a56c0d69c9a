#include "engine/level/table.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QTableView>

namespace mw {

class TablePanelTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(maze: |
  #######
  #..P..#
  #.###.#
  #.....#
  #######
table:
  - {round: 3, ghost_speed: 60, waves: [4, 0, 2.5]} # A comment to keep
)";
    std::unique_ptr<test::EditorRig> m_rig;

    QTableView& table() { return m_rig->part<QTableView>("levelTable"); }
    Values valuesOf(Column column, TableRound round) { return valuesInRound(m_rig->level(), column, round); }

    void pick(Column column, int place) {
        table().setFocus();
        table().setCurrentIndex(table().model()->index(static_cast<int>(column), place));
    }

    static void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        test::EditorRig::key(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
        m_rig->trigger("show_tablePanel");
    }

    void cleanup() { m_rig.reset(); }

    void labelsArePlainAndTooltipsGiveTheArcadesTerm() {
        const auto heading = [&](int role) {
            return table().model()->headerData(static_cast<int>(Column::ElroySpeed), Qt::Vertical, role).toString();
        };
        QVERIFY(!heading(Qt::DisplayRole).contains("Elroy"));
        QVERIFY(heading(Qt::ToolTipRole).contains("Elroy"));
    }

    void detailsAreFoldedUntilACellOfThemIsWanted() {
        const auto isHidden = [&](Column column) { return table().isRowHidden(static_cast<int>(column)); };
        QVERIFY(!isHidden(Column::GhostSpeed) && isHidden(Column::ElroyDots));
        QCOMPARE(table().model()->index(static_cast<int>(Column::TimeLimitSeconds), 0).data().toString(), "no limit");
        pick(Column::ElroyDots, 0);
        QVERIFY(!isHidden(Column::ElroyDots));
        m_rig->part<QAbstractButton>("moreRows").click();
        QVERIFY(isHidden(Column::ElroyDots) && !table().selectionModel()->hasSelection());
    }

    void copiesARangeAsTabSeparatedText() {
        pick(Column::PlayerFrightSpeed, 0);
        m_rig->key(Qt::Key_Right, Qt::ShiftModifier);
        m_rig->key(Qt::Key_Down, Qt::ShiftModifier);
        m_rig->key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "90\t95\n75\t60\n");
    }

    void pastingACopyOfEverythingChangesNothing() {
        pick(Column::PlayerSpeed, 0);
        m_rig->key(Qt::Key_A, Qt::ControlModifier);
        m_rig->key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text().count('\n'), std::ssize(columnFields()));
        m_rig->key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!static_cast<QLabel&>(m_rig->part("tableNote")).text().contains("Nothing was pasted"));
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void aPasteIsOneStepAndAddsRounds() {
        pick(Column::PlayerFrightSpeed, 0);
        paste("50%\t\"55\"\t58\r\n40\t\t44\r\n");
        QCOMPARE(roundsOf(m_rig->level().table), (std::vector<TableRound>{1, 3, 4}));
        QCOMPARE(valuesOf(Column::PlayerFrightSpeed, 3), Values{55});
        QCOMPARE(valuesOf(Column::GhostSpeed, 3), Values{40});
        QCOMPARE(valuesOf(Column::GhostSpeed, 4), Values{44});
        QVERIFY(m_rig->document.text().contains("# A comment to keep"));
        m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_rig->document.text(), m_original);
    }

    void oneValueFillsTheSelection() {
        pick(Column::PlayerSpeed, 0);
        m_rig->key(Qt::Key_Down, Qt::ShiftModifier);
        paste("33");
        QCOMPARE(valuesOf(Column::PlayerSpeed, 1), Values{33});
        QCOMPARE(valuesOf(Column::PlayerFrightSpeed, 1), Values{33});
    }

    void aBadPasteSaysWhereAndChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("word") << "50\t50\n50\tfast" << "Round 3: Player in fright";
        QTest::newRow("range") << "50\t251" << "Round 3: Player speed";
        QTest::newRow("tall") << QString("5\n").repeated(16) << "from Player speed down there is room for 15";
        QTest::newRow("wide") << QString("5\t").repeated(300) << "at most 256 rounds";
    }

    void aBadPasteSaysWhereAndChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        pick(Column::PlayerSpeed, 0);
        paste(text);
        const QString note = static_cast<QLabel&>(m_rig->part("tableNote")).text();
        QVERIFY2(note.contains(place), qPrintable(note));
        QCOMPARE(m_rig->document.history().count(), 0);
    }

    void theChartsShowTheChosenRound() {
        pick(Column::PlayerSpeed, 1);
        QCOMPARE(m_rig->part("roundPlot").accessibleDescription(), "Round 3: Player 90 %, Ghost 60 %, Fright 4 s");
        QCOMPARE(m_rig->part("waveTimeline").accessibleDescription(),
                 "Round 3: scatter 4 s, scatter 2.5 s, chase for ever");
        QTest::keyClick(&m_rig->part("roundPlot"), Qt::Key_Left);
        QVERIFY(m_rig->part("waveTimeline").accessibleDescription().startsWith("Round 2: scatter 7 s, chase 20 s"));
    }

    void theChartsMoveBesideAWideGrid() {
        QVERIFY(m_rig->part("roundPlot").y() > table().geometry().bottom());
        m_rig->page.resizeDocks({m_rig->page.findChild<QDockWidget*>("tablePanel")}, {800}, Qt::Horizontal);
        QTRY_VERIFY(m_rig->part("roundPlot").x() > table().geometry().right());
    }

    void behindAnotherTabItWaitsAndThenCatchesUp() {
        m_rig->key(Qt::Key_1, Qt::ControlModifier);
        Level level = m_rig->level();
        addRound(level.table, 9);
        m_rig->document.edit(level, "Add Round");
        QCOMPARE(table().model()->columnCount(), 2);
        m_rig->key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(table().model()->columnCount(), 3);
        QVERIFY(table().hasFocus());
    }

    void enterOpensTheFirstCellIfNoneIsChosen() {
        table().setFocus();
        table().setCurrentIndex({});
        test::EditorRig::key(Qt::Key_Return);
        QVERIFY(table().indexWidget(table().model()->index(0, 0)) != nullptr);
    }
};

MW_TEST_SUITE(TablePanelTest)

} // namespace mw

#include "table_panel_test.moc"
