#include "engine/level/generator/generator.h"
#include "engine/render/game_scene.h"
#include "engine/sim/step.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace mw {

class GameSceneTest : public QObject {
    Q_OBJECT

    static Stage stageOf(const Level& level) { return {*Board::from(level), 1}; }
    static Stage corridor() { return stageOf(test::levelToDraw({"#######", "T.P...T", "#######"})); }

    static void paint(GameScene& scene, QImage& image, const QRegion& region) {
        QPainter painter(&image);
        scene.paint(painter, region);
    }

    static QImage pictureOf(const Stage& stage, const GameState& state) {
        GameScene scene;
        QImage image = test::blankCanvas({220, 100});
        paint(scene, image, scene.show(stage, state, state, 1, {{40, 20}, 20}));
        return image;
    }

private slots:
    void repaintingWhatChangedIsEnough_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<qreal>("pixelRatio");
        QTest::newRow("small") << 120 << 1.0;
        QTest::newRow("fractional ratio") << 220 << 1.5;
        QTest::newRow("sharp screen") << 170 << 2.0;
    }

    void repaintingWhatChangedIsEnough() {
        QFETCH(const int, side);
        QFETCH(const qreal, pixelRatio);
        const Stage stage = stageOf(starterLevel(19, 19));
        const QRect window(0, 0, side, side);
        const Viewport viewport = fitViewport({19, 19}, window, pixelRatio);
        GameState state = newGame(stage, 1, Countdown::Run);
        GameScene scene;
        QImage kept = test::blankCanvas(window.size(), pixelRatio);
        Random random(5);
        Input input;
        while (state.phase != Phase::GameOver && state.tick < 3000) {
            const GameState previous = state;
            if (state.tick % 20 == 0)
                input.held = allDirections[random.below(4)];
            step(stage, state, input);
            paint(scene, kept, scene.show(stage, previous, state, random.below(100) / 100.0, viewport));
            if (state.tick % 13 != 0)
                continue;
            QImage fresh = test::blankCanvas(window.size(), pixelRatio);
            paint(scene, fresh, window);
            QCOMPARE(kept, fresh);
        }
        QVERIFY(state.score > 0 && state.lives < stage.rules.lives);
    }

    void aFrameChangesLittle() {
        const Stage stage = stageOf(starterLevel(256, 256));
        const GameState before = newGame(stage, 1, Countdown::Skip);
        GameState after = before;
        step(stage, after, {Direction::Left});
        GameScene scene;
        QCOMPARE(scene.show(stage, before, before, 1, {}), QRegion(0, 0, 4096, 4096));
        QVERIFY(scene.show(stage, before, before, 1, {}).isEmpty());
        int pixels = 0;
        for (const QRect& part : scene.show(stage, before, after, 1, {}))
            pixels += part.width() * part.height();
        QVERIFY(pixels > 0 && pixels < 40 * 16 * 16);
    }

    void anEatenDotGoes() {
        const Stage stage = corridor();
        GameState state = newGame(stage, 1, Countdown::Skip);
        QCOMPARE(pictureOf(stage, state).pixelColor(150, 50), defaultTheme().dot);
        state.dots.remove(stage.board->square(12).dot);
        QCOMPARE(pictureOf(stage, state).pixelColor(150, 50), defaultTheme().background);
    }

    void blendsStepsButNotJumps() {
        const Stage stage = corridor();
        const GameState before = newGame(stage, 1, Countdown::Skip);
        GameState after = before;
        after.player().along += 160;
        QCOMPARE(playerPlace(*stage.board, before, after, 0.5), Point(1.875, 1));
        after.player().tile += 3;
        QCOMPARE(playerPlace(*stage.board, before, after, 0.5), Point(4.75, 1));
    }

    void showsOnBothSidesOfASeamAndNotBeyond() {
        const Stage stage = corridor();
        GameState state = newGame(stage, 1, Countdown::Skip);
        state.player().tile = 7;
        state.player().along = halfTile - 1;
        const QImage image = pictureOf(stage, state);
        QVERIFY(image.pixelColor(43, 48).red() > 200);
        QVERIFY(image.pixelColor(175, 43).red() > 200);
        QCOMPARE(test::pixelsOfColor(image, test::unpainted), 220 * 100 - 140 * 60);
    }

    void pointsReplaceAnEatenGhost() {
        const Stage stage = stageOf(starterLevel(19, 19));
        GameState state = newGame(stage, 1, Countdown::Skip);
        const std::size_t actors = figuresOf(stage, state, state, 1).size();
        state.phase = Phase::GhostEaten;
        state.ghostsMet = 1;
        state.ghostPoints = 400;
        const std::vector<Figure> figures = figuresOf(stage, state, state, 1);
        QCOMPARE(figures.size(), actors);
        QVERIFY(figures.back().sprite == Sprite(PointsSprite{400}));
    }

    void aClearedMazeFlashesSlowly() {
        const Stage stage = corridor();
        GameState state = newGame(stage, 1, Countdown::Skip);
        state.phase = Phase::Cleared;
        int flashes = 0;
        bool wasLit = false;
        for (state.phaseLeft = clearedTicks; state.phaseLeft >= 0; --state.phaseLeft) {
            // Most of the wall, since a spark may cross any one pixel.
            const QImage picture = pictureOf(stage, state);
            int litPixels = 0;
            for (int x = 60; x < 160; ++x)
                litPixels += picture.pixelColor(x, 25).red() > 150 ? 1 : 0;
            const bool lit = litPixels > 50;
            flashes += lit && !wasLit ? 1 : 0;
            wasLit = lit;
        }
        QVERIFY(flashes > 0 && flashes * ticksPerSecond <= 2 * clearedTicks);
    }
};

MW_TEST_SUITE(GameSceneTest)

} // namespace mw

#include "game_scene_test.moc"
