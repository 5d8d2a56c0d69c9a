#include "engine/level/generator/generator.h"
#include "engine/level/validate.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mw {

class FillingTest : public QObject {
    Q_OBJECT

    static std::vector<Level> fillingsOf(const FinishRequest& request, std::size_t count = 2) {
        std::vector<Level> levels;
        findFillings(request, 1, {}, [&](const std::optional<Level>& level) {
            if (level)
                levels.push_back(*level);
            return levels.size() < count;
        });
        return levels;
    }
    static QByteArray pictureOf(const Maze& maze) {
        QByteArray picture;
        for (const std::string& row : mazeRows(maze))
            picture += QByteArray::fromStdString('\n' + row);
        return picture;
    }
    static bool isSound(const Level& level) {
        return std::ranges::none_of(validate(level), [](const Problem& problem) {
            return isError(problem.code) || problem.code == ProblemCode::DeadEnd;
        });
    }
    static bool keeps(const Maze& maze, Mirror mirror) {
        const auto differs = [&](Cell cell) {
            return std::ranges::any_of(mirror.imagesOf(cell, maze), [&](Cell twin) {
                return maze[cell] == Tile::Wall && canWalk(Walker::Player, maze[twin]);
            });
        };
        return maze.cellsWhere(differs).empty();
    }
    static std::vector<Cell> boxIn(const Maze& maze, Cell first, Cell last) {
        return maze.cellsWhere(
            [&](Cell at) { return at.x >= first.x && at.y >= first.y && at.x <= last.x && at.y <= last.y; });
    }
    /// A wobbly loop with diagonal steps and a gap: a line of wall, a carved line, a carved shape or a shape of wall.
    static Level sketched(Seed seed, Mirror mirror) {
        Random random(seed);
        const bool isCarved = seed % 4 == 1 || seed % 4 == 2;
        const bool isFull = seed % 4 >= 2;
        Level level = blankLevel(28 + random.below(8), 30 + random.below(4), isCarved ? Tile::Wall : Tile::Floor);
        const int lobes = 2 + random.below(3);
        const int phase = random.below(6);
        for (int degrees = isFull ? 0 : random.below(14); degrees < 360; ++degrees) {
            const double angle = degrees * std::numbers::pi / 180;
            const double edge = 10.5 + 1.8 * std::sin(lobes * angle + phase);
            for (int inward = 0; inward < (isFull ? 2 * edge : 1); ++inward) {
                const double radius = edge - inward / 2.0;
                const Cell cell{static_cast<int>(level.maze.width() / 2.0 + radius * std::cos(angle)),
                                static_cast<int>(level.maze.height() / 2.0 + radius * std::sin(angle))};
                setTiles(level.maze, mirror.imagesOf(cell, level.maze), isCarved ? Tile::Dot : Tile::Wall);
                level.maze[cell] = isCarved ? Tile::Dot : Tile::Wall;
            }
        }
        return level;
    }

private slots:
    void aSelectionJoinsItsMazeAndKeepsTheRest() {
        for (Seed seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Level before = generateLevel(seed);
            const Cell first{random.below(18), random.below(21)};
            const FinishRequest request{
                before,
                boxIn(before.maze, first, first + Cell{9 + random.below(10), 9 + random.below(10)}),
                {.leftRight = seed % 2 == 0}};
            const std::vector<Level> levels = fillingsOf(request);
            QVERIFY2(!levels.empty(), QByteArray::number(qulonglong{seed}));
            const auto isSelected = [&](Cell cell) { return std::ranges::count(request.selection, cell) > 0; };
            for (const Level& level : levels) {
                QVERIFY2(isSound(level) && keeps(level.maze, request.mirror), pictureOf(level.maze));
                for (const Cell cell :
                     level.maze.cellsWhere([&](Cell at) { return before.maze[at] != level.maze[at]; }))
                    QVERIFY(isSelected(cell) ||
                            std::ranges::any_of(request.mirror.imagesOf(cell, level.maze), isSelected));
                for (const Tile tile : {Tile::Start, Tile::House, Tile::Energizer, Tile::Tunnel})
                    QVERIFY(cellsOf(level.maze, tile) == cellsOf(before.maze, tile));
            }
        }
    }

    void anOutlineBecomesAWholeMaze() {
        for (Seed seed = 0; seed < 96; ++seed) {
            const Mirror mirror{seed % 4 >= 2 && seed % 3 > 0, seed % 4 >= 2 && seed % 3 > 1};
            const Level sketch = sketched(seed, mirror);
            const std::vector<Level> levels = fillingsOf({sketch, {}, mirror});
            QVERIFY2(levels.size() == 2 && levels[0] != levels[1], pictureOf(sketch.maze));
            for (const Level& level : levels) {
                const Maze& maze = level.maze;
                QVERIFY2(isSound(level) && keeps(maze, mirror), pictureOf(maze));
                QVERIFY2(countOf(maze, Tile::House) > 0 && countOf(maze, Tile::Dot) > 50, pictureOf(maze));
                QVERIFY2(countOf(maze, Tile::Energizer) >= 2 && maze[Cell{}] == Tile::Void, pictureOf(maze));
            }
        }
    }

    void theRoomsOwnWallCanCloseAnOutline() {
        Level sketch = blankLevel(28, 31, Tile::Floor);
        fillBox(sketch.maze, {4, 8}, {23, 29}, Tile::Wall);
        fillBox(sketch.maze, {5, 9}, {22, 29}, Tile::Floor);
        const Level level = fillingsOf({sketch, {}, {}}).at(0);
        QVERIFY2(isSound(level) && level.maze[(Cell{5, 29})] != Tile::Wall, pictureOf(level.maze));
    }

    void aSmallRoomGetsAGhostWithoutAHouse() {
        const Level level = fillingsOf({blankLevel(13, 11, Tile::Floor), {}, {}}).at(0);
        QVERIFY2(validate(level).empty() && level.ghosts, pictureOf(level.maze));
    }

    void theLargestRoomIsFilled() {
        QVERIFY(isSound(fillingsOf({blankLevel(maxMazeSide, maxMazeSide, Tile::Floor), {}, {}}, 1).at(0)));
    }

    void whatCannotBeFilledSaysWhy() {
        const auto refusal = [](const FinishRequest& request) {
            return QByteArray(
                findFillings(request, 1, {}, [](const auto& level) { return !level; }).value_or(Message{}).pattern);
        };
        Level line = blankLevel(28, 31, Tile::Floor);
        fillBox(line.maze, {5, 5}, {20, 5}, Tile::Wall);
        QVERIFY(refusal({line, {}, {}}).contains("Close its gaps"));
        QVERIFY(refusal({generateLevel(1), {}, {}}).contains("Select the part"));
        QVERIFY(refusal({generateLevel(1), {{1, 1}}, {}}).contains("too little room"));
    }
};

MW_TEST_SUITE(FillingTest)

} // namespace mw

#include "filling_test.moc"
