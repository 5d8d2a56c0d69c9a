#include "engine/render/sprite_painter.h"
#include "tests/engine/render/canvas.h"
#include "tests/support/suite.h"

#include <QDir>

namespace mw {

class SpritesTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Sprite& sprite) { return spriteImage(sprite, defaultTheme(), 64); }

    static int outlineDifference(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += (qAlpha(a.pixel(x, y)) > 200) != (qAlpha(b.pixel(x, y)) > 200) ? 1 : 0;
        return count;
    }

    static void verifyOutlinesDiffer(const QList<QImage>& pictures, int leastPixels) {
        for (qsizetype a = 0; a < pictures.size(); ++a)
            for (qsizetype b = 0; b < a; ++b)
                QVERIFY2(outlineDifference(pictures[a], pictures[b]) > leastPixels,
                         qPrintable(QString("%1, %2").arg(a).arg(b)));
    }

    static QPointF pupilsOf(Personality personality, Direction facing) {
        const QImage image = pictureOf(GhostSprite{personality, facing, GhostLook::Eyes});
        const QRgb pupil = defaultTheme().pupil.rgb();
        QPointF sum;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                sum += image.pixel(x, y) == pupil ? QPointF(x, y) : QPointF();
        return sum / std::max(test::pixelsOfColor(image, pupil), 1);
    }

private slots:
    void everyBuiltInThemeLoads() {
        const QFileInfoList files = QDir(":/themes").entryInfoList();
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QVERIFY2(loadTheme(file.baseName()), qPrintable(file.baseName()));
        QVERIFY(!loadTheme("missing"));
    }

    void ghostsAndFrightDifferInShape() {
        QList<QImage> pictures{pictureOf(GhostSprite{.look = GhostLook::Frightened})};
        for (std::size_t personality = 0; personality < personalityKeys.size(); ++personality)
            pictures << pictureOf(GhostSprite{static_cast<Personality>(personality)});
        verifyOutlinesDiffer(pictures, 150);
    }

    void fruitsDifferInShape() {
        QList<QImage> pictures;
        for (Round round = 1; round <= FruitSprite::kinds; ++round)
            pictures << pictureOf(FruitSprite::ofRound(round));
        verifyOutlinesDiffer(pictures, 100);
    }

    void eyesLookWhereTheyGo() {
        for (const Personality personality : {Personality::Hunter, Personality::Flanker, Personality::Wanderer}) {
            for (const Direction facing : allDirections) {
                const QPointF shift = pupilsOf(personality, facing) - pupilsOf(personality, Direction::None);
                QVERIFY(shift.x() * offset(facing).x + shift.y() * offset(facing).y > 3);
            }
        }
    }

    void thePlayerChompsAndVanishes() {
        QVERIFY(outlineDifference(pictureOf(PlayerSprite{.mouth = 0}), pictureOf(PlayerSprite{})) > 80);
        QCOMPARE(test::pixelsOfColor(pictureOf(PlayerSprite{.death = PlayerSprite::deathFrames}), 0), 64 * 64);
    }

    void aGhostTakesItsOwnColor() {
        const QColor body = pictureOf(GhostSprite{.color = Rgb{0x0000ff}}).pixelColor(32, 42);
        QVERIFY(body.blue() > 200 && body.red() < 60);
    }
};

MW_TEST_SUITE(SpritesTest)

} // namespace mw

#include "sprites_test.moc"
