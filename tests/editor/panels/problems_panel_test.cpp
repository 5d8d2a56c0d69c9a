#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QListView>
#include <QPushButton>

namespace mw::test {

class ProblemsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void everyFixShowsItsWholeLabel() {
        const EditorRig rig("maze: |\n  #########\n  #P..A.a.#\n  #.#####.#\n  #...#...#\n  #########\n");
        rig.trigger("goToFixes");
        QTRY_VERIFY(rig.part("fix2").isVisible());
        for (const char* name : {"fix0", "fix1", "fix2"})
            QTRY_VERIFY(rig.part(name).width() >= rig.part(name).sizeHint().width());
    }

    void aNameThatACommentCutIsQuotedInOneStep() {
        const QByteArray text = QByteArray(ladderLevel) + "author: Team #2\n";
        const EditorRig rig(text);
        rig.trigger("goToFixes");
        rig.part<QPushButton>("fix0").click();
        QCOMPARE(rig.level().author, "Team #2");
        QCOMPARE(std::ranges::count(rig.document.problems(), ProblemCode::TextCut, &Problem::code), 0);
        rig.document.undo();
        QCOMPARE(rig.document.text(), text);
    }

    void aBadRuleNamesItsGhostAndField() {
        const EditorRig rig(
            QByteArray(ladderLevel) +
            "format: 2\nghosts:\n  - personality: hunter\n  - {personality: flanker, scatter: crner}\n");
        const QString text = rig.part<QListView>("problemList").model()->index(0, 0).data().toString();
        QVERIFY2(text.startsWith("Ghost 2, scatter: There is no word"), qPrintable(text));
    }
};

MW_TEST_SUITE(ProblemsPanelTest)

} // namespace mw::test

#include "problems_panel_test.moc"
