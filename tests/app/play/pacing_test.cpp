#include "app/play/game_loop.h"
#include "app/play/game_view.h"
#include "engine/formats/load.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mw {

class PacingTest : public QObject {
    Q_OBJECT

    /// Ten seconds of a game in which the same keys go down at the same ticks.
    static GameState playedAt(int framesPerSecond) {
        GameView view(Renderer::Software, nullptr);
        GameLoop loop(view, nullptr);
        loop.start({{*loadCourse(builtInCampaignPath), 1, 7, Countdown::Skip}});
        int ticks = 0;
        connect(&loop, &GameLoop::ticked, &loop, [&] {
            if (++ticks % 25 == 0)
                loop.latch().press({}, static_cast<Direction>(ticks / 25 % 4));
        });
        for (int frame = 0; frame < 10 * framesPerSecond; ++frame)
            loop.advance(std::chrono::nanoseconds(std::nano::den / framesPerSecond + 1));
        return loop.run()->state();
    }

private slots:
    void theGameIsTheSameAtAnyFrameRate() {
        const GameState atSixty = playedAt(60);
        QVERIFY(atSixty.score > 0);
        QVERIFY(playedAt(30) == atSixty);
        QVERIFY(playedAt(144) == atSixty);
    }

    void aStallIsNotCaughtUp() {
        TickClock clock;
        QCOMPARE(clock.advance(std::chrono::seconds(5)), 6);
        QCOMPARE(clock.advance(std::chrono::milliseconds(17)), 1);
    }

    void aTapBetweenTicksReachesTheNextTick() {
        InputLatch latch;
        latch.press({}, Direction::Up);
        latch.release({});
        QCOMPARE(latch.take(Phase::Play), Direction::Up);
        QCOMPARE(latch.take(Phase::Play), Direction::None);
    }

    void theNewestHeldControlWins() {
        InputLatch latch;
        latch.press({Device::Keyboard, 1}, Direction::Up);
        latch.press({Device::Gamepad, 1}, Direction::Left);
        QCOMPARE(latch.take(Phase::Play), Direction::Left);
        QCOMPARE(latch.take(Phase::Play), Direction::Left);
        latch.release({Device::Gamepad, 1});
        QCOMPARE(latch.take(Phase::Play), Direction::Up);
    }
};

MW_TEST_SUITE(PacingTest)

} // namespace mw

#include "pacing_test.moc"
