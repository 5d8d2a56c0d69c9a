#include "engine/level/random.h"
#include "engine/render/camera.h"
#include "tests/support/suite.h"

namespace mw {

class CameraTest : public QObject {
    Q_OBJECT

    static constexpr QRect area{10, 60, 780, 700};
    static constexpr QSize huge{256, 256};

private slots:
    void aReadableMazeIsShownWhole() {
        const Shot shot = Camera().follow({28, 31}, area, 1, {1, 1}, 0);
        QVERIFY(!shot.follows && shot.pan.isNull());
        QVERIFY(shot.viewport == fitViewport({28, 31}, area, 1));
    }

    void aLongMazeScrollsOneWay() {
        const Shot shot = Camera().follow({256, 9}, area, 1, {200, 7}, 0);
        QVERIFY(shot.follows && shot.viewport.tileSize >= Camera::leastReadableTile);
        QCOMPARE(shot.pan.y(), 0);
        QCOMPARE(shot.window.height(), qRound(9 * shot.viewport.tileSize));
    }

    void aRunnerSeesAheadAndTheCameraMostlyRests() {
        Camera camera;
        QPoint pan;
        int moves = 0;
        constexpr int ticks = 1200;
        for (int tick = 0; tick < ticks; ++tick) {
            const QPointF player(40 + tick / 8.0, 100);
            const Shot shot = camera.follow(huge, area, 1, player, tick);
            QVERIFY(shot.window.contains(shot.pointOf(player + QPointF(7, 0)).toPoint()));
            moves += std::exchange(pan, shot.pan) != shot.pan ? 1 : 0;
        }
        QVERIFY(moves > 0 && moves < ticks / 5);
    }

    void thePlayerStaysInSightThroughJumps() {
        Camera camera;
        Random random(3);
        for (int jump = 0; jump < 500; ++jump) {
            const QPointF player(random.below(256), random.below(256));
            const Shot shot = camera.follow(huge, area, 1.5, player, random.below(40));
            QVERIFY(QRectF(shot.window).contains(shot.pointOf(player)));
            QVERIFY(shot.viewport.boundsOf(huge).adjusted(-3, -3, 3, 3).contains(shot.inSight()));
        }
    }
};

MW_TEST_SUITE(CameraTest)

} // namespace mw

#include "camera_test.moc"
