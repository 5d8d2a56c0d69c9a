#include "editor/tools/stamps.h"
#include "engine/formats/carriers.h"
#include "engine/render/theme.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDir>
#include <QInputDialog>
#include <QListWidget>
#include <QToolButton>

#include <random>

namespace mw {

class StampsTest : public QObject {
    Q_OBJECT

    const QByteArray m_hall = R"(name: Hall
ghosts: []
maze: |
  ##############
  #............#
  #............#
  #............#
  #............#
  #............#
  #............#
  #..P.........#
  ##############
)";

    static QString row(const test::EditorRig& rig, int y) {
        return QString::fromStdString(mazeRows(rig.level().maze)[y]);
    }
    static void paste(const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        test::EditorRig::key(Qt::Key_V, Qt::ControlModifier);
    }
    static void click(test::EditorRig& rig, Cell cell) { rig.stroke(cell, cell); }

private slots:
    void cleanup() { QDir(StampLibrary::folder()).removeRecursively(); }

    void aPasteIsPreviewedTurnedStampedAndPutDown() {
        test::EditorRig rig(m_hall);
        paste("#>o");
        rig.move({3, 1});
        const QImage preview = rig.picture();
        rig.key(Qt::Key_X);
        QVERIFY(rig.picture() != preview);
        QCOMPARE(rig.document.text(), m_hall);
        click(rig, {3, 1});
        rig.key(Qt::Key_Z);
        click(rig, {8, 2});
        QCOMPARE(row(rig, 1), "#.o<#...o....#");
        QCOMPARE(row(rig, 2), "#.......^....#");
        QCOMPARE(rig.document.history().count(), 2);
        rig.key(Qt::Key_Escape);
        click(rig, {1, 5});
        QCOMPARE(row(rig, 5), "##...........#");
    }

    void aSelectionBecomesTheStamp() {
        test::EditorRig rig(m_hall);
        rig.key(Qt::Key_R);
        rig.stroke({0, 7}, {3, 7});
        rig.key(Qt::Key_N);
        click(rig, {6, 2});
        QCOMPARE(row(rig, 2), "#...#.. .....#");
    }

    void reflectionsTurnArrowsNumberPortalsAndLeaveKeysSingle() {
        test::EditorRig rig(m_hall);
        QTest::keyClicks(rig.canvas, "m");
        rig.trigger("mirrorTopBottom");
        paste("1>va1");
        click(rig, {3, 2});
        QCOMPARE(row(rig, 2), "#1>va1..2 v<2#");
        QCOMPARE(row(rig, 6), "#3>^ 3..4 ^<4#");
        paste("###");
        click(rig, {10, 7});
        QCOMPARE(row(rig, 7), "#.#P#....###.#");
    }

    void aMirroredStampIsSymmetricWhereverItLands() {
        std::mt19937 random(14);
        for (int trial = 0; trial < 200; ++trial) {
            const Level level{.maze = Maze(9 + trial % 2, 9 + trial % 3, Tile::Wall)};
            const Mirror mirror{trial % 5 != 0, trial % 7 < 4};
            const Clip stamp = turned(starterStamps()[random() % 3].clip, static_cast<Turn>(random() % 4));
            const Cell at{static_cast<int>(random() % 9), static_cast<int>(random() % 9)};
            const Maze maze = applyStamp(level, stamp, at, mirror).level.maze;
            QVERIFY(maze != level.maze);
            for (const Cell cell : cellsOf(maze, Tile::Dot))
                for (const Cell image : mirror.imagesOf(cell, maze))
                    QCOMPARE(maze[image], Tile::Dot);
        }
    }

    void aStarterLeavesItsGapsAndAMouthOpensTheFarSide() {
        test::EditorRig rig(m_hall);
        rig.trigger("stamp_mouth");
        click(rig, {0, 4});
        QCOMPARE(row(rig, 4), "TTT .........T");
        QCOMPARE(rig.tile({3, 7}), Tile::Start);
        rig.trigger("stamp_ell");
        click(rig, {10, 4});
        QCOMPARE(row(rig, 2), "####....##...#");
    }

    void tilesTravelToAnotherLevelWhileItsListHasTheFocus() {
        const QByteArray entry = "  - " + m_hall.trimmed().replace("\n", "\n    ") + '\n';
        test::EditorRig rig("name: Two\nlevels:\n" + entry + entry);
        rig.key(Qt::Key_R);
        rig.stroke({0, 1}, {2, 1});
        rig.key(Qt::Key_C, Qt::ControlModifier);
        rig.key(Qt::Key_5, Qt::ControlModifier);
        auto& list = rig.part<QListView>("campaignList");
        list.setFocus();
        list.setCurrentIndex(list.model()->index(1, 0));
        QVERIFY(list.hasFocus() && rig.document.choice().area().isEmpty());
        rig.move({5, 3});
        rig.key(Qt::Key_V, Qt::ControlModifier);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.document.chosenLevel(), 1U);
        QCOMPARE(row(rig, 3), "#...#........#");
    }

    void theLibraryIsSharedByWindowsAndOutlivesThem() {
        const StampLibrary other;
        {
            test::EditorRig rig(m_hall);
            paste("_#o\n1.1");
            rig.trigger("keepStamp");
            test::inNextDialog([](QDialog& dialog) {
                static_cast<QInputDialog&>(dialog).setTextValue("<b>Nook & 迷路");
                dialog.accept();
            });
            QTRY_COMPARE(other.stamps().size(), 5U);
            rig.trigger("remove_stamp_cross");
            QTRY_VERIFY(other.lacksStarters());
        }
        QVERIFY(!saveFile(StampLibrary::folder() + "/bad.txt", "Bad\n#!#\n"));
        QTRY_COMPARE(other.faults().size(), 1U);
        QVERIFY(other.faults().front().text().contains("line 2, column 2"));
        test::EditorRig rig(m_hall);
        QVERIFY(!rig.page.findChild<QAction*>("stamp_cross"));
        rig.trigger("stamp_<b>Nook & 迷路");
        click(rig, {2, 2});
        QCOMPARE(row(rig, 1), "# #o.........#");
        rig.trigger("remove_stamp_<b>Nook & 迷路");
        rig.answer(QMessageBox::YesRole);
        QTRY_COMPARE(other.stamps().size(), 3U);
        rig.trigger("restoreStamps");
        QTRY_COMPARE(other.stamps().size(), 4U);
    }

    void aLowWindowShowsTheStamps() {
        test::EditorRig rig(m_hall);
        rig.page.resize(960, 500);
        QTRY_COMPARE(rig.page.height(), 500);
        for (const QToolButton* button : rig.part("palettePanel").findChildren<QToolButton*>())
            if (button->property("role") == "picture")
                QTRY_COMPARE(button->visibleRegion().boundingRect(), button->rect());
    }

    void aClickOnAGhostChoosesItAndStillPaints() {
        test::EditorRig rig(QByteArray(m_hall).replace(
            "[]", "[{personality: hunter, start: [2, 2]}, {personality: flanker, start: [5, 2]}]"));
        rig.key(Qt::Key_3);
        click(rig, {5, 2});
        QCOMPARE(rig.document.choice().ghost(), 1U);
        QCOMPARE(rig.tile({5, 2}), Tile::Energizer);
        rig.key(Qt::Key_R);
        click(rig, {2, 2});
        QCOMPARE(rig.document.choice().ghost(), 0U);
    }

    void aSharedCornerShowsEachGhostAndGivesTheChosenOne() {
        test::EditorRig rig(QByteArray(m_hall).replace("[]",
                                                       "[{personality: hunter, start: [2, 2], corner: [3, -2]},"
                                                       " {personality: flanker, start: [5, 2], corner: [3, -2]}]"));
        const QImage picture = rig.picture();
        const QPoint center = rig.positionOf({3, -2});
        const QPoint aside = (rig.positionOf({4, -2}) - center) / 3;
        QCOMPARE(picture.pixelColor(center - aside), defaultTheme().ghostColor(Personality::Hunter, {}));
        QCOMPARE(picture.pixelColor(center + aside), defaultTheme().ghostColor(Personality::Flanker, {}));
        rig.stroke({3, -2}, {6, -2});
        QVERIFY(rig.document.placedGhosts().front().corner == (Cell{6, -2}));
    }

    void yamlIsPastedAsALevelWithItsComments() {
        test::EditorRig rig;
        const QByteArray before = rig.document.text();
        rig.answer(QMessageBox::AcceptRole);
        paste("Try this:\n```yaml\nmaze: |\n  #?#\n```\n");
        QVERIFY2(rig.message.contains("line 4, column 4"), qPrintable(rig.message));
        QCOMPARE(rig.document.text(), before);
        const QByteArray text = "# After " + shareCode(rig.level()).toUtf8() + '\n' + m_hall;
        QGuiApplication::clipboard()->setText("Try this:\n```yaml\n" + text + "```\nHave fun");
        rig.trigger("pasteTiles");
        QCOMPARE(rig.document.text(), text);
        QVERIFY(rig.file.path().isEmpty() && rig.file.isModified());
    }
};

MW_TEST_SUITE(StampsTest)

} // namespace mw

#include "stamps_test.moc"
