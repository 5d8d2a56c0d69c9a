#include "engine/level/generator/generator.h"
#include "engine/sim/replay.h"
#include "tests/support/level_builders.h"
#include "tests/support/played_timeline.h"
#include "tests/support/suite.h"

#include <set>

namespace mw {

class TimelineTest : public QObject {
    Q_OBJECT

    const GameSetup m_setup{*Course::from({.levels = {generateLevel(1)}}), 1, 7};

private slots:
    void seekingGivesTheStateThatWasPlayed() {
        Timeline timeline = test::playedTimeline(m_setup, 1000);
        Game game(m_setup);
        std::vector<GameState> states{game.state()};
        for (const Input input : timeline.inputs()) {
            game.advance(input);
            states.push_back(game.state());
        }
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Ticks tick = random.below(1200) - 100;
            timeline.seek(tick);
            QVERIFY(timeline.game().state() == states[std::clamp(tick, 0, 1000)]);
            timeline.replayTick();
            QVERIFY(timeline.game().state() == states[std::min(std::max(tick, 0) + 1, 1000)]);
        }
    }

    void playingOnForgetsTheFuture() {
        for (const Ticks from : {0, 239, 240, 241, 300}) {
            Timeline timeline = test::playedTimeline(m_setup, 1000);
            timeline.seek(from);
            for (int tick = 0; tick < 400; ++tick)
                timeline.play({Direction::Right});
            const GameState last = timeline.game().state();
            QCOMPARE(timeline.length(), from + 400);
            timeline.seek(0);
            QVERIFY(timeline.gameAt(timeline.length()).state() == last);
            QVERIFY(!playBack(recordOf(timeline)).divergesAt);
        }
    }

    void roundsOnOneLevelShareItsBoard() {
        const Level corridor = test::levelFromRows({"#####", "#P..#", "#####"}, {});
        Timeline timeline({*Course::from({.levels = {corridor, test::transposed(corridor)}})});
        std::set<std::shared_ptr<const Board>> boards;
        while (timeline.now() < 2000) {
            timeline.play({timeline.game().state().round % 2 == 1 ? Direction::Right : Direction::Down});
            boards.insert(timeline.game().stage().board);
        }
        QVERIFY(timeline.game().state().round > 4);
        QCOMPARE(boards.size(), std::size_t{2});
    }

    void aDivergenceIsFoundAtTheNextCheck() {
        const Replay recorded = recordOf(test::playedTimeline(m_setup, 610));
        Replay replay = recorded;
        replay.lastHash ^= 1U;
        QCOMPARE(playBack(replay).divergesAt.value_or(-1), 610);
        replay.hashes[4] ^= 1U;
        QCOMPARE(playBack(replay).divergesAt.value_or(-1), 240);
        replay = recorded;
        ++replay.setup.seed;
        QCOMPARE(playBack(replay).divergesAt.value_or(-1), 0);
        replay = recorded;
        std::fill(replay.inputs.begin() + 300, replay.inputs.end(), Input{opposite(replay.inputs[299].held)});
        QCOMPARE(playBack(replay).divergesAt.value_or(-1), 360);
    }

    void playbackCanBeCutShort() {
        const Playback playback =
            playBack(recordOf(test::playedTimeline(m_setup, 600)), [](Ticks tick) { return tick < 200; });
        QCOMPARE(playback.timeline.length(), 200);
        QCOMPARE(playback.timeline.now(), 0);
        QVERIFY(!playback.divergesAt);
    }
};

MW_TEST_SUITE(TimelineTest)

} // namespace mw

#include "timeline_test.moc"
