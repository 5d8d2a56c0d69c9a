#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class PlayerTest : public QObject {
    Q_OBJECT

    /// The player heads left from (9, 2), past an opening up at x = 3. At 80%, a tile takes 8 ticks.
    static Level junction() { return levelFromRows({"###.#######", "### #######", "#        P#", "###########"}); }

private slots:
    void startsAsItFacesAndStopsAtTheWall() {
        TrialGame game(junction());
        game.run(8);
        QCOMPARE(game.playerAt().x, 8 * tileLength);
        game.run(200);
        QCOMPARE(game.playerAt(), (Position{tileLength, 2 * tileLength}));
    }

    void aDoubleStartIsTheEdgeBetweenAndFacesSideways() {
        Level level = oneLane(".  PP  .");
        level.playerFacing = Direction::Up;
        TrialGame game(level);
        QCOMPARE(game.playerAt().x, 4 * tileLength + halfTile);
        QCOMPARE(game.cellOf(game.state.player()), (Cell{5, 1}));
        QCOMPARE(game.state.player().facing, Direction::Left);
    }

    void reversesAtAnyMoment() {
        for (Ticks ticks = 1; ticks < 20; ++ticks) {
            TrialGame game(junction());
            game.run(ticks);
            const Length before = game.playerAt().x;
            game.run(1, Direction::Right);
            QCOMPARE(game.playerAt().x, before + 80);
        }
    }

    void gatesAndDoorsStopIt() {
        for (const char* lane : {" = P.", "H- P."}) {
            TrialGame game(tuned(oneLane(lane, {ghostOn({1, 1})}), {{Column::GhostSpeed, {1}}}));
            const Length start = game.playerAt().x;
            game.run(12);
            QCOMPARE(game.playerAt().x, start - tileLength);
        }
    }

    void aTapIsKeptForSixTenthsOfASecond() {
        // The opening comes within reach at tick 45.
        for (const auto& [tapAt, turns] : {std::pair{12, true}, std::pair{6, false}}) {
            TrialGame game(junction());
            game.run(tapAt);
            game.run(1, Direction::Up);
            game.run(100);
            QCOMPARE(game.count(Event::DotEaten) == 1, turns);
        }
    }

    void aNewerDirectionReplacesTheBufferedOne() {
        TrialGame game(junction());
        game.run(40, Direction::Up);
        game.run(1, Direction::Down);
        game.run(100);
        QCOMPARE(game.cellOf(game.state.player()), (Cell{1, 2}));
    }

    void cornersWithinTheWindowOnEitherSide() {
        for (const auto& [ticks, turns] : std::map<Ticks, bool>{{43, false}, {45, true}, {51, true}, {52, false}}) {
            TrialGame game(junction());
            game.run(ticks);
            game.run(1, Direction::Up);
            QCOMPARE(game.playerAt().y, 2 * tileLength - (turns ? 80 : 0));
        }
    }

    void slidesOntoTheCenterLineAtFullSpeed() {
        TrialGame game(junction());
        game.run(45);
        game.run(1, Direction::Up);
        QVERIFY(game.playerAt().x > 3 * tileLength);
        game.run(7, Direction::Up);
        QCOMPARE(game.playerAt(), (Position{3 * tileLength, tileLength}));
    }

    void withNoWindowTheLeftoverIsCarriedRoundTheTurn() {
        Level level = tuned(junction(), {{Column::PlayerSpeed, {70}}});
        level.rules.overrides[Option::CornerWindow] = 0;
        TrialGame game(level);
        game.run(56, Direction::Up);
        QCOMPARE(game.playerAt(), (Position{3 * tileLength, 8 * tileLength - 56 * 70}));
    }

    void crossesTheSeamWithNoHiddenTiles() {
        const Level level = levelFromRows({"#######", "T P   T", "###.###", "#######"});
        for (const Level& axis : {level, transposed(level)}) {
            TrialGame game(axis);
            const Position start = game.playerAt();
            game.run(7 * 8);
            QCOMPARE(game.playerAt(), start);
        }
    }

    void reversesAnywhereOnTheSeam() {
        const Level level = levelFromRows({"#######", "T P   T", "###.###", "#######"});
        for (const Level& axis : {level, transposed(level)}) {
            for (Ticks ticks = 14; ticks < 28; ++ticks) {
                TrialGame game(axis);
                const Position start = game.playerAt();
                game.run(ticks);
                game.run(ticks, opposite(axis.playerFacing));
                QCOMPARE(game.playerAt(), start);
            }
        }
    }
};

MW_TEST_SUITE(PlayerTest)

} // namespace mw::test

#include "player_test.moc"
