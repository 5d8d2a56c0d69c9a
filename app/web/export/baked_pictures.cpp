#include "app/web/export/baked_pictures.h"

#include "app/web/player/sprite_keys.h"
#include "engine/formats/packing.h"
#include "engine/render/ornaments.h"
#include "engine/render/scenery.h"
#include "engine/render/viewport.h"

#include <QDataStream>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

namespace mw {
namespace {

/// Pixels to a tile. Walls have fine lines and pack well, so they get more.
constexpr int bakedTilePixels = 48;
constexpr int smallBakedTilePixels = 32;
constexpr int spriteSheetWidth = 2048;
/// Keeps a sprite from bleeding into its neighbor when it is scaled.
constexpr int spriteSheetGap = 2;

std::span<QRgb> pixelRowOf(QImage& image, int y) {
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Rounds away shades that the eye would miss, more of them where a pixel is faint. They are most of the sheet's size.
QRgb coarsePixelOf(QRgb pixel) {
    const auto rounded = [](int value, int step) { return std::min((value + step / 2) / step * step, 255); };
    const int alpha = rounded(qAlpha(pixel), qAlpha(pixel) < 64 ? 4 : 16);
    const int step = alpha < 128 ? 32 : 8;
    return alpha == 0
               ? 0
               : qRgba(rounded(qRed(pixel), step), rounded(qGreen(pixel), step), rounded(qBlue(pixel), step), alpha);
}

/// `sheet` is in Format_ARGB32. A PNG's filters would make its few shades a quarter larger.
QJsonObject sheetJsonOf(QImage sheet, int tilePixels) {
    sheet.convertTo(QImage::Format_RGBA8888);
    const QByteArray pixels(reinterpret_cast<const char*>(sheet.constBits()), sheet.sizeInBytes());
    return {{"pixels", packedForPage(pixels)}, {"width", sheet.width()}, {"tile", tilePixels}};
}

/// At least one pixel.
QRect visiblePartOf(const QImage& image) {
    QRect part;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(image.pixel(x, y)) > 0)
                part |= QRect(x, y, 1, 1);
    return part.isEmpty() ? QRect(0, 0, 1, 1) : part;
}

int spriteTilePixelsFor(const Campaign& campaign) {
    constexpr int largest = 32;
    constexpr int smallest = 16;
    // How many fit at the largest size.
    const double room = 250 + 27 * static_cast<double>(campaign.levels.size() - 1);
    const double share = room / static_cast<double>(spritesOf(campaign).size());
    return std::clamp(static_cast<int>(largest * std::sqrt(share)), smallest, largest);
}

/// Of a level's colors, sprites use the background for outlines, and the dot's for energizers, beacons and a faint
/// glow.
Theme themeForBaking(const Sprite& sprite, const Theme& own, Theme common) {
    constexpr int unseen = 16;
    const QColor& a = own.background;
    const QColor& b = common.background;
    if (std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())}) >
        unseen)
        common.background = own.background;
    if (std::holds_alternative<EnergizerSprite>(sprite) || std::holds_alternative<BeaconSprite>(sprite))
        return own;
    return common;
}

} // namespace

QString packedForPage(const QByteArray& bytes) {
    return QString::fromLatin1(pack(bytes).mid(sizeof(quint32)).toBase64());
}

TileSheet::TileSheet(const Theme& theme, bool isOneOfMany)
    : m_art(theme, isOneOfMany && !theme.scenery->wallLayers.empty() ? smallBakedTilePixels : bakedTilePixels) {}

quint16 TileSheet::numberOf(const TileShape& shape) {
    const auto [entry, isNew] = m_numbers.try_emplace(shape.key());
    if (isNew) {
        // Many shapes differ only in a corner that does not show.
        const QImage picture = m_art.pictureOf(shape).convertToFormat(QImage::Format_ARGB32);
        entry->second = static_cast<quint16>(std::ranges::find(m_pictures, picture) - m_pictures.begin());
        if (entry->second == m_pictures.size())
            m_pictures.push_back(picture);
    }
    return entry->second;
}

QByteArray TileSheet::numbersOf(const Maze& maze) {
    QByteArray numbers;
    QDataStream out(&numbers, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    maze.forEachCell([&](Cell cell) {
        TileShape shape = m_art.shapeAt(maze, cell);
        if (isEdible(shape.tile) || arrowOf(shape.tile) || shape.tile == Tile::Void)
            shape.tile = Tile::Floor;
        out << numberOf(shape);
    });
    return numbers;
}

QJsonObject TileSheet::toJson() const {
    // In one column, each tile lies near enough to those like it for the packing to find them.
    const int side = m_art.pixels();
    QImage sheet(side, side * static_cast<int>(m_pictures.size()), QImage::Format_ARGB32);
    auto* next = reinterpret_cast<QRgb*>(sheet.bits());
    for (const QImage& picture : m_pictures)
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(picture.constBits()), std::size_t(side) * side))
            *next++ = qAlpha(pixel) == 255 ? (pixel & 0xfffcfcfcU) | 0x020202U : coarsePixelOf(pixel);
    QJsonObject json = sheetJsonOf(sheet, side);
    if (const Scenery& scenery = *theme().scenery; theme().hasBackdrop())
        json["backdrop"] = QJsonObject{
            {"svg", packedForPage(scenery.svgOf("backdrop").replace("currentColor", theme().wall.name().toLatin1()))},
            {"mote", packedForPage(scenery.svgOf("mote"))},
            {"moteCount", scenery.moteCount},
            {"moteSize", scenery.moteSize},
            {"moteDrift", QJsonArray{scenery.moteDrift.x(), scenery.moteDrift.y()}}};
    return json;
}

SpriteSheet::SpriteSheet(const Campaign& campaign)
    : m_commonTheme(defaultTheme().withColorsOf(campaign.levels.front())), m_tilePixels(spriteTilePixelsFor(campaign)) {
}

QJsonObject SpriteSheet::add(const std::vector<Sprite>& sprites, const Theme& theme) {
    QJsonObject places;
    for (const Sprite& sprite : sprites) {
        const Theme used = themeForBaking(sprite, theme, m_commonTheme);
        const auto [entry, isNew] = m_places.try_emplace({sprite, used.background.rgb(), used.dot.rgb(), used.scenery});
        if (isNew)
            entry->second = placeOf(spriteImage(sprite, used, spriteTiles * m_tilePixels * bakedScaleOf(sprite)));
        places[QString::fromStdString(spriteKey(sprite))] = entry->second;
    }
    return places;
}

QJsonArray SpriteSheet::addOrnaments(const Level& level, const Theme& theme) {
    QJsonArray ornaments;
    for (const auto& [picture, corner] : OrnamentArt(theme, m_tilePixels).within(level, {{}, sizeOf(level.maze)}))
        ornaments.append(
            QJsonArray{placeOf(picture), corner.x() + picture.width() / 2, corner.y() + picture.height() / 2});
    return ornaments;
}

QJsonArray SpriteSheet::placeOf(const QImage& picture) {
    QJsonArray& place = m_placesByPixels[{reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()}];
    if (!place.isEmpty())
        return place;
    QImage coarse = picture.convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < coarse.height(); ++y)
        for (QRgb& pixel : pixelRowOf(coarse, y))
            pixel = coarsePixelOf(pixel);
    const QRect part = visiblePartOf(coarse);
    if (m_next.x() + part.width() > spriteSheetWidth)
        m_next = {0, m_used.height() + spriteSheetGap};
    const QPoint corner = m_next;
    m_pictures.emplace_back(corner, coarse.copy(part));
    m_used |= QRect(corner, part.size());
    m_next.rx() += part.width() + spriteSheetGap;
    const QPoint fromCenter = part.topLeft() - QPoint(picture.width() / 2, picture.height() / 2);
    return place = QJsonArray{corner.x(), corner.y(), part.width(), part.height(), fromCenter.x(), fromCenter.y()};
}

QJsonObject SpriteSheet::toJson() const {
    QImage sheet(m_used.size(), QImage::Format_ARGB32);
    sheet.fill(0);
    // QPainter would premultiply, and so bring the fine shades back.
    for (const auto& [corner, picture] : m_pictures)
        for (int y = 0; y < picture.height(); ++y)
            std::copy_n(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width(),
                        pixelRowOf(sheet, corner.y() + y).begin() + corner.x());
    return sheetJsonOf(sheet, m_tilePixels);
}

} // namespace mw
