#include "engine/level/random.h"
#include "engine/level/reach.h"
#include "tests/support/level_builders.h"
#include "tests/support/suite.h"

#include <set>

namespace mw::test {

class ReachTest : public QObject {
    Q_OBJECT

    using State = std::pair<Cell, unsigned>;

    /// The rules spelled out on glyphs, sharing nothing with the engine's moves.
    static std::vector<State> naiveMoves(const Maze& maze, State from) {
        std::vector<State> moves;
        for (const Direction way : allDirections) {
            Cell to = maze.neighbor(from.first, way);
            const char glyph = glyphOf(maze[to]);
            const char against = "v>^<"[ordinal(way)];
            const bool isLocked = glyph >= 'A' && glyph <= 'D' && (from.second >> (glyph - 'A') & 1U) == 0;
            const bool isShut = glyph >= 'W' && glyph <= 'Z' && (from.second >> (glyph - 'W') & 1U) != 0;
            if (glyph == '#' || glyph == '=' || isShut || isLocked || glyph == against ||
                glyphOf(maze[from.first]) == against)
                continue;
            if (const std::vector<Cell> ends = cellsOf(maze, maze[to]);
                glyph >= '1' && glyph <= '9' && ends.size() == 2)
                to = ends[ends[0] == to ? 1 : 0];
            const unsigned taken = glyph >= 'a' && glyph <= 'd' ? 1U << (glyph - 'a') : 0U;
            const unsigned flipped = glyph >= 'w' && glyph <= 'z' ? 1U << (glyph - 'w') : 0U;
            moves.emplace_back(to, (from.second | taken) ^ flipped);
        }
        return moves;
    }

    struct NaiveReach {
        std::set<State> reached;
        std::set<State> safe;
    };

    static NaiveReach naiveReach(const Maze& maze) {
        const Cell start = cellsOf(maze, Tile::Start).front();
        std::map<State, std::vector<State>> sources;
        NaiveReach found;
        const auto search = [](std::set<State>& seen, std::vector<State> pending, auto nextOf) {
            while (!pending.empty()) {
                const State state = pending.back();
                pending.pop_back();
                if (seen.insert(state).second)
                    std::ranges::copy(nextOf(state), std::back_inserter(pending));
            }
        };
        search(found.reached, {{start, 0U}}, [&](State state) {
            std::vector<State> moves = naiveMoves(maze, state);
            for (const State& next : moves)
                sources[next].push_back(state);
            return moves;
        });
        std::vector<State> atStart;
        std::ranges::copy_if(found.reached, std::back_inserter(atStart),
                             [&](State state) { return state.first == start; });
        search(found.safe, atStart, [&](State state) { return sources[state]; });
        return found;
    }

    static Maze randomMaze(Random& random) {
        Maze maze(1 + random.below(8), 1 + random.below(8));
        const std::string_view ground = "#####=........^<v>";
        maze.forEachCell(
            [&](Cell cell) { maze[cell] = *tileOf(ground[random.below(static_cast<int>(ground.size()))]); });
        for (const char glyph : std::string_view(random.below(2) == 0 ? "3331122aabcdAABCDP" : "1122axxyzAWWBXXCYZEP"))
            maze[maze.cellAt(random.below(maze.size()))] = *tileOf(glyph);
        return maze;
    }

private slots:
    void agreesWithASearchOfEveryPair() {
        Random random(12);
        std::size_t traps = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Maze maze = randomMaze(random);
            const Reach reach(maze);
            const NaiveReach naive = naiveReach(maze);
            traps += naive.reached.size() - naive.safe.size();
            for (int index = 0; index < maze.size(); ++index) {
                for (unsigned bits = 0; bits < signalSetCount; ++bits) {
                    const State state{maze.cellAt(index), bits};
                    const bool isReached = naive.reached.contains(state);
                    if (reach.reaches(state.first, SignalSet::fromBits(bits)) != isReached ||
                        reach.isTrap(state.first, SignalSet::fromBits(bits)) !=
                            (isReached && !naive.safe.contains(state)))
                        QFAIL(qPrintable(QString("maze %1, tile %2, keys %3").arg(trial).arg(index).arg(bits)));
                }
            }
        }
        QVERIFY(traps > 100);
    }

    void keysBehindOpenedLocksAreInReach() {
        const Maze maze = levelFromRows({"############", "#caP.AbB.D.#", "############"}).maze;
        QCOMPARE(lettersOf(Reach(maze).signalsInReach()), std::string("abc"));
    }

    void aPulsedGateIsOpenWhenItIsNeeded() {
        const Maze maze = levelFromRows({"########", "#PBX.A.#", "########"}).maze;
        QVERIFY(!Reach(maze).reaches({4, 1}));
        const Reach reach(maze, SignalSet().with(Signal::B));
        QVERIFY(reach.reaches({4, 1}) && !reach.isTrap({4, 1}));
        QVERIFY(!reach.reaches({6, 1}));
    }

    void aPortalThatIsOnlyPassedThroughIsReached() {
        const Reach reach(levelFromRows({"#######", "#P1#1##", "#######"}).maze);
        QVERIFY(reach.reaches({2, 1}));
        QVERIFY(!reach.reaches({2, 1}, SignalSet()));
        QVERIFY(reach.isTrap({4, 1}));
    }
};

MW_TEST_SUITE(ReachTest)

} // namespace mw::test

#include "reach_test.moc"
