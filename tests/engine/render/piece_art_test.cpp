#include "engine/render/game_scene.h"
#include "engine/render/lens_painter.h"
#include "engine/render/level_painter.h"
#include "engine/render/text.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"
#include "tests/support/trial_game.h"

#include <QGuiApplication>
#include <QPainter>

namespace mw {

class PieceArtTest : public QObject {
    Q_OBJECT

    static constexpr Viewport viewport{{}, 20};

    static Level laneToTheRight(const std::string& lane) {
        Level level = test::oneLane(lane);
        level.playerFacing = Direction::Right;
        return level;
    }

    static QImage pictureOf(const test::TrialGame& game, Flashing flashing = {}) {
        GameScene scene;
        scene.setFlashing(flashing);
        QImage image = test::blankCanvas(sizeOf(game.board().maze()) * viewport.tileSize);
        QPainter painter(&image);
        scene.paint(painter, scene.show(game.stage, game.state, game.state, 1, viewport));
        return image;
    }

    static QImage tileIn(const QImage& picture, Cell cell) { return picture.copy(viewport.rectOf(cell).toRect()); }

    template <typename Kind>
    static std::vector<Kind> allOf(const std::vector<Figure>& figures) {
        std::vector<Kind> found;
        for (const Figure& figure : figures)
            if (const auto* sprite = std::get_if<Kind>(&figure.sprite))
                found.push_back(*sprite);
        return found;
    }

private slots:
    /// Portals are told apart by their digits, and "offscreen" knows no font on Windows.
    void initTestCase() { QGuiApplication::setFont(plainFont()); }

    void piecesDifferWithoutTheirColors() {
        Theme theme = defaultTheme();
        theme.portals.fill(Qt::white);
        theme.keys.fill(Qt::white);
        QList<QImage> seen;
        for (const char glyph : tileGlyphs.substr(ordinal(Tile::ArrowUp))) {
            const QImage swatch = tileSwatch(*tileOf(glyph), theme, 24);
            for (const QImage& other : seen) {
                int differing = 0;
                for (int y = 0; y < 24; ++y)
                    for (int x = 0; x < 24; ++x)
                        differing += std::abs(qGray(swatch.pixel(x, y)) - qGray(other.pixel(x, y))) > 60 ? 1 : 0;
                QVERIFY2(differing >= 5, qPrintable(QString(QChar(glyph))));
            }
            seen << swatch;
        }
    }

    void repaintingWhatChangedIsEnough() {
        test::TrialGame game(laneToTheRight("P >>1 # 1 a A   ."));
        GameScene scene;
        QImage kept = pictureOf(game);
        for (int tick = 0; tick < 170; ++tick) {
            const GameState previous = game.state;
            game.run(1, Direction::Right);
            QPainter painter(&kept);
            scene.paint(painter, scene.show(game.stage, previous, game.state, 1, viewport));
            QVERIFY(scene.show(game.stage, previous, game.state, 1, viewport).isEmpty());
            QImage fresh = test::blankCanvas(kept.size());
            QPainter freshPainter(&fresh);
            scene.paint(freshPainter, fresh.rect());
            QCOMPARE(kept, fresh);
        }
        QCOMPARE(game.count(Event::Teleported), 1);
        QCOMPARE(game.count(Event::KeyTaken), 1);
    }

    void aKeyVanishesAndItsLockOpensUntilTimeTurnsBack() {
        test::TrialGame game(laneToTheRight("P a  b  A B ."));
        const PieceFigures pieces(game.board());
        const Rect all{{}, fromQt(sizeOf(game.board().maze()))};
        const GameState start = game.state;
        QVERIFY(game.reach(Event::KeyTaken, Direction::Right));
        QCOMPARE(allOf<KeySprite>(pieces.within(all, game.stage, game.state)).front().vanish, 1);
        QCOMPARE(allOf<GateSprite>(pieces.within(all, game.stage, game.state)).front().opening, 1);
        game.state.tick += ticksPerSecond;
        QVERIFY(allOf<KeySprite>(pieces.within(all, game.stage, game.state)) == std::vector{KeySprite{Signal::B}});
        QCOMPARE(allOf<GateSprite>(pieces.within(all, game.stage, game.state)).front().opening,
                 GateSprite::openingFrames);
        QCOMPARE(allOf<GateSprite>(pieces.within(all, game.stage, game.state)).back().opening, 0);
        QCOMPARE(allOf<KeySprite>(pieces.within(all, game.stage, start)).size(), 2U);
        QCOMPARE(allOf<GateSprite>(pieces.within(all, game.stage, start)).front().opening, 0);
    }

    void nobodyIsDrawnBetweenTwinsThatTouch() {
        test::TrialGame game(laneToTheRight("P 11  ."));
        GameState previous = game.state;
        while (game.count(Event::Teleported) == 0 && game.state.tick < 100) {
            previous = game.state;
            game.run(1, Direction::Right);
        }
        QCOMPARE(game.count(Event::Teleported), 1);
        // A step of exactly one tile, which is not too long to be a walk.
        previous.player().along = game.state.player().along;
        QVERIFY(playerPlace(game.board(), previous, game.state, 0.1).x >= 4);
    }

    void bothTwinsFlareAtAJumpUnlessNothingMayFlash() {
        test::TrialGame game(laneToTheRight("P   1 #   1   ."));
        const Cell entrance{5, 1};
        QCOMPARE(tileIn(pictureOf(game), entrance), tileIn(pictureOf(game, {.enabled = false}), entrance));
        QVERIFY(game.reach(Event::Teleported, Direction::Right));
        QVERIFY(tileIn(pictureOf(game), entrance) != tileIn(pictureOf(game, {.enabled = false}), entrance));
    }

    void arrowsFlowUnlessNothingMayFlash() {
        test::TrialGame game(laneToTheRight("P   >   ."));
        const QImage first = tileIn(pictureOf(game), {5, 1});
        game.state.tick += 10;
        QVERIFY(tileIn(pictureOf(game), {5, 1}) != first);
        QCOMPARE(tileIn(pictureOf(game, {.enabled = false}), {5, 1}), first);
    }

    void aWanderingFruitGlidesAndItsPointsRiseWhereItWas() {
        const Level level = laneToTheRight("P        F .");
        test::TrialGame game(level);
        game.stage.rules.fruit = FruitMotion::Wandering;
        game.state.fruit = {.left = 500, .shown = 1};
        game.put(game.state.fruit.walker, {10, 1}, Direction::Left);
        const GameState start = game.state;
        game.run(1, Direction::Right);
        QCOMPARE(fruitPlace(game.stage, start, game.state, 0.5).value().x, 10 - 25.0 / tileLength);
        LastingEffects lasting;
        std::vector<Figure> figures;
        game.ticksUntil(
            [&] {
                lasting.watch(game.stage, game.state);
                lasting.addPopUpsTo(figures, level.maze);
                return !figures.empty();
            },
            Direction::Right);
        QCOMPARE(figures.size(), 1U);
        QVERIFY(game.cellOf(game.state.player()).x < 9);
        QVERIFY(std::abs(figures.front().place.x - game.cellOf(game.state.player()).x) < 1.5);
    }

    void aPathBreaksOffAtAPortal() {
        const Maze maze = laneToTheRight("P 1       1 .").maze;
        QImage image = test::blankCanvas(sizeOf(maze) * viewport.tileSize);
        QPainter painter(&image);
        paintPath(painter, viewport, {{{2, 1}, {3, 1}, {11, 1}, {12, 1}}}, {Qt::green}, maze);
        QCOMPARE(test::pixelsOfColor(image.copy(90, 0, 120, 60), test::unpainted), 120 * 60);
        const QPoint exit = viewport.centerOf(Cell{11, 1}).toPoint();
        QCOMPARE(image.pixel(exit), test::unpainted);
        QCOMPARE(image.pixelColor(exit + QPoint(0, 14)), QColor(Qt::green));
        QCOMPARE(image.pixelColor(exit + QPoint(18, 0)), QColor(Qt::green));
    }
};

MW_TEST_SUITE(PieceArtTest)

} // namespace mw

#include "piece_art_test.moc"
