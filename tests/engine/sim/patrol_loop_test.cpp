#include "engine/bots/recorded_clear.h"
#include "engine/formats/replay_file.h"
#include "engine/sim/ghosts.h"
#include "tests/support/random_tangle.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <set>

namespace mw::test {

class PatrolLoopTest : public QObject {
    Q_OBJECT

    /// Recorded under rules version 2. The player stands on the loop while the patrol strays off it, and then clears.
    const Replay m_old = *loadReplay(MAZEWRIGHT_SOURCE_DIR "/tests/engine/formats/replays/stray-patrol.mwreplay");
    const Level m_level = m_old.setup.course->campaign().levels.front();

    static std::optional<Level> randomPatrol(Random& random) {
        std::optional<Level> level = randomTangle(random);
        if (!level || countOf(level->maze, Tile::Wall) == 0)
            return std::nullopt;
        const std::vector<Cell> open = level->maze.cellsWhere([&](Cell cell) { return !isSolid(level->maze[cell]); });
        const auto anyCell = [&] { return open[random.below(static_cast<int>(open.size()))]; };
        const std::set marks{anyCell(), anyCell(), anyCell()};
        if (random.below(2) == 0)
            level->noUp.assign(marks.begin(), marks.end());
        GhostSpec ghost = ghostOn(anyCell(), allDirections[random.below(allDirections.size())]);
        ghost.patrol = {anyCell(), anyCell(), anyCell()};
        level->ghosts = {ghost};
        level->rules.preset = static_cast<Preset>(random.below(presetInfos().size()));
        level = tuned(*level,
                      {{Column::GhostSpeed, {240}}, {Column::GhostFrightSpeed, {170}}, {Column::FrightSeconds, {200}}});
        const bool hasThreeStops = std::set(ghost.patrol.begin(), ghost.patrol.end()).size() == 3;
        return hasThreeStops && !hasErrors(validate(*level)) ? level : std::nullopt;
    }

    /// Whether it still goes round once every lock is open, after some time with all shut and a few frights.
    static bool keepsGoingRound(const Level& level, int rules, Random random) {
        TrialGame game(level);
        game.stage = game.stage.under(rules);
        game.invulnerable = true;
        // Out of the ghost's way, so that it is not eaten.
        game.state.player().pause = maxReplayTicks;
        game.state.player().tile = level.maze.indexOf(cellsOf(level.maze, Tile::Wall).at(0));
        for (int frights = random.below(6); frights > 0; --frights) {
            game.run(random.below(30));
            startFright(game.stage, game.state);
        }
        game.state.signalsOn = SignalSet::all();
        for (int stops = 0; stops < 12; ++stops)
            if (const int stop = game.ghost().nextStop;
                game.ticksUntil([&] { return game.ghost().nextStop != stop; }) < 0)
                return false;
        return true;
    }

private slots:
    void everyValidPatrolKeepsGoingRound() {
        int strayedBefore = 0;
        for (Seed seed = 0; seed < 20000; ++seed) {
            Random random(seed);
            if (const std::optional<Level> level = randomPatrol(random)) {
                QVERIFY2(keepsGoingRound(*level, newestRules, random), QByteArray::number(quint64{seed}));
                strayedBefore += int{!keepsGoingRound(*level, 2, random)};
            }
        }
        QVERIFY2(strayedBefore >= 5, QByteArray::number(strayedBefore));
    }

    void onlyAPatrolThatCanStrayHasNewRules() {
        QCOMPARE(rulesVersionOf(m_level), loopKeepingRules);
        Level sealed = m_level;
        setTiles(sealed.maze, {{5, 2}}, Tile::Floor);
        setTiles(sealed.maze, {{5, 4}, {5, 5}}, Tile::Wall);
        QCOMPARE(rulesVersionOf(sealed), 2);
    }

    void aReplayNamesTheRulesThatItWasPlayedUnder() {
        Replay replay = m_old;
        QVERIFY(!playBack(*readReplay(*writeReplay(replay))).divergesAt);
        replay.setup.rules = newestRules;
        const Playback anew = playBack(replay);
        QVERIFY(anew.divergesAt);
        const auto stored = readReplay(*writeReplay(recordOf(anew.timeline)));
        QCOMPARE(stored->setup.rules, loopKeepingRules);
        QVERIFY(!playBack(*stored).divergesAt);
    }

    void anOldProofAndAnOldClearKeepTheirRules() {
        Timeline game = playBack(m_old).timeline;
        game.seek(game.length());
        QCOMPARE(latestRoundOf(game).rules, 2);
        Level level = m_level;
        level.proof = proofText(level, proofsPlayedIn(game).at(0).proof);
        QVERIFY(level.proof.starts_with("2-") && !proofVersionFault(level));
        QCOMPARE(checkSavedProof(level, 1), ProofStatus::Holds);
        QCOMPARE(hashOf(timelineOf(level, *savedProof(level)).game()), m_old.lastHash);
        level.proof.front() = '3';
        QCOMPARE(checkSavedProof(level, 1), ProofStatus::Stale);
    }
};

MW_TEST_SUITE(PatrolLoopTest)

} // namespace mw::test

#include "patrol_loop_test.moc"
