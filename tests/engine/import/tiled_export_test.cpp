#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/import/draft.h"
#include "engine/import/grid_export.h"
#include "engine/level/placement.h"
#include "engine/render/level_painter.h"
#include "tests/engine/import/import_rig.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace mw {

class TiledExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// With pieces, and ghosts that have every setting.
    static Level randomLevel(Seed seed) {
        Level level = seed % 2 == 0 ? test::randomFormat3Level(seed)
                                    : test::withRandomPieces(test::randomPlayableLevel(seed), seed);
        level.name.clear();
        level.notes = "Two lines: \"<&>\"\n# 迷路\t";
        Random random(seed);
        level.playerFacing = allDirections[random.below(allDirections.size())];
        level.colors[ColorRole::Dot] = Rgb{0x00ff10};
        const std::vector<Cell> dots = cellsOf(level.maze, Tile::Dot);
        const auto anyDot = [&] { return dots[random.below(static_cast<int>(dots.size()))]; };
        for (int count = random.below(6); count > 0; --count) {
            GhostSpec ghost{static_cast<Personality>(random.below(4)),
                            Spot::at(anyDot()),
                            Direction::Up,
                            Cell{-2, 3},
                            Rgb{0x123456},
                            "No. 1: #true",
                            25 + random.below(170),
                            "player + [0, -3]",
                            "random"};
            (random.below(2) == 0 ? ghost.start->halfX : ghost.start->halfY) += random.below(2);
            ghost.wakesWithin = 1 + random.below(9);
            if (random.below(2) == 0)
                ghost.patrol = {anyDot(), anyDot()};
            Level changed = level;
            changed.ghosts = ghostSpecs(level);
            changed.ghosts->push_back(ghost);
            if (!hasErrors(validate(changed)))
                level = changed;
        }
        return level;
    }

    static QByteArray textOf(Level level) {
        level.ghosts = ghostSpecs(level);
        return writeLevel(level);
    }

    static Result<ImportedLevel, FileError> imported(const QByteArray& map) {
        const auto grids = gridsIn(map);
        return grids ? importGrid(grids->front(), {}) : grids.error();
    }

    /// The level and then the notes, or else the error.
    static QByteArray importedText(const QByteArray& map) {
        const auto back = imported(map);
        return back ? textOf(back->level) + back->notes.join('\n').toUtf8() : back.error().text().toUtf8();
    }

    static Level smallLevel() {
        Level level;
        level.maze = *mazeFromRows({"#######", "#P.>..#", "#.#-#.#", "#.#H#.#", "#######"});
        level.ghosts = {GhostSpec{.speed = 80}};
        return level;
    }

    bool run(const QString& program, const QStringList& words) const {
        QProcessEnvironment environment;
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("HOME", m_folder.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, words);
        return process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

private slots:
    void initTestCase() {
        // Tiled would otherwise ask its site for news and updates.
        QVERIFY(QDir(m_folder.path()).mkpath(".config/mapeditor.org"));
        QVERIFY(!saveFile(m_folder.filePath(".config/mapeditor.org/tiled.conf"),
                          "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"));
    }

    void randomLevelsComeBackWhole() {
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Level level = randomLevel(seed);
            const ExportedGrid map = exportTiledMap(level);
            QCOMPARE(map.notCarried, QStringList());
            QCOMPARE(importedText(map.bytes), textOf(level));
        }
    }

    void everyTileHasAClassThatReadsAsIt() {
        Level level = smallLevel();
        level.maze = *mazeFromRows({std::string(tileGlyphs)});
        const auto grids = gridsIn(exportTiledMap(level).bytes);
        QVERIFY(grids);
        QCOMPARE(mazeRows(readGrid(grids->front(), {}).written->maze), mazeRows(level.maze));
    }

    void editsInTheMapCount() {
        const QByteArray map = exportTiledMap(smallLevel()).bytes;
        QVERIFY(!imported(map)->level.ghosts->front().start);
        const auto moved = imported(QByteArray(map).replace(R"(x="96" y="128")", R"(x="144" y="64")"));
        QCOMPARE(moved->level.ghosts->front().start, (Spot{9, 2}));
        QCOMPARE(moved->level.ghosts->front().speed, 80);
        const QByteArray said = importedText(QByteArray(map).replace(R"(value="80")", R"(value="fast")"));
        QVERIFY2(said.contains("speed: fast"), said);

        // A dot that was walled in is mended as in any map, and the settings stay.
        const auto mended = imported(QByteArray(map).replace("\n1,4,1,8,1,4,1", "\n1,1,1,8,1,4,1"));
        QCOMPARE(test::importedRows(mended), "#######\n#P.>..#\n###-#.#\n#~#H#.#\n#######\n");
        QCOMPARE(mended->level.ghosts->front().speed, 80);
    }

    void aMapOfRelease2ImportsAsItDid() {
        const auto back = imported(*readFile(MAZEWRIGHT_SOURCE_DIR "/tests/engine/readers/seeds/release-2.tmx"));
        QCOMPARE(test::importedRows(back),
                 "#########\n#o..F...#\n#.##-##.#\nT.#HHH#.T\n#.#####.#\n#...P. .#\n~#######~\n");
        QVERIFY(back->level.ghosts == std::vector{(GhostSpec{.start = Spot::at({6, 5})})});
    }

    void everyTileLooksDifferentAndAWallHasNoSpeckToTakeForADot() {
        const QImage tiles = QImage::fromData(tilesetPicture(tilesetTilePixels));
        QList<QImage> squares;
        for (int x = 0; x < tiles.width(); x += tiles.height()) {
            const QImage square = tiles.copy(x, 0, tiles.height(), tiles.height());
            QVERIFY2(!squares.contains(square), QByteArray::number(squares.size()));
            squares << square;
        }
        QImage plain = squares.front();
        plain.fill(tiles.pixel(0, 0));
        QCOMPARE(squares.front(), plain);
    }

    void tiledItselfDrawsAndRewritesOurMap() {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled is not installed.");
        const Level level = randomLevel(3);
        QVERIFY(!saveFile(m_folder.filePath("a.tmx"), exportTiledMap(level).bytes));
        QVERIFY(!saveFile(m_folder.filePath(tilesetPictureName()), tilesetPicture(tilesetTilePixels)));

        QVERIFY(run("tmxrasterizer", {"--hide-layer", "Actors", "a.tmx", "drawn.png"}));
        const QImage drawn(m_folder.filePath("drawn.png"));
        const QImage tiles(m_folder.filePath(tilesetPictureName()));
        const int side = tiles.height();
        QCOMPARE(drawn.size(), QSize(level.maze.width(), level.maze.height()) * side);
        level.maze.forEachCell([&](Cell cell) {
            QCOMPARE(drawn.copy(cell.x * side, cell.y * side, side, side).convertToFormat(tiles.format()),
                     tiles.copy(static_cast<int>(level.maze[cell]) * side, 0, side, side));
        });

        for (const char* name : {"b.tmx", "b.tmj"}) {
            QVERIFY(run("tiled", {"--export-map", "a.tmx", name}));
            QCOMPARE(importedText(*readFile(m_folder.filePath(name))), textOf(level));
        }
    }
};

MW_TEST_SUITE(TiledExportTest)

} // namespace mw

#include "tiled_export_test.moc"
