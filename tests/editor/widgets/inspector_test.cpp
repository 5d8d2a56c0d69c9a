#include "engine/level/placement.h"
#include "tests/editor/widgets/editor_rig.h"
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

    template <typename Part = QWidget>
    Part& part(const char* name) {
        return *m_rig->page.findChild<Part*>(name);
    }
    const Level& level() { return m_rig->document.level(); }

    void type(const char* field, const QString& text) {
        part(field).setFocus();
        m_rig->key(Qt::Key_A, Qt::ControlModifier);
        m_rig->key(Qt::Key_Backspace);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void enter(const char* field, const QString& text) {
        type(field, text);
        m_rig->key(Qt::Key_Return);
    }

    void chooseNext(const char* chooser) {
        part(chooser).setFocus();
        m_rig->key(Qt::Key_Down);
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void editsTheLevelAndUndoesToTheSameBytes() {
        enter("levelName", "<b>007</b>");
        type("levelAuthor", "true");
        type("levelNotes", "one\rtwo");
        chooseNext("playerFacing");
        enter("color_wall", "3366FF");
        QCOMPARE(level().name, "<b>007</b>");
        QCOMPARE(level().author, "true");
        QCOMPARE(level().notes, "one\ntwo");
        QCOMPARE(level().playerFacing, Direction::Down);
        QCOMPARE(level().colors.at(ColorRole::Wall), Rgb{0x3366ff});
        part<QAbstractButton>("color_wallReset").click();
        QVERIFY(level().colors.empty());
        for (int step = 0; step < 6; ++step)
            m_rig->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_rig->document.text(), m_original);
        QCOMPARE(part<QLineEdit>("levelName").text(), "Ring");
    }

    void savingTakesInHalfTypedFields() {
        for (const auto& [field, text] :
             {std::pair("levelName", "Half"), {"levelNotes", "Unfinished"}, {"ghostCorner", "-3, 77"}}) {
            type(field, text);
            m_rig->key(Qt::Key_S, Qt::ControlModifier);
            QVERIFY2(m_rig->document.text().contains(text), field);
            QVERIFY(!m_rig->document.isModified());
        }
    }

    void editsAndReordersAGhost() {
        chooseNext("ghostPersonality");
        chooseNext("ghostFacing");
        enter("ghostStart", "2.5, 3");
        enter("ghostCorner", "-2 9");
        enter("ghostColor", "#00ff80");
        m_rig->trigger("laterGhost");
        const GhostSpec edited{Personality::Ambusher, Spot{5, 6}, Direction::Down, Cell{-2, 9}, Rgb{0x00ff80}};
        QCOMPARE(ghostSpecs(level())[1], edited);
        enter("ghostCorner", "");
        QVERIFY(!ghostSpecs(level())[1].corner);
    }

    void halfTypedTextGoesToTheGhostItWasTypedFor() {
        type("ghostCorner", "8, 8");
        auto& list = part<QListWidget>("ghostList");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        QCOMPARE(list.currentRow(), 1);
        QCOMPARE(ghostSpecs(level())[0].corner, std::optional(Cell{8, 8}));
        QVERIFY(!ghostSpecs(level())[1].corner);
    }

    void badInputIsExplainedAndChangesNothing() {
        for (const auto& [field, text] : {std::pair("ghostStart", "0, 0"),
                                          {"ghostStart", "here"},
                                          {"ghostCorner", "999, 0"},
                                          {"ghostCorner", "1.5, 0"},
                                          {"ghostColor", "#12"}}) {
            enter(field, text);
            QVERIFY2(part<QLabel>("ghostNote").text().contains(text), text);
            QVERIFY(part<QLineEdit>(field).text() != text);
        }
        QCOMPARE(m_rig->document.history().count(), 0);
    }

    void removingEveryGhostDisablesTheForm() {
        m_rig->trigger("show_ghostsPanel");
        for (int press = 0; press < 3; ++press)
            m_rig->key(Qt::Key_Delete);
        QVERIFY(ghostSpecs(level()).empty());
        QVERIFY(!part("ghostStart").isEnabled());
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
