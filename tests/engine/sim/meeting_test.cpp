#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class MeetingTest : public QObject {
    Q_OBJECT

    /// A ring across the seam, in which the player heads left from x = `from` at a ghost `gap` tiles away.
    static Level headOn(int from, int gap, Speed playerSpeed, Speed ghostSpeed) {
        constexpr int width = 30;
        MazeRows rows{std::string(width, '#'), std::string(width, ' '), std::string(width, '#')};
        rows[1][from] = 'P';
        rows[1][from + 1] = '.';
        return tuned(levelFromRows(rows, {ghostOn({(from - gap + width) % width, 1}, Direction::Right)}),
                     {{Column::PlayerSpeed, {playerSpeed}}, {Column::GhostSpeed, {ghostSpeed}}, {Column::Waves, {}}});
    }

    static void checkOneDeath(const Level& level, Ticks meetBy) {
        TrialGame game(level);
        game.run(meetBy);
        QCOMPARE(game.count(Event::Caught), 1);
        QVERIFY(game.reach(Phase::Ready));
        QCOMPARE(game.state.lives, 2);
    }

    static TrialGame frightened(GhostList ghosts) {
        return TrialGame(
            tuned(oneLane(std::string(30, ' ').append("oP."), std::move(ghosts)),
                  {{Column::FrightSeconds, {60000}}, {Column::GhostFrightSpeed, {1}}, {Column::GhostSpeed, {1}}}));
    }

private slots:
    void headOnIsExactlyOneDeath() {
        for (const int from : {0, 1, 2, 12}) {
            for (int gap = 1; gap <= 5; ++gap) {
                for (const Speed player : {7, 80, 160, 250}) {
                    for (const Speed ghost : {1, 75, 80, 160, 250}) {
                        const Level level = headOn(from, gap, player, ghost);
                        const Ticks meetBy = gap * tileLength / (player + ghost) + 2;
                        if (meetBy > dyingTicks)
                            continue;
                        checkOneDeath(level, meetBy);
                        checkOneDeath(transposed(level), meetBy);
                    }
                }
            }
        }
    }

    void aDeadlyGhostWinsInEitherListOrder() {
        for (const int edible : {0, 1}) {
            TrialGame game(oneLane("      P.", {ghostOn({2, 1}, Direction::Right), ghostOn({2, 1}, Direction::Right)}));
            game.state.frightLeft = 100;
            game.ghost(edible).frightened = true;
            for (Ghost& ghost : game.state.ghosts())
                game.put(ghost, {7, 1}, Direction::Left);
            QVERIFY(game.reach(Phase::Ready));
            QCOMPARE(game.state.lives, 2);
            QCOMPARE(game.state.score, 0);
        }
    }

    void ghostsDoubleInValueUpTo1600() {
        TrialGame game =
            frightened({ghostOn({25, 1}), ghostOn({20, 1}), ghostOn({15, 1}), ghostOn({10, 1}), ghostOn({5, 1})});
        QVERIFY(game.reach(Event::EnergizerEaten));
        QCOMPARE(game.state.score, 50);
        for (const Score points : {200, 400, 800, 1600, 1600}) {
            const Score before = game.state.score;
            QVERIFY(game.reach(Event::GhostEaten));
            QCOMPARE(game.state.score - before, points);
        }
    }

    void eatingAGhostFreezesPlayFor60Ticks() {
        TrialGame game = frightened({ghostOn({25, 1})});
        QVERIFY(game.reach(Event::GhostEaten));
        const GameState before = game.state;
        QCOMPARE(game.ticksUntil([&] { return game.state.phase == Phase::Play; }), 60);
        QCOMPARE(game.state.player(), before.player());
        QCOMPARE(game.state.frightLeft, before.frightLeft);
    }

    void twoGhostsAtOnceBothScore() {
        TrialGame game = frightened({ghostOn({25, 1}), ghostOn({25, 1})});
        QVERIFY(game.reach(1, GhostStatus::Eyes));
        QCOMPARE(game.state.score, 50 + 200 + 400);
    }
};

MW_TEST_SUITE(MeetingTest)

} // namespace mw::test

#include "meeting_test.moc"
