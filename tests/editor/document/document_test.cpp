#include "editor/document/document_file.h"
#include "editor/document/field_text.h"
#include "editor/document/ghost_edits.h"
#include "editor/document/history.h"
#include "editor/document/tile_edits.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/level/table.h"
#include "tests/support/suite.h"

namespace mw {

class DocumentTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Level& level, Random& random) {
        const Cell cell{random.below(level.maze.width()), random.below(level.maze.height())};
        const TableRound round(1 + random.below(4));
        switch (random.below(7)) {
        case 0:
            return moveMark(level, Tile::Start, Spot::at(cell));
        case 1:
            return setNoUp(level, cell, true);
        case 2:
            return void(addGhost(level, Personality::Flanker, Spot::at(cell)));
        case 3:
            return ownGhosts(level).empty() ? void() : removeGhost(level, 0);
        case 4:
            return setCell(level.table, round, Column::GhostSpeed, {1 + random.below(250)});
        case 5:
            return removeRound(level.table, round);
        default:
            return paintTile(level, cell, static_cast<Tile>(random.below(9)));
        }
    }

private slots:
    void anyRunOfEditsUndoesAndRedoesToTheSameBytes() {
        const QByteArray original = "# Mine\n" + writeLevel(starterLevel(19, 21)) + "mood: calm  # kept\n";
        for (Seed seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Document document;
            DocumentFile file(document);
            file.startNew(original);
            for (int step = 0; step < 40; ++step) {
                Level level = document.level();
                editAtRandom(level, random);
                document.edit(level, "Edit");
                QVERIFY(document.level() == level);
            }
            const QByteArray edited = document.text();
            QVERIFY(edited.startsWith("# Mine\n") && edited.contains("mood: calm  # kept"));
            while (document.history().canUndo())
                document.undo();
            QCOMPARE(document.text(), original);
            QVERIFY(!file.isModified());
            while (document.history().canRedo())
                document.redo();
            QCOMPARE(document.text(), edited);
        }
    }

    void aStrokeDownTheLargestMazeKeepsOnlyItsTiles() {
        Level level = starterLevel(maxMazeSide, maxMazeSide);
        const QByteArray before = writeLevel(level);
        for (const Cell cell : cellsAlong({9, 0}, {9, maxMazeSide - 1}))
            paintTile(level, cell, Tile::Gate);
        const Patch patch(before, writeLevel(level));
        QCOMPARE(patch.storedBytes(), 2 * maxMazeSide);
        QCOMPARE(patch.reverted(patch.applied(before)), before);
    }

    void tunnelEndsOpenAndCloseTogether() {
        Level level{.maze = Maze(5, 5, Tile::Wall)};
        paintTile(level, {2, 0}, Tile::Tunnel);
        QVERIFY(cellsOf(level.maze, Tile::Tunnel) == std::vector<Cell>({{2, 0}, {2, 4}}));
        paintTile(level, {2, 4}, Tile::Wall);
        QCOMPARE(countOf(level.maze, Tile::Tunnel), 0);
        paintTile(level, {0, 0}, Tile::Tunnel);
        QCOMPARE(countOf(level.maze, Tile::Tunnel), 4);
    }

    void theOtherGhostsKeepTheirReleaseLimits() {
        Level level = starterLevel(28, 31);
        setCell(level.table, 1, Column::ReleaseDots, {0, 10, 20, 30});
        removeGhost(level, 1);
        QCOMPARE(valuesInRound(level, Column::ReleaseDots, 1), Values({0, 20, 30}));
    }

    void typedValuesAreReadOrRefused() {
        QCOMPARE(*parseValues(fieldOf(Column::GhostSpeed), "80 %"), Values{80});
        QCOMPARE(*parseValues(fieldOf(Column::Waves), "7, 20 0.017 s"), Values({7000, 20000, 17}));
        for (const char* text : {"0", "251", "7.5", "fast", "1, 2"})
            QVERIFY2(parseValues(fieldOf(Column::GhostSpeed), text).error().contains("1 to 250"), text);
        QVERIFY(!parseValues(fieldOf(Column::FrightSeconds), "nan"));
        QVERIFY(!parseValues(fieldOf(Column::FrightSeconds), "7,5"));
        QVERIFY(!parseValues(fieldOf(Column::ElroyDots), "20"));
    }
};

MW_TEST_SUITE(DocumentTest)

} // namespace mw

#include "document_test.moc"
