#include "engine/level/generator/generator.h"
#include "engine/sim/ghosts.h"
#include "engine/sim/shortest_path.h"
#include "tests/support/halls.h"
#include "tests/support/random_pieces.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class ShortestPathTest : public QObject {
    Q_OBJECT

    static Level mazeFor(Seed seed, Random& random) {
        Level level = seed % 2 == 0 ? generateLevel(seed) : openHall(21 + random.below(20), 21 + random.below(20));
        if (seed % 3 == 0)
            level = withRandomPieces(level, seed);
        if (seed % 3 == 1) {
            const int row = level.maze.height() / 4;
            for (const Cell cell : cellsOf(level.maze, Tile::Dot))
                if (cell.y == row || (cell.y > row && random.below(30) == 0))
                    level.maze[cell] = cell.y == row ? Tile::LockA : Tile::LockB;
            const std::vector<Cell> dots = cellsOf(level.maze, Tile::Dot);
            level.maze[dots.back()] = Tile::KeyA;
            level.maze[dots[dots.size() - 2]] = Tile::KeyB;
        }
        if (seed % 5 < 2)
            for (const Cell cell : cellsOf(level.maze, Tile::Dot))
                if (random.below(8) == 0)
                    level.noUp.push_back(cell);
        return level;
    }

private slots:
    /// A board with no pathfinder has no landmarks, so there every search is the flood that defines the rule.
    void landmarksNeverChangeAChoice() {
        int compared = 0;
        for (Seed seed = 0; seed < 45; ++seed) {
            Random random(seed);
            Level level = mazeFor(seed, random);
            const auto plain = Board::from(level);
            level.rules.preset = Preset::Pathfinder;
            const auto marked = Board::from(level);
            if (!plain || (*marked)->landmarks().empty())
                continue;
            QVERIFY((*plain)->landmarks().empty());
            for (int trial = 0; trial < 2000; ++trial) {
                const TileIndex from = random.below(static_cast<int>((*plain)->squares().size()));
                const SignalSet keys = SignalSet::fromBits(random.below(signalSetCount));
                const Square& square = (*plain)->square(from);
                const Exits exits = huntingExits(square, allDirections[random.below(4)], keys);
                const Cell target{random.below(level.maze.width() + 8) - 4, random.below(level.maze.height() + 8) - 4};
                if (!canWalk(Walker::Ghost, square.tile) || exits.count() < 2)
                    continue;
                QCOMPARE(shortestPathExit(**marked, from, exits, target, keys),
                         shortestPathExit(**plain, from, exits, target, keys));
                ++compared;
            }
        }
        QVERIFY(compared > 15'000);
    }
};

MW_TEST_SUITE(ShortestPathTest)

} // namespace mw::test

#include "shortest_path_test.moc"
