#include "engine/level/placement.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

namespace mw {

class InspectorTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(name: Ring # A comment to keep
maze: |
  #######
  #..P..#
  #.###.#
  #.....#
  #######
ghosts:
  - {personality: hunter, start: [1, 3]}
  - {personality: wanderer, start: [5, 3]}
)";
    std::unique_ptr<test::EditorRig> m_rig;

    void chooseNext(const char* chooser) {
        m_rig->part(chooser).setFocus();
        m_rig->key(Qt::Key_Down);
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void editsTheLevelAndUndoesToTheSameBytes() {
        m_rig->enter("levelName", "<b>007</b>");
        m_rig->type("levelAuthor", "true");
        m_rig->type("levelNotes", "one\rtwo");
        chooseNext("playerFacing");
        m_rig->enter("color_wall", "3366FF");
        QCOMPARE(m_rig->level().name, "<b>007</b>");
        QCOMPARE(m_rig->level().author, "true");
        QCOMPARE(m_rig->level().notes, "one\ntwo");
        QCOMPARE(m_rig->level().playerFacing, Direction::Down);
        QCOMPARE(m_rig->level().colors.at(ColorRole::Wall), Rgb{0x3366ff});
        m_rig->part<QAbstractButton>("color_wallReset").click();
        QVERIFY(m_rig->level().colors.empty());
        for (int step = 0; step < 6; ++step)
            m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_rig->document.text(), m_original);
        QCOMPARE(m_rig->part<QLineEdit>("levelName").text(), "Ring");
    }

    void savingTakesInHalfTypedFields() {
        for (const auto& [field, text] :
             {std::pair("levelName", "Half"), {"levelNotes", "Unfinished"}, {"ghostCorner", "-3, 77"}}) {
            m_rig->type(field, text);
            m_rig->key(Qt::Key_S, Qt::ControlModifier);
            QVERIFY2(m_rig->document.text().contains(text), field);
            QVERIFY(!m_rig->file.isModified());
        }
    }

    void editsAndReordersAGhost() {
        chooseNext("ghostPersonality");
        chooseNext("ghostFacing");
        m_rig->enter("ghostStart", "2.5, 3");
        m_rig->enter("ghostCorner", "-2 9");
        m_rig->enter("ghostColor", "#00ff80");
        m_rig->trigger("laterGhost");
        const GhostSpec edited{Personality::Ambusher, Spot{5, 6}, Direction::Down, Cell{-2, 9}, Rgb{0x00ff80}};
        QCOMPARE(ghostSpecs(m_rig->level())[1], edited);
        m_rig->enter("ghostCorner", "");
        QVERIFY(!ghostSpecs(m_rig->level())[1].corner);
    }

    void halfTypedTextGoesToTheGhostItWasTypedFor() {
        m_rig->type("ghostCorner", "8, 8");
        auto& list = m_rig->part<QListWidget>("ghostList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        QCOMPARE(list.currentRow(), 1);
        QCOMPARE(ghostSpecs(m_rig->level())[0].corner, std::optional(Cell{8, 8}));
        QVERIFY(!ghostSpecs(m_rig->level())[1].corner);
    }

    void badInputIsExplainedAndChangesNothing() {
        for (const auto& [field, text] : {std::pair("ghostStart", "0, 0"),
                                          {"ghostStart", "here"},
                                          {"ghostCorner", "999, 0"},
                                          {"ghostCorner", "1.5, 0"},
                                          {"ghostColor", "#12"}}) {
            m_rig->enter(field, text);
            QVERIFY2(m_rig->part<QLabel>("ghostNote").text().contains(text), text);
            QVERIFY(m_rig->part<QLineEdit>(field).text() != text);
        }
        QCOMPARE(m_rig->document.history().count(), 0);
    }

    void removingEveryGhostDisablesTheForm() {
        m_rig->trigger("show_ghostsPanel");
        for (int press = 0; press < 3; ++press)
            m_rig->key(Qt::Key_Delete);
        QVERIFY(ghostSpecs(m_rig->level()).empty());
        QVERIFY(!m_rig->part("ghostStart").isEnabled());
    }

    void everyTabFitsBesideALargerMaze() {
        QVERIFY(m_rig->canvas->width() > m_rig->page.width() / 2);
        const auto bars = m_rig->page.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
        QVERIFY(!bars.empty());
        for (const QTabBar* bar : bars)
            QVERIFY(!bar->isVisible() || bar->sizeHint().width() <= bar->width());
    }
};

MW_TEST_SUITE(InspectorTest)

} // namespace mw

#include "inspector_test.moc"
