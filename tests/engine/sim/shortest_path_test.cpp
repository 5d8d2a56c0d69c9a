#include "engine/level/generator/generator.h"
#include "engine/sim/ghosts.h"
#include "engine/sim/walk_map.h"
#include "tests/support/halls.h"
#include "tests/support/random_pieces.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <optional>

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

    /// The rule, with no thought for speed.
    static Direction plainExit(const Board& board, TileIndex from, Exits exits, Cell target, SignalSet on,
                               const std::vector<Exits>& barred) {
        struct Walk {
            TileIndex tile;
            Exits exits;
            Direction first;
        };
        const auto nearness = [&](TileIndex tile) {
            return std::pair(distanceSquared(board.square(tile).cell, target), tile);
        };
        const std::vector<int>& regions = board.walkMap().regions.values();
        TileIndex goal = from;
        for (TileIndex tile = 0; tile < std::ssize(regions); ++tile)
            if (regions[tile] == regions[from] && nearness(tile) < nearness(goal))
                goal = tile;

        std::vector<std::optional<Exits>> taken(regions.size());
        taken[from] = exits;
        std::vector<Walk> walks;
        for (const Direction exit : exits)
            walks.push_back({from, Exits().with(exit), exit});
        for (std::size_t next = 0; next < walks.size(); ++next) {
            const Walk walk = walks[next];
            const bool goesByTiles =
                !board.hasPortals() && barred.empty() && taken[from] == board.square(from).ghostExitsWith(on);
            for (const Direction way : walk.exits) {
                const TileIndex tile = board.after(walk.tile, way);
                if (goesByTiles && taken[tile])
                    continue;
                if (tile == goal || board.square(tile).twin == goal)
                    return walk.first;
                const Exits fresh = huntingExits(board.square(tile), way, on)
                                        .without(taken[tile].value_or(Exits()))
                                        .without(barred.empty() ? Exits() : barred[tile]);
                if (fresh.empty() && !goesByTiles)
                    continue;
                taken[tile] = taken[tile].value_or(Exits()).with(fresh);
                walks.push_back({tile, fresh, walk.first});
            }
        }
        walks.erase(walks.begin(), walks.begin() + exits.count());
        return walks.empty() ? exits.first()
                             : std::ranges::min(walks, {}, [&](Walk walk) { return nearness(walk.tile); }).first;
    }

    static Level clutteredLevel(Random& random) {
        const auto upTo = [&](int most) { return random.below(2) == 0 ? 0 : random.below(most); };
        const Cell size{16 + random.below(16), 16 + random.below(16)};
        Level level = clutteredRoom(size, {upTo(30), upTo(40), upTo(60), upTo(20), random.below(3) == 0}, random);
        if (random.below(2) == 0)
            level.rules.preset = Preset::Modern;
        for (int y = 1; y < size.y - 3; y += 1 + upTo(20))
            if (!isSolid(level.maze[{1, y}]) && !isSolid(level.maze[{size.x - 2, y}]))
                level.maze[{0, y}] = level.maze[{size.x - 1, y}] = Tile::Floor;
        return level;
    }

    /// Large and bare enough to count as a hall.
    static Level bareLevel(Random& random) {
        Level level = clutteredRoom({110, 110}, {.hasPortals = random.below(2) == 0}, random);
        level.rules.preset = Preset::Modern;
        return level;
    }

private slots:
    void everyChoiceIsThatOfAPlainSearch() {
        int compared = 0;
        int halls = 0;
        for (Seed seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const auto made = Board::from(seed % 25 == 0 ? bareLevel(random) : clutteredLevel(random));
            if (!made)
                continue;
            const Board& board = **made;
            const Maze& maze = board.maze();
            halls += board.walkMap().layerFor({}).isHall ? 1 : 0;
            std::vector<Exits> strays(maze.size());
            for (Exits& stray : strays)
                stray = Exits::fromBits(random.below(6) == 0 ? random.below(16) : 0);
            for (int trial = 0; trial < 150; ++trial) {
                const TileIndex from = random.below(maze.size());
                const Square& square = board.square(from);
                const SignalSet on = SignalSet::fromBits(random.below(signalSetCount));
                const std::vector<Exits> barred = trial % 5 == 0 ? strays : std::vector<Exits>();
                const Exits exits = huntingExits(square, allDirections[random.below(4)], on)
                                        .without(barred.empty() ? Exits() : barred[from]);
                const Cell target = trial % 7 == 0
                                        ? square.cell + offset(allDirections[random.below(4)]) * random.below(2)
                                        : Cell{random.below(maze.width() + 8) - 4, random.below(maze.height() + 8) - 4};
                // Inside a shut gate, or past barred exits up to one, the guided search finds walks of its own.
                const bool isRuleOfItsOwn = board.walkMap().layerFor(on).regions.size() > 0 &&
                                            (!barred.empty() || !OpenGates(on).admit(square.tile));
                if (!canWalk(Walker::Ghost, square.tile) || exits.count() < 2 || isRuleOfItsOwn)
                    continue;
                QCOMPARE(shortestPathExit(board, from, exits, target, on, barred),
                         plainExit(board, from, exits, target, on, barred));
                ++compared;
            }
        }
        QVERIFY(compared > 8000);
        QVERIFY(halls > 0);
    }

    /// A board with no pathfinder has no landmarks, so there every search is the flood that defines the rule.
    void landmarksNeverChangeAChoice() {
        int compared = 0;
        for (Seed seed = 0; seed < 45; ++seed) {
            Random random(seed);
            Level level = mazeFor(seed, random);
            const auto plain = Board::from(level);
            level.rules.preset = Preset::Pathfinder;
            const auto marked = Board::from(level);
            if (!plain || (*marked)->walkMap().landmarks.empty())
                continue;
            QVERIFY((*plain)->walkMap().landmarks.empty());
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
