#include "engine/level/transform.h"
#include "engine/level/validate.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

namespace mw {

class MovingPlacesTest : public QObject {
    Q_OBJECT

    const QByteArray m_original = R"(format: 2
maze: |
  ############
  #........a.#
  #..........#
  #..........#
  #..........#
  #A...P.....#
  ############
no_up: [[1, 2]]
ghosts:
  # The guard
  - personality: wanderer
    start: [1, 1]
    chase: if distance(player,[2,2])<3 then player+[1,0] else [2,2] # its post
  - {personality: hunter, start: [10, 4], patrol: [[2, 1], [10, 3]]} # the rounds
)";
    std::unique_ptr<test::EditorRig> m_rig;

    const std::vector<GhostSpec>& ghosts() const { return *m_rig->level().ghosts; }
    bool says(const char* text) const { return m_rig->document.text().contains(text); }
    QString notes() const { return m_rig->part("notesBar").isVisible() ? m_rig->label("notes") : QString(); }
    bool keepsComments() const { return says("# The guard") && says("# its post") && says("# the rounds"); }

    void selectTheRoom() {
        m_rig->key(Qt::Key_R);
        m_rig->stroke({3, 3}, {1, 1});
    }

    void pasteAt(Cell middle) {
        m_rig->trigger("pasteTiles");
        m_rig->stroke(middle, middle);
    }

private slots:
    void init() {
        m_rig = std::make_unique<test::EditorRig>(m_original);
        QVERIFY(m_rig->isReady);
    }

    void cleanup() { m_rig.reset(); }

    void aDraggedRoomTakesWhatBelongsToIt() {
        selectTheRoom();
        m_rig->stroke({3, 3}, {7, 4});
        QVERIFY(says("if distance(player,[6,3])<3 then player+[1,0] else [6,3]"));
        QVERIFY(says("start: [5, 2]") && says("[[6, 2], [10, 3]]") && says("no_up: [[5, 3]]") && keepsComments());
        QCOMPARE(m_rig->document.history().count(), 1);
        QCOMPARE(notes(), QString());
    }

    void aFlippedRoomTurnsOnlyItsOwnGhosts() {
        selectTheRoom();
        m_rig->trigger("flipLeftRight");
        QVERIFY(says("then player+[-1,0] else [2,2]") && says("start: [3, 1]"));
        QVERIFY(ghosts()[0].facing == Direction::Right && ghosts()[1].facing == Direction::Left);
        QVERIFY(m_rig->level().playerFacing == Direction::Left);
    }

    void aDraggedGhostTakesItsPost() {
        m_rig->key(Qt::Key_G);
        m_rig->press({1, 1});
        m_rig->move({10, 1});
        m_rig->move({4, 3});
        m_rig->release({4, 3});
        QVERIFY(says("else [5,4]") && keepsComments());
        QCOMPARE(m_rig->document.history().count(), 1);
    }

    void rotatingEverythingTurnsTheMazeWhole() {
        const Level level = m_rig->level();
        m_rig->trigger("selectAll");
        m_rig->trigger("rotateRight");
        QCOMPARE(m_rig->level().maze.height(), 12);
        QCOMPARE(edibleCount(m_rig->level().maze), edibleCount(level.maze));
        QVERIFY(!hasErrors(m_rig->document.problems()) && keepsComments());
        QVERIFY(m_rig->level().playerFacing == Direction::Up && ghosts()[1].corner == Cell({9, 9}));
        QVERIFY(notes().contains("No-up marks cannot turn"));
        QCOMPARE(m_rig->document.history().count(), 1);
        for (int turn = 1; turn < 4; ++turn)
            m_rig->trigger("rotateRight");
        QVERIFY(m_rig->level() == level);
    }

    void aDeletedRowSaysWhatWentUntilItIsUndone() {
        m_rig->move({4, 1});
        m_rig->trigger("deleteRow");
        for (const char* words : {"Ghost 1 was cut off", "Ghost 2 had waypoints moved", "Key A is gone"})
            QVERIFY2(notes().contains(words), words);
        QVERIFY(keepsComments());
        m_rig->trigger("undo");
        QCOMPARE(m_rig->document.text(), m_original);
        QCOMPARE(notes(), QString());
    }

    void aCutAndAPasteAreADragAndASecondPasteCopies() {
        selectTheRoom();
        m_rig->stroke({3, 3}, {7, 4});
        const Level dragged = m_rig->level();
        m_rig->trigger("undo");
        m_rig->trigger("selectNone");
        selectTheRoom();
        m_rig->trigger("cutTiles");
        pasteAt({6, 3});
        QVERIFY(m_rig->level() == dragged && keepsComments());
        QCOMPARE(m_rig->document.history().count(), 2);
        pasteAt({2, 3});
        QCOMPARE(ghosts().size(), 3U);
        QVERIFY(ghosts()[2].start == Spot::at({1, 2}) && ghosts()[2].chase->ends_with("else [2,3]"));
        pasteAt({2, 3});
        QCOMPARE(ghosts().size(), 3U);
    }

    void aCutStillMovesItsGhostsAfterTheMazeHasGrown() {
        selectTheRoom();
        m_rig->trigger("cutTiles");
        m_rig->document.edit(resized(m_rig->level(), {16, 9, Anchor::Middle, Anchor::Middle}), "Resize");
        pasteAt({8, 4});
        QCOMPARE(ghosts().size(), 2U);
        QVERIFY(says("start: [7, 3]") && says("else [8,4]") && says("[[8, 3], [12, 4]]") && keepsComments());
    }

    void aCutPastedInAnotherLevelAddsGhostsUpToTheLimit() {
        selectTheRoom();
        m_rig->trigger("cutTiles");
        QByteArray crowded = QByteArray(test::ladderLevel) + "ghosts:\n";
        crowded += QByteArray("  - {personality: hunter}\n").repeated(maxGhosts - 1);
        m_rig->document.replace(crowded);
        pasteAt({5, 2});
        QVERIFY(ghosts().back().start == Spot::at({4, 1}) && ghosts().back().chase->ends_with("else [5,2]"));
        QVERIFY(m_rig->level().noUp == std::vector<Cell>({{4, 2}}));
        pasteAt({15, 2});
        QCOMPARE(std::ssize(ghosts()), maxGhosts);
        QVERIFY(notes().contains("at most 16"));
    }

    void oneOfTwoFruitSpotsSurvivesADrag() {
        m_rig->document.replace("maze: |\n  #######\n  #F.P.F#\n  #######\n");
        m_rig->key(Qt::Key_R);
        m_rig->stroke({1, 1}, {1, 1});
        m_rig->stroke({1, 1}, {2, 1});
        QCOMPARE(mazeRows(m_rig->level().maze)[1], std::string("# FP.F#"));
    }
};

MW_TEST_SUITE(MovingPlacesTest)

} // namespace mw

#include "moving_places_test.moc"
