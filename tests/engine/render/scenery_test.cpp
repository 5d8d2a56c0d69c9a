#include "engine/render/scenery.h"

#include "engine/render/backdrop.h"
#include "engine/render/level_painter.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QRegularExpression>

namespace mw {

class SceneryTest : public QObject {
    Q_OBJECT

    static constexpr int tile = 24;

    static Level courtIn(const QString& scenery) {
        Level level = test::levelToDraw({"~~~~~~~~~~~", "~#########~", "~#.......#~", "~#.#####.#~", "~#.#####.#~",
                                         "~#.#####.#~", "~#o__....#~", "~#########~"});
        level.scenery = scenery.toStdString();
        return level;
    }
    static QImage pictureOf(const Level& level, const Theme& theme = defaultTheme(), const QRegion& parts = {}) {
        QImage image = test::blankCanvas(sizeOf(level.maze) * tile);
        QPainter painter(&image);
        LevelPainter levelPainter(theme, LevelPainter::Marks::Hidden);
        for (const QRect& part : parts.isEmpty() ? QRegion(image.rect()) : parts)
            levelPainter.paint(painter, level, {}, {{}, tile}, part);
        return image;
    }
    static QRgb middleOf(const QImage& image, Cell cell) {
        return image.pixel(cell.x * tile + tile / 2, cell.y * tile + tile / 2);
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("node|property")); }

    void eachHasItsOwnLookAndStaysReadable() {
        QCOMPARE(sceneryNames().front(), "neon");
        QVERIFY(sceneryNames().size() >= 7);
        QList<QImage> seen;
        for (const QString& name : sceneryNames()) {
            Level level = courtIn(name);
            const QImage image = pictureOf(level);
            QVERIFY2(qGray(middleOf(image, {4, 6})) < 55, qPrintable(name));
            QVERIFY2(qGray(middleOf(image, {5, 6})) > 190, qPrintable(name));
            QCOMPARE(middleOf(image, {0, 0}), test::unpainted);
            // In the same colors too.
            level.colors = sceneryNamed("reef").colors;
            QVERIFY2(!seen.contains(pictureOf(level)), qPrintable(name));
            seen << pictureOf(level);
            QVERIFY(renderLevel(level, {400, 200}).pixel(2, 2) != renderLevel(level, {400, 200}).pixel(2, 170));
        }
    }

    void everyPropShowsAndUnknownNamesDoNot() {
        const QImage plain = pictureOf(courtIn({}));
        Level level = courtIn("moon");
        level.props = {{{5, 4}, "../icons/add"}, {{99, 4}, "tree"}};
        QCOMPARE(pictureOf(level), plain);
        for (const QString& kind : propKinds()) {
            level.props = {{{5, 4}, kind.toStdString()}};
            QVERIFY2(pictureOf(level) != plain, qPrintable(kind));
        }
    }

    void aThemeForLegibilityKeepsOnlyTheSigns() {
        const Theme theme = themeOrDefault("contrast");
        Level level = courtIn("hedge");
        level.props = {{{5, 4}, "tree"}};
        QCOMPARE(pictureOf(level, theme), pictureOf(courtIn({}), theme));
        level.signs = {{{5, 4}, "Hello"}};
        QVERIFY(pictureOf(level, theme) != pictureOf(courtIn({}), theme));
    }

    void aSignHidesNoDotAndPaintsInParts() {
        Level level = courtIn("vault");
        const QImage bare = pictureOf(level);
        level.signs = {{{5, 2}, "<b>Mind the gap</b>"}};
        level.props = {{{5, 4}, "torch"}};
        const QImage image = pictureOf(level);
        QVERIFY(image.copy(0, 2 * tile, 11 * tile, tile) != bare.copy(0, 2 * tile, 11 * tile, tile));
        for (int x = 2; x < 9; ++x)
            QCOMPARE(middleOf(image, {x, 2}), middleOf(bare, {x, 2}));
        QRegion stripes;
        for (int left = 0; left < image.width(); left += 34)
            stripes += QRect(left, 0, 17, image.height());
        const QImage striped = pictureOf(level, defaultTheme(), stripes);
        for (const QRect& part : stripes& image.rect())
            QCOMPARE(striped.copy(part), image.copy(part));
    }

    void repaintingWhatTheMotesChangeIsEnough() {
        for (const QString& name : sceneryNames()) {
            const Theme theme = defaultTheme().withScenery(name);
            QImage kept = test::blankCanvas({400, 300});
            Backdrop backdrop;
            const auto paint = [&](QImage& image, const QRegion& region) {
                QPainter painter(&image);
                painter.setClipRegion(region);
                backdrop.paint(painter, theme, image.rect());
            };
            paint(kept, kept.rect());
            const QImage still = kept;
            for (Ticks now = 0; now < 60; ++now)
                paint(kept, backdrop.moveMotes(theme, kept.rect(), now));
            QImage fresh = test::blankCanvas({400, 300});
            paint(fresh, fresh.rect());
            QCOMPARE(kept, fresh);
            QVERIFY(kept != still);
            QVERIFY(backdrop.moveMotes(theme, kept.rect(), 59).isEmpty());
        }
    }
};

MW_TEST_SUITE(SceneryTest)

} // namespace mw

#include "scenery_test.moc"
