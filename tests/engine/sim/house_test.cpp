#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class HouseTest : public QObject {
    Q_OBJECT

    /// A house of three and a hunter outside, above a sealed row in which the player can eat 110 dots heading left.
    static Level houseAboveDots(const std::string& playerLane = std::string(110, '.').append("P.")) {
        MazeRows rows{"#########", "#       #", "# ##-## #",      "# #HHH# #", "# ##### #",
                      "#       #", "#",         '#' + playerLane, "#"};
        for (std::string& row : rows)
            row.resize(120, '#');
        return levelFromRows(rows);
    }

    static int dotsEaten(const TrialGame& game) { return game.count(Event::DotEaten); }

    static bool die(TrialGame& game) {
        game.put(game.ghost(), game.cellOf(game.state.player()), Direction::Left);
        game.ghost().frightened = false;
        return game.reach(Event::Caught) && game.reach(Phase::Play);
    }

private slots:
    void ghostsLeaveInOrderAtTheirDots() {
        TrialGame game(houseAboveDots());
        for (const auto& [ghost, dots] : std::map<int, int>{{1, 0}, {2, 30}, {3, 90}}) {
            QVERIFY(game.reach(ghost, GhostStatus::Leaving));
            QCOMPARE(dotsEaten(game), dots);
        }
    }

    void releasesAre30TicksApart() {
        TrialGame game(houseAboveDots(), 3);
        QVERIFY(game.reach(1, GhostStatus::Leaving));
        for (const int ghost : {2, 3})
            QCOMPARE(game.ticksUntil([&] { return game.mode(ghost) == GhostMode::Leaving; }), 30);
    }

    void idlenessReleasesOneEveryFourSeconds() {
        TrialGame game(houseAboveDots(std::string("P").append(110, '.')));
        for (const int ghost : {2, 3})
            QCOMPARE(game.ticksUntil([&] { return game.mode(ghost) == GhostMode::Leaving; }), 4 * ticksPerSecond);
    }

    void afterADeathOneCounterIsSharedAndElroyWaits() {
        TrialGame game(tuned(houseAboveDots(), {{Column::ElroyDots, {200, 0}}}));
        QVERIFY(die(game));
        const int before = dotsEaten(game);
        for (const auto& [ghost, dots] : std::map<int, int>{{1, 7}, {2, 17}, {3, 32}}) {
            QVERIFY(game.target() != game.cellOf(game.state.player()));
            QVERIFY(game.reach(ghost, GhostStatus::Leaving));
            QCOMPARE(dotsEaten(game) - before, dots);
        }
        QVERIFY(game.reach(3, GhostStatus::Roaming));
        game.run(1);
        QCOMPARE(game.state.waves.wave(), Wave::Scatter);
        QCOMPARE(game.target(), game.cellOf(game.state.player()));
    }

    void withTheQuirkTheLastGhostWaitsForItsOwnCountAfterADeath() {
        Level level = houseAboveDots();
        level.rules.overrides[Option::HouseQuirk] = 1;
        TrialGame game(level);
        QVERIFY(die(game));
        const int before = dotsEaten(game);
        for (const auto& [ghost, dots] : std::map<int, int>{{1, 7}, {2, 17}, {3, 32 + 60}}) {
            QVERIFY(game.reach(ghost, GhostStatus::Leaving));
            QCOMPARE(dotsEaten(game) - before, dots);
        }
    }

    void waitingGhostsComeOutFrightened() {
        TrialGame game(houseAboveDots("oP."));
        QVERIFY(game.reach(1, GhostStatus::Roaming));
        QCOMPARE(game.mode(1), GhostMode::Frightened);
    }

    void aGhostLeavesByTheNearestDoorAt40Percent() {
        const Level level = levelFromRows(
            {"###########", "# -HHHHH- #", "# ####### #", "#         #", "###########", "#P.########", "###########"},
            {ghostOn({6, 1}, Direction::Right)});
        for (const auto& [axis, outside] : {std::pair{level, Cell{9, 1}}, {transposed(level), Cell{1, 9}}}) {
            TrialGame game(axis);
            game.nextCellOf(0);
            QCOMPARE(game.ticksUntil([&] { return game.board().square(game.ghost().tile).tile == Tile::Door; }), 16);
            QVERIFY(game.reach(0, GhostStatus::Roaming));
            QCOMPARE(game.cellOf(game.ghost()), outside);
        }
    }
};

MW_TEST_SUITE(HouseTest)

} // namespace mw::test

#include "house_test.moc"
