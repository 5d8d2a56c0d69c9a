#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace mw {

/// What a designer wrote about a ghost or a round goes where it goes.
class WholeEntriesTest : public QObject {
    Q_OBJECT

    const QByteArray m_head = QByteArray(test::ladderLevel) + "ghosts:\n";
    const QByteArray m_first = "  # Quick\n  - {personality: hunter, nickname: Cinder} # Red\n";
    const QByteArray m_twin = "  - personality: hunter\n    nickname: Soot\n    # Slow\n";

private slots:
    void theListMovesAndRemovesTheChosenTwin() {
        test::EditorRig rig(m_head + m_first + m_twin);
        QVERIFY(rig.isReady);
        rig.trigger("show_ghostsPanel");
        auto& list = rig.part<QListWidget>("ghostList");
        list.setCurrentRow(0);
        rig.trigger("laterGhost");
        QCOMPARE(rig.document.text(), m_head + m_twin + m_first);
        QCOMPARE(list.currentRow(), 1);
        list.setCurrentRow(0);
        rig.trigger("removeGhost");
        QCOMPARE(rig.document.text(), m_head + m_first);
        rig.undoAll();
        QCOMPARE(rig.document.text(), m_head + m_first + m_twin);
    }

    void theToolRemovesTheTwinUnderThePointer() {
        test::EditorRig rig(m_head + m_first + m_twin);
        QVERIFY(rig.isReady);
        rig.trigger("ghost_flanker");
        const Cell first = rig.document.placedGhosts().front().start->cell();
        rig.stroke(first, {1, 1}, Qt::RightButton);
        QCOMPARE(rig.document.text(), m_head + m_twin);
    }

    void theFixThatRemovesAGhostTakesItsComments() {
        test::EditorRig rig(m_head + "  # Lost\n  - {personality: hunter, start: [0, 0]}\n" + m_twin);
        QVERIFY(rig.isReady);
        rig.trigger("goToFixes");
        for (QPushButton* fix : rig.part("fixBar").findChildren<QPushButton*>())
            if (fix->isVisible() && fix->text().startsWith("Remove"))
                fix->click();
        QCOMPARE(rig.document.text(), m_head + m_twin);
    }

    void aRoundTakesItsCommentsWithIt() {
        const QByteArray rest = QByteArray(test::ladderLevel) + "table:\n  - {round: 1, ghost_speed: 60}\n";
        test::EditorRig rig(rest + "  # Harder\n  - {round: 2, ghost_speed: 90} # Too hard?\n");
        QVERIFY(rig.isReady);
        rig.trigger("show_tablePanel");
        auto& view = *rig.part("tablePanel").findChild<QTableView*>();
        view.setCurrentIndex(view.model()->index(0, 1));
        rig.trigger("removeRound");
        QCOMPARE(rig.document.text(), rest);
    }
};

MW_TEST_SUITE(WholeEntriesTest)

} // namespace mw

#include "whole_entries_test.moc"
