#include "engine/level/random.h"
#include "engine/run/camera.h"
#include "tests/support/suite.h"

namespace mw {

class CameraTest : public QObject {
    Q_OBJECT

    static constexpr Rect area{{10, 60}, {780, 700}};
    static constexpr Point huge{256, 256};

private slots:
    void aReadableMazeIsShownWhole() {
        const Framing shot = Camera().follow({28, 31}, area, 1, {{1, 1}, {}}, 0);
        QVERIFY(!shot.follows && shot.pan == Point());
        QCOMPARE(shot.window, (Rect{{92, 69}, {28 * 22, 31 * 22}}));
    }

    void aLongMazeScrollsOneWay() {
        const Framing shot = Camera().follow({256, 9}, area, 1, {{200, 7}, {}}, 0);
        QVERIFY(shot.follows && shot.tileSize >= Camera::leastReadableTile);
        QCOMPARE(shot.pan.y, 0.0);
        QCOMPARE(shot.window.size.y, 9 * shot.tileSize);
    }

    void aRunnerSeesAheadAndTheCameraMostlyRests() {
        Camera camera;
        Point pan;
        int moves = 0;
        constexpr int ticks = 1200;
        for (int tick = 0; tick < ticks; ++tick) {
            const Point player(40 + tick / 8.0, 100);
            const Framing shot = camera.follow(huge, area, 1, {player, {}}, tick);
            QVERIFY(shot.window.contains(shot.pointOf(player + Point(7, 0))));
            moves += std::exchange(pan, shot.pan) != shot.pan ? 1 : 0;
        }
        QVERIFY(moves > 0 && moves < ticks / 5);
    }

    void playersWhoPartStayInSightWithFewZooms() {
        Camera camera;
        std::vector<double> sizes;
        for (int tick = 0; tick < 3000; ++tick) {
            // They part, meet again, and all the while dart to and fro.
            const double apart = std::max(0.0, 120 - std::abs(tick - 1000) / 8.0) + std::abs(tick % 64 - 32) / 8.0;
            const Rect players{{127 - apart, 127 - apart / 2}, {2 * apart + 2, apart + 2}};
            const Framing shot = camera.follow(huge, area, 1, players, tick);
            QVERIFY(shot.window.contains(shot.pointOf(players.corner)));
            QVERIFY(shot.window.contains(shot.pointOf(players.corner + players.size)));
            if (sizes.empty() || sizes.back() != shot.tileSize)
                sizes.push_back(shot.tileSize);
        }
        QVERIFY(sizes.size() > 2 && sizes.size() <= 13);
        QCOMPARE(sizes.back(), Camera().follow(huge, area, 1, {}, 0).tileSize);
    }

    void thePlayerStaysInSightThroughJumps() {
        Camera camera;
        Random random(3);
        for (int jump = 0; jump < 500; ++jump) {
            const Point player(random.below(256), random.below(256));
            const Framing shot = camera.follow(huge, area, 1.5, {player, {}}, random.below(40));
            QVERIFY(shot.window.contains(shot.pointOf(player)));
            const Rect maze = Rect{shot.origin + shot.pan, huge * shot.tileSize}.grownBy(3);
            QVERIFY(maze.contains(shot.window.corner) && maze.contains(shot.window.corner + shot.window.size));
        }
    }
};

MW_TEST_SUITE(CameraTest)

} // namespace mw

#include "camera_test.moc"
