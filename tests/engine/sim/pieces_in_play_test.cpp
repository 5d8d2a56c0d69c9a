#include "engine/level/format.h"
#include "engine/level/level.h"
#include "engine/level/move_graph.h"
#include "engine/sim/forecast.h"
#include "engine/sim/motion.h"
#include "tests/support/every_piece.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <set>

namespace mw::test {

/// Arrows, portals, keys and locks in play, and the other rules of format 2.
class PiecesInPlayTest : public QObject {
    Q_OBJECT

    using enum Direction;

    /// The ghost's rooms lie below a lane that keeps the player out of the way.
    static Level withGhostRooms(MazeRows rooms, Cell start, Direction facing) {
        rooms.insert(rooms.begin(), {"#########", "#.#######", "#P#######"});
        return levelFromRows(rooms, {ghostOn(start, facing)});
    }

private slots:
    void theGraphReadsAlikeInBothDirections() {
        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            Maze maze(6, 5);
            maze.forEachCell([&](Cell cell) { maze[cell] = static_cast<Tile>(random.below(tileGlyphs.size())); });
            const MoveGraph graph(maze);
            const SignalSet keys = SignalSet::fromBits(random.below(signalSetCount));
            for (const Walker walker : {Walker::Player, Walker::Ghost, Walker::Eyes}) {
                std::multiset<std::pair<Cell, Cell>> forward;
                std::multiset<std::pair<Cell, Cell>> backward;
                maze.forEachCell([&](Cell cell) {
                    const bool isShut =
                        walker != Walker::Eyes && ((lockOf(maze[cell]) && !keys.has(*lockOf(maze[cell]))) ||
                                                   (shutterOf(maze[cell]) && keys.has(*shutterOf(maze[cell]))));
                    if (canWalk(walker, maze[cell]) && !isShut)
                        graph.forEachMoveFrom(cell, walker, keys, [&](Cell to) { forward.emplace(cell, to); });
                    graph.forEachMoveInto(cell, walker, keys, [&](Cell from) { backward.emplace(from, cell); });
                });
                QVERIFY(forward == backward);
            }
        }
    }

    void anArrowCannotBeEnteredOrLeftAgainstItsWay() {
        TrialGame game(oneLane("P >     ."));
        game.ticksUntil([&] { return game.cellOf(game.state.player()).x == 3; }, Right);
        game.run(10, Left);
        QVERIFY(game.playerAt().x > 3 * tileLength + halfTile);
        game.run(60, Left);
        QCOMPARE(game.playerAt().x, 4 * tileLength);

        TrialGame blocked(oneLane(". P <", {ghostOn({5, 1})}));
        blocked.invulnerable = true;
        blocked.run(100, Right);
        QCOMPARE(blocked.playerAt().x, 4 * tileLength);
    }

    void anArrowCanBeCrossed() {
        TrialGame game(oneLane(".^P"));
        QVERIFY(game.reach(Event::Cleared, Left));
    }

    void aReversalThatAnArrowForbidsIsSkipped() {
        for (const Reversal reversal : {Reversal::AtOnce, Reversal::NextCenter}) {
            Level level = tuned(withGhostRooms({"#########", "#>>>>>>>#", "#########"}, {1, 4}, Right),
                                {{Column::Waves, {100, 100, 100, 100}}});
            level.rules.overrides[Option::Reversal] = static_cast<int>(reversal);
            TrialGame game(level);
            for (Length last = 0; game.state.tick < 100; last = game.ghostAt().x) {
                game.run(1);
                QVERIFY(game.ghostAt().x >= last);
            }
            QVERIFY2(game.ghostAt() == Position(7 * tileLength, 4 * tileLength), "With no exit it waits");
        }
    }

    void aPortalKeepsTheFacingAndFiresOnce() {
        TrialGame game(levelFromRows({"#######", "#P 1###", "#######", "##1  .#", "#######"}, {}));
        QVERIFY(game.reach(Event::Teleported, Right));
        QVERIFY(game.cellOf(game.state.player()) == Cell(2, 3) && game.state.player().facing == Right);
        game.run(30, Left);
        QCOMPARE(game.count(Event::Teleported), 1);
        game.run(10, Right);
        QVERIFY(game.reach(Event::Teleported, Left));
        QVERIFY(game.cellOf(game.state.player()) == Cell(3, 1));
    }

    void noCornerIsCutOnAPortal() {
        TrialGame game(levelFromRows({"#######", "#P 1 .#", "### ###", "#######", "#1 ####", "#######"}, {}));
        game.ticksUntil([&] { return game.cellOf(game.state.player()).x == 3; }, Right);
        QVERIFY(game.reach(Event::Teleported, Down));
        QCOMPARE(game.playerAt().y, 4 * tileLength);
    }

    void meetingHeadOnThroughAPortalIsOneDeath() {
        for (int speed = 40; speed <= 120; speed += 4) {
            Level level =
                levelFromRows({"#########", "#.P  1###", "#########", "###1   ##", "#########"}, {ghostOn({6, 3})});
            level.playerFacing = Right;
            TrialGame game(tuned(level, {{Column::GhostSpeed, {speed}}, {Column::ElroyDots, {0, 0}}}));
            game.run(60, Right);
            QVERIFY2(game.count(Event::Caught) == 1, qPrintable(QString::number(speed)));
        }
    }

    void aLockOpensForTheRestOfTheRound() {
        TrialGame game(tuned(oneLane("a P A ."), {{Column::TimeLimitSeconds, {3000}}}));
        game.run(60, Right);
        QCOMPARE(game.playerAt().x, 4 * tileLength);
        QVERIFY(game.reach(Event::KeyTaken, Left));
        QVERIFY(game.reach(Event::TimeUp, Left));
        QVERIFY(game.reach(Event::PlayStarted));
        QCOMPARE(lettersOf(game.state.signalsOn), "a");
        QVERIFY(game.reach(Event::Cleared, Right));
        startRound(game.stage, game.state);
        QVERIFY(game.state.signalsOn.empty());
    }

    void ghostsObeyLocksButEyesDoNot() {
        Level level = withGhostRooms({"#########", "#  A> ###", "#########"}, {1, 4}, Right);
        level.ghosts->push_back(ghostOn({4, 4}, Right));
        TrialGame game(level);
        for (int tick = 0; tick < 200; ++tick) {
            game.run(1);
            QVERIFY(game.cellOf(game.ghost()).x < 3);
        }
        game.put(game.ghost(), {5, 4}, Left);
        game.ghost().status = GhostStatus::Eyes;
        QVERIFY(game.reach(0, GhostStatus::Reforming));
        QVERIFY(game.cellOf(game.ghost()) == Cell(1, 4));
    }

    void aGhostStaysInItsHouseWhileALockShutsTheDoor() {
        TrialGame game(
            levelFromRows({"#########", "#a P  A.#", "######-##", "######H##", "#########"}, {ghostOn({6, 3})}));
        game.invulnerable = true;
        game.run(300, Right);
        QVERIFY(game.cellOf(game.ghost()) == Cell(6, 2));
        QVERIFY(game.reach(Event::KeyTaken, Left));
        QVERIFY(game.reach(0, GhostStatus::Roaming));
    }

    void shortestPathPlansThroughPortals() {
        Level level = levelFromRows(
            {"############", "#.P1########", "############", "#     #   1#", "#####   ####", "############"},
            {ghostOn({5, 4}, Up)});
        level.rules.overrides[Option::Steering] = static_cast<int>(Steering::ShortestPath);
        level.playerFacing = Up;
        TrialGame game(tuned(level, {{Column::Waves, {0}}}));
        const std::vector<Cell> path = forecastPath(game.stage, game.state, 0, 7).cells;
        QVERIFY(path == std::vector<Cell>({{5, 4}, {6, 4}, {7, 4}, {7, 3}, {8, 3}, {9, 3}, {10, 3}, {3, 1}, {2, 1}}));
        QVERIFY(game.ticksUntil([&] { return game.count(Event::Caught) == 1; }) < 70);
    }

    void theClockCountsLivePlayAndStartsAgainWithEachLife() {
        TrialGame game(tuned(oneLane("P  ."), {{Column::TimeLimitSeconds, {2000}}}));
        QVERIFY(game.reach(Event::TimeUp));
        QCOMPARE(game.state.tick, 120);
        QCOMPARE(game.state.ghostsMet, 0);
        QVERIFY(game.reach(Event::PlayStarted));
        QCOMPARE(game.state.timeLeft, 120);
        QCOMPARE(game.state.lives, 2);
    }

    void thePointsAreTheLevelsOwn() {
        Level level = oneLane("Po.       .", {ghostOn({7, 1}, Right)});
        level.rules.overrides = {{Option::DotPoints, 7}, {Option::EnergizerPoints, 100}, {Option::GhostPoints, 1000}};
        TrialGame game(tuned(level, {{Column::GhostFrightSpeed, {1}}}));

        QVERIFY(game.reach(Event::DotEaten, Right));
        game.state.ghostsEatenThisFright = 5;
        QVERIFY(game.reach(Event::GhostEaten, Right));
        QCOMPARE(game.state.score, 107 + 8000);
    }

    void nobodyEverMovesAgainstTheGraph() {
        std::set<TileIndex> fruitTiles;
        for (std::size_t preset = 0; preset < presetInfos().size(); ++preset) {
            Level level = everyPieceLevel();
            level.rules.preset = static_cast<Preset>(preset);
            TrialGame game(level, 1, preset);
            game.invulnerable = true;
            const auto isMove = [&](const Actor& before, const Actor& after, Walker walker) {
                const Square& from = game.board().square(before.tile);
                const Exits exits = walker == Walker::Player ? from.playerExitsWith(game.state.signalsOn)
                                                             : from.ghostExitsWith(game.state.signalsOn);
                bool isAllowed = after.tile == before.tile || (after.tile == from.twin && !before.hasJumped);
                for (const Direction exit : exits)
                    isAllowed = isAllowed || after.tile == from.neighbor(exit);
                return isAllowed;
            };
            Random random(preset);
            for (Direction held = None; game.state.tick < 12000 && game.state.phase != Phase::Cleared;) {
                if (game.state.tick % 9 == 0)
                    held = allDirections[random.below(4)];
                const GameState before = game.state;
                game.run(1, held);
                if (before.phase != Phase::Play)
                    continue;
                QVERIFY(isMove(before.player(), game.state.player(), Walker::Player));
                for (int ghost = 0; ghost < before.ghostCount; ++ghost)
                    if (before.ghostSlots[ghost].status == GhostStatus::Roaming)
                        QVERIFY(isMove(before.ghostSlots[ghost], game.ghost(ghost), Walker::Ghost));
                if (before.fruit.left > 0 && before.fruit.shown == game.state.fruit.shown) {
                    QVERIFY(isMove(before.fruit.walker, game.state.fruit.walker, Walker::Player));
                    fruitTiles.insert(before.fruit.walker.tile);
                }
            }
            QVERIFY(game.count(Event::Teleported) > 0);
        }
        QVERIFY(fruitTiles.size() > 10);
    }

    void aLevelThatUsesNothingNewKeepsItsVersions() {
        Level level = housedRing();
        const std::uint64_t fingerprint = fingerprintOf(level);
        QCOMPARE(formatNeededBy(level), 1);
        level.rules.overrides[Option::DotPoints] = 10;
        QCOMPARE(formatNeededBy(level), 2);
        QCOMPARE(Stage(playableBoard(level), 1).rulesVersion, 1);
        QCOMPARE(fingerprintOf(level), fingerprint);
        level.rules.overrides[Option::DotPoints] = 11;
        QCOMPARE(Stage(playableBoard(level), 1).rulesVersion, 2);
        QCOMPARE(rulesVersionOf(Campaign{"", {housedRing(), oneLane(".<P")}}), 2);
    }
};

MW_TEST_SUITE(PiecesInPlayTest)

} // namespace mw::test

#include "pieces_in_play_test.moc"
