#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/render/level_painter.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace mw {

class LevelPainterTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Level& level, int tileSize) {
        QImage image = test::blankCanvas(sizeOf(level.maze) * tileSize);
        QPainter painter(&image);
        LevelPainter().paint(painter, level, {}, {{}, qreal(tileSize)}, image.rect());
        return image;
    }

private slots:
    void wallsAreInsetOutlines() {
        const Theme theme = defaultTheme();
        const QImage image = pictureOf(test::levelToDraw({"###", "###", "###"}), 40);
        QCOMPARE(image.pixelColor(60, 0), theme.background);
        QCOMPARE(image.pixelColor(60, 12), theme.wall);
        QCOMPARE(image.pixelColor(60, 60), theme.wallFill);
        QVERIFY2(image.pixelColor(12, 12) != theme.wall, "the corner is rounded");
    }

    void anyLayoutJoinsWithoutSeams() {
        constexpr int side = 48;
        Random random(7);
        Level level{.maze = Maze(24, 24)};
        level.maze.forEachCell([&](Cell cell) { level.maze[cell] = random.below(5) < 3 ? Tile::Wall : Tile::Floor; });
        const QImage image = pictureOf(level, side);
        int worst = 0;
        for (int seam = side; seam < image.width(); seam += side)
            for (int along = 0; along < image.width(); ++along)
                worst =
                    std::max({worst, std::abs(qBlue(image.pixel(seam, along)) - qBlue(image.pixel(seam - 1, along))),
                              std::abs(qBlue(image.pixel(along, seam)) - qBlue(image.pixel(along, seam - 1)))});
        QVERIFY2(worst <= 12, qPrintable(QString::number(worst)));
    }

    void aDoorReachesItsWalls() {
        const QColor door = defaultTheme().door;
        const QImage across = pictureOf(test::levelToDraw({"#--#"}), 40);
        const QImage down = pictureOf(test::levelToDraw({"#", "-", "-", "#"}), 40);
        for (int along = 30; along < 130; ++along) {
            QCOMPARE(across.pixelColor(along, 20), door);
            QCOMPARE(down.pixelColor(20, along), door);
        }
    }

    void repaintingAroundAnEditIsEnough_data() {
        QTest::addColumn<int>("tilePixels");
        QTest::addColumn<qreal>("pixelRatio");
        QTest::newRow("tiny") << 2 << 1.0;
        QTest::newRow("small") << 9 << 1.0;
        QTest::newRow("sharp screen") << 33 << 2.0;
    }

    void repaintingAroundAnEditIsEnough() {
        QFETCH(const int, tilePixels);
        QFETCH(const qreal, pixelRatio);
        const Viewport viewport{{3, 5}, tilePixels / pixelRatio, pixelRatio};
        Level level = starterLevel(11, 11);
        LevelPainter levelPainter;
        const auto paint = [&](QImage& image, const QRect& area) {
            QPainter painter(&image);
            levelPainter.paint(painter, level, {}, viewport, area);
        };
        QImage edited = test::blankCanvas({200, 200}, pixelRatio);
        paint(edited, edited.rect());
        Random random(3);
        for (int edit = 0; edit < 100; ++edit) {
            const Cell cell{random.below(11), random.below(11)};
            level.maze[cell] = static_cast<Tile>(random.below(tileGlyphs.size()));
            paint(edited, LevelPainter::areaAround(cell, viewport));
            QImage fresh = test::blankCanvas({200, 200}, pixelRatio);
            paint(fresh, fresh.rect());
            QCOMPARE(edited, fresh);
        }
    }

    void coversExactlyTheMaze() {
        const Level level = starterLevel(11, 9);
        for (const qreal pixelRatio : {1.0, 1.25, 1.5, 2.0}) {
            for (const int side : {40, 100, 332}) {
                QImage image = test::blankCanvas({side, side}, pixelRatio);
                const Viewport viewport = fitViewport({11, 9}, QRectF(0, 0, side, side), pixelRatio);
                QPainter painter(&image);
                LevelPainter().paint(painter, level, {}, viewport, QRectF(0, 0, side, side));
                const int tile = image.width() / 11;
                QCOMPARE(image.width() * image.height() - test::pixelsOfColor(image, test::unpainted),
                         99 * tile * tile);
            }
        }
    }

    void everyTileHasItsOwnSwatch() {
        QList<QImage> swatches{noUpSwatch(defaultTheme(), 24)};
        for (std::size_t tile = 0; tile < tileGlyphs.size(); ++tile) {
            const QImage swatch = tileSwatch(static_cast<Tile>(tile), defaultTheme(), 24);
            QVERIFY(!swatches.contains(swatch));
            swatches << swatch;
        }
    }

    void aSnapshotUsesTheLevelsColors() {
        Level level = starterLevel(11, 11);
        level.colors = {{ColorRole::Wall, Rgb{0xff2000}}, {ColorRole::Background, Rgb{0x002000}}};
        const QImage image = renderLevel(level, {300, 200}, 2);
        QCOMPARE(image.size(), QSize(600, 400));
        QVERIFY(test::pixelsOfColor(image, 0xff002000) > 1000);
        QVERIFY(test::pixelsOfColor(image, 0xffff2000) > 1000);
        QCOMPARE(test::pixelsOfColor(image, defaultTheme().wall.rgb()), 0);
    }

    void aSnapshotFitsAMazeLargerThanItsBox() {
        Level level{.maze = Maze(256, 256, Tile::Floor)};
        level.maze[{255, 255}] = Tile::Energizer;
        const QImage image = renderLevel(level, {64, 64});
        QCOMPARE(image.size(), QSize(64, 64));
        QVERIFY(image.pixel(63, 63) != image.pixel(0, 0));
    }

    void aSnapshotOfNoMazeIsBackground() {
        const Theme plain = themeOrDefault("contrast");
        QCOMPARE(test::pixelsOfColor(renderLevel({}, {8, 8}, 1, plain), plain.background.rgb()), 64);
    }
};

MW_TEST_SUITE(LevelPainterTest)

} // namespace mw

#include "level_painter_test.moc"
