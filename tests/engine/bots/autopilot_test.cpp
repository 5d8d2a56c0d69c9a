#include "engine/bots/autopilot.h"
#include "engine/formats/load.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

namespace mw::test {

class AutopilotTest : public QObject {
    Q_OBJECT

    static Level opener() { return loadFile(builtInCampaignPath)->levels.front().level; }

    static TrialGame played(const Level& level, Seed seed) {
        TrialGame game(level, 1, seed);
        Autopilot pilot(seed);
        while (game.state.phase != Phase::Cleared && game.state.phase != Phase::GameOver && game.state.tick < 36000)
            game.run(1, pilot.steer(game.stage, game.state));
        return game;
    }

private slots:
    void clearsTheOpenerInMostGamesAndHuntsOnTheWay() {
        const Level level = opener();
        int clears = 0;
        int ghostsEaten = 0;
        for (Seed seed = 1; seed <= 20; ++seed) {
            const TrialGame game = played(level, seed);
            clears += game.count(Event::Cleared);
            ghostsEaten += game.count(Event::GhostEaten);
        }
        QVERIFY2(clears >= 15, QByteArray::number(clears));
        QVERIFY2(ghostsEaten >= 20, QByteArray::number(ghostsEaten));
    }

    void findsDotsInDeadEndsAndAcrossTheSeam() {
        const Level level = levelFromRows({"#########", "  P#.# . ", "#.## # ##", "#.##   ##", "#########"});
        QCOMPARE(played(level, 1).state.phase, Phase::Cleared);
        QCOMPARE(played(transposed(level), 1).state.phase, Phase::Cleared);
    }

    void aSeedGivesOneGame() { QVERIFY(played(opener(), 9).state == played(opener(), 9).state); }

    void neverReadsTheGamesRandomGenerator() {
        TrialGame game(opener());
        Autopilot pilot(1);
        Autopilot twin(1);
        for (int tick = 0; tick < 2000; ++tick) {
            GameState scrambled = game.state;
            scrambled.random = Random(tick);
            const Direction held = pilot.steer(game.stage, game.state);
            QCOMPARE(twin.steer(game.stage, scrambled), held);
            game.run(1, held);
        }
    }
};

MW_TEST_SUITE(AutopilotTest)

} // namespace mw::test

#include "autopilot_test.moc"
