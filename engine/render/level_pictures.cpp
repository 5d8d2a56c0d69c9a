#include "engine/level/file_keys.h"
#include "engine/level/placement.h"
#include "engine/render/backdrop.h"
#include "engine/render/level_painter.h"
#include "engine/render/text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

/// All but the maze is laid out on a card of this width, and scaled to the real one.
constexpr qreal cardUnits = 1000;
constexpr qreal cardMargin = 52;
constexpr qreal cardFrameInset = 16;
constexpr qreal cardCaptionHeight = 160;
constexpr qreal cardInnerWidth = cardUnits - 2 * cardMargin;

/// A thumbnail is drawn larger and then shrunk, which keeps its outlines and lets the maze fill the box.
QSize canvasFor(QSize tiles, QSize pixels) {
    constexpr int leastTilePixels = 8;
    const QSize least = tiles * leastTilePixels;
    if (pixels.expandedTo(least) == pixels)
        return pixels;
    return pixels.scaled(least, Qt::KeepAspectRatioByExpanding);
}

/// The backdrop over the whole picture, and the level in `area`.
void paintOnBackdrop(QPainter& painter, const Level& level, const Theme& theme, const QRect& area) {
    Backdrop().paint(painter, theme.withColorsOf(level), painter.window());
    LevelPainter(theme, LevelPainter::Marks::Hidden)
        .paint(painter, level, placeGhosts(level), fitViewport(sizeOf(level.maze), area, 1), painter.window());
}

int cardTilePixels(QSize tiles) {
    constexpr int smallMazeSide = 600;
    constexpr int longestSide = 2100;
    const int longest = std::max({tiles.width(), tiles.height(), 1});
    return std::min(std::clamp(smallMazeSide / longest, 32, 96), longestSide / longest);
}

/// The room for the maze: enough for a caption under a small one, and no sliver for a thin one.
QSize cardStage(QSize maze) {
    constexpr int leastWidth = 600;
    const int width = std::max({maze.width(), maze.height() * 2 / 3, leastWidth});
    return {width, std::max(maze.height(), width / 4)};
}

QColor inkOn(const QColor& background) {
    return qGray(background.rgb()) < 140 ? QColor(0xf6, 0xf7, 0xff) : QColor(0x14, 0x16, 0x24);
}

QFont cardFont(int size, QFont::Weight weight) {
    QFont font = weight == QFont::Bold ? displayFont(size) : QFont();
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// One line without control characters, and short enough to measure quickly.
QString captionText(const std::string& text) {
    constexpr qsizetype longest = 300;
    QString line = QString::fromStdString(text).simplified().left(longest);
    line.removeIf([](QChar sign) { return sign.category() == QChar::Other_Control; });
    return isolated(line);
}

/// Shrinks the text by up to two fifths to fit, and then shortens it.
void drawCaptionLine(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& color) {
    const int smallest = font.pixelSize() * 3 / 5;
    while (font.pixelSize() > smallest && QFontMetricsF(font).horizontalAdvance(text) > box.width())
        font.setPixelSize(font.pixelSize() - 1);
    painter.save();
    painter.setClipRect(box);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
    painter.restore();
}

void drawCardCaption(QPainter& painter, const Level& level, const QString& toBeat, const Theme& theme, qreal top) {
    const QColor ink = inkOn(theme.background);
    const QString name = captionText(level.name);
    QStringList credits;
    if (const QString author = captionText(level.author); !author.isEmpty())
        credits << QCoreApplication::translate("mw", "by %1").arg(author);
    if (const QString origin = captionText(level.remixOf); !origin.isEmpty())
        credits << QCoreApplication::translate("mw", "a remix of %1").arg(origin);
    if (!toBeat.isEmpty())
        credits << toBeat;
    const qreal nameTop = top + (credits.isEmpty() ? 34 : 14);
    drawCaptionLine(painter, {cardMargin, nameTop, cardInnerWidth, 76},
                    name.isEmpty() ? QCoreApplication::translate("mw", "Untitled") : name, cardFont(60, QFont::Bold),
                    ink);
    if (!credits.isEmpty())
        drawCaptionLine(painter, {cardMargin, nameTop + 72, cardInnerWidth, 42}, credits.join(" · "),
                        cardFont(28, QFont::Normal), mixed(theme.background, ink, 0.75));
}

/// A border in the walls' color, whose lower edge opens for a line that says what the picture is.
void drawCardFrame(QPainter& painter, const Theme& theme, qreal height) {
    constexpr qreal radius = 26;
    const QRectF frame(QPointF(cardFrameInset, cardFrameInset),
                       QPointF(cardUnits - cardFrameInset, height - 2 * cardFrameInset));
    painter.setPen(QPen(mixed(theme.background, theme.wall, 0.55), 3));
    painter.drawRoundedRect(frame, radius, radius);

    const QString hint = QCoreApplication::translate("mw", "Drop this picture on Mazewright to play it");
    const QFont font = cardFont(20, QFont::Normal);
    QRectF gap(0, 0, std::min(QFontMetricsF(font).horizontalAdvance(hint) + 40, cardInnerWidth), 32);
    gap.moveCenter({frame.center().x(), frame.bottom()});
    painter.setBrush(theme.background);
    painter.drawRoundedRect(gap, gap.height() / 2, gap.height() / 2);
    drawCaptionLine(painter, gap, hint, font, mixed(theme.background, inkOn(theme.background), 0.65));
}

} // namespace

QImage renderLevel(const Level& level, QSize box, qreal pixelRatio, const Theme& theme) {
    const QSize pixels = box * pixelRatio;
    if (pixels.isEmpty())
        return {};
    QImage image(canvasFor(sizeOf(level.maze), pixels), QImage::Format_RGB32);
    QPainter painter(&image);
    paintOnBackdrop(painter, level, theme, image.rect());
    painter.end();
    image = image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

QImage renderCard(const Level& level, std::optional<int> tilePixels, const QString& toBeat) {
    const QSize tiles = sizeOf(level.maze);
    const QSize mazePixels = tiles * tilePixels.value_or(cardTilePixels(tiles));
    const QSize stage = cardStage(mazePixels);
    const qreal unit = stage.width() / cardInnerWidth;
    const int margin = qRound(cardMargin * unit);
    QImage image(stage + QSize(2 * margin, margin + qRound((cardCaptionHeight + 2 * cardFrameInset) * unit)),
                 QImage::Format_RGB32);
    if (image.isNull())
        return image;
    const Theme theme = defaultTheme().withColorsOf(level);
    QPainter painter(&image);
    const QSize spare = stage - mazePixels;
    const QRect mazeArea(QPoint(margin + spare.width() / 2, margin + spare.height() / 2), mazePixels);
    paintOnBackdrop(painter, level, theme, mazeArea);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(unit, unit);
    // The caption must read over any backdrop.
    QLinearGradient scrim(0, (margin + stage.height()) / unit, 0, image.height() / unit);
    scrim.setStops({{0, withAlpha(theme.background, 0)}, {0.45, withAlpha(theme.background, 0.75)}});
    painter.fillRect(QRectF(0, 0, image.width() / unit, image.height() / unit), scrim);
    drawCardFrame(painter, theme, image.height() / unit);
    drawCardCaption(painter, level, toBeat, theme, (margin + stage.height()) / unit);
    painter.end();
    return image;
}

QByteArray cardPng(const Level& level, const QByteArray& levelText, std::optional<int> tilePixels,
                   const QString& toBeat) {
    QImage image = renderCard(level, tilePixels, toBeat);
    image.setText(cardKeyword, QString::fromUtf8(levelText));
    QBuffer png;
    return image.save(&png, "PNG") ? png.data() : QByteArray();
}

QByteArray tilesetPicture(int side) {
    const Theme theme = defaultTheme();
    QImage picture(side * static_cast<int>(tileGlyphs.size() + personalityKeys.size()), side, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const char glyph : tileGlyphs) {
        // A wall is plain, since its outline depends on its neighbors.
        const Tile tile = *tileOf(glyph);
        painter.fillRect(0, 0, side, side, tile == Tile::Wall ? theme.wall : theme.background);
        if (tile != Tile::Wall)
            painter.drawImage(0, 0, tileSwatch(tile, theme, side));
        painter.translate(side, 0);
    }
    for (std::size_t personality = 0; personality < personalityKeys.size(); ++personality) {
        painter.drawImage(0, 0, spriteImage(GhostSprite{static_cast<Personality>(personality)}, theme, side));
        painter.translate(side, 0);
    }
    painter.end();
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data();
}

} // namespace mw
