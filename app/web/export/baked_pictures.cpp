#include "app/web/export/baked_pictures.h"

#include "app/web/player/sprite_keys.h"
#include "engine/formats/packing.h"
#include "engine/render/ornaments.h"
#include "engine/render/scenery.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/tile_picture.h"
#include "engine/render/viewport.h"

#include <QDataStream>
#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <span>
#include <tuple>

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

/// The distinct tiles of one theme, in a column, and its backdrop.
class TileSheet {
public:
    /// The tiles of a campaign's textured sceneries are smaller, so that its page stays small enough to mail.
    TileSheet(const Theme& theme, bool isOneOfMany)
        : m_art(theme, isOneOfMany && !theme.scenery->wallLayers.empty() ? smallBakedTilePixels : bakedTilePixels) {}

    const Theme& theme() const { return m_art.theme(); }

    /// Adds the shape's picture if that is new.
    quint16 numberOf(const TileShape& shape) {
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

    /// Each cell's number, low byte first. What moves or can be eaten is left as floor.
    QByteArray numbersOf(const Maze& maze) {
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

    QJsonObject toJson() const {
        // In one column, each tile lies near enough to those like it for the packing to find them.
        const int side = m_art.pixels();
        QImage sheet(side, side * static_cast<int>(m_pictures.size()), QImage::Format_ARGB32);
        auto* next = reinterpret_cast<QRgb*>(sheet.bits());
        for (const QImage& picture : m_pictures)
            for (const QRgb pixel :
                 std::span(reinterpret_cast<const QRgb*>(picture.constBits()), std::size_t(side) * side))
                *next++ = qAlpha(pixel) == 255 ? (pixel & 0xfffcfcfcU) | 0x020202U : coarsePixelOf(pixel);
        QJsonObject json = sheetJsonOf(sheet, side);
        if (const Scenery& scenery = *theme().scenery; theme().hasBackdrop())
            json["backdrop"] = QJsonObject{
                {"svg",
                 packedForPage(scenery.svgOf("backdrop").replace("currentColor", theme().wall.name().toLatin1()))},
                {"mote", packedForPage(scenery.svgOf("mote"))},
                {"moteCount", scenery.moteCount},
                {"moteSize", scenery.moteSize},
                {"moteDrift", QJsonArray{scenery.moteDrift.x(), scenery.moteDrift.y()}}};
        return json;
    }

private:
    TileArt m_art;
    std::map<std::uint64_t, quint16> m_numbers;
    std::vector<QImage> m_pictures;
};

/// Trimmed sprites in rows. Levels share those that would look nearly the same in their colors.
class SpriteSheet {
public:
    /// A campaign with unusually many sprites gets smaller ones, so that its page stays small enough to mail.
    explicit SpriteSheet(const Campaign& campaign)
        : m_commonTheme(defaultTheme().withColorsOf(campaign.levels.front())),
          m_tilePixels(spriteTilePixelsFor(campaign)) {}

    /// Each sprite's place on the sheet, under its key.
    QJsonObject add(const std::vector<Sprite>& sprites, const Theme& theme) {
        QJsonObject places;
        for (const Sprite& sprite : sprites) {
            const Theme used = themeForBaking(sprite, theme, m_commonTheme);
            const auto [entry, isNew] =
                m_places.try_emplace({sprite, used.background.rgb(), used.dot.rgb(), used.scenery});
            if (isNew)
                entry->second = placeOf(spriteImage(sprite, used, spriteTiles * m_tilePixels * bakedScaleOf(sprite)));
            places[QString::fromStdString(spriteKey(sprite))] = entry->second;
        }
        return places;
    }

    /// The level's props and signs.
    QJsonArray addOrnaments(const Level& level, const Theme& theme) {
        QJsonArray ornaments;
        for (const auto& [picture, corner] : OrnamentArt(theme, m_tilePixels).within(level, {{}, sizeOf(level.maze)}))
            ornaments.append(
                QJsonArray{placeOf(picture), corner.x() + picture.width() / 2, corner.y() + picture.height() / 2});
        return ornaments;
    }

    QJsonObject toJson() const {
        QImage sheet(m_used.size(), QImage::Format_ARGB32);
        sheet.fill(0);
        // QPainter would premultiply, and so bring the fine shades back.
        for (const auto& [corner, picture] : m_pictures)
            for (int y = 0; y < picture.height(); ++y)
                std::copy_n(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width(),
                            pixelRowOf(sheet, corner.y() + y).begin() + corner.x());
        return sheetJsonOf(sheet, m_tilePixels);
    }

private:
    /// Adds the picture if it is new.
    QJsonArray placeOf(const QImage& picture) {
        QJsonArray& place =
            m_placesByPixels[{reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()}];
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

    Theme m_commonTheme;
    int m_tilePixels;
    /// By the sprite, and the background, dot color and scenery that it was drawn with.
    std::map<std::tuple<Sprite, QRgb, QRgb, const Scenery*>, QJsonArray> m_places;
    std::map<QByteArray, QJsonArray> m_placesByPixels;
    std::vector<std::pair<QPoint, QImage>> m_pictures;
    QPoint m_next;
    QRect m_used;
};

PagePictures::PagePictures(const Campaign& campaign)
    : m_spriteSheet(std::make_unique<SpriteSheet>(campaign)), m_hasManyLevels(campaign.levels.size() > 2) {}

PagePictures::~PagePictures() = default;

TileSheet& PagePictures::tileSheetFor(const Theme& theme) {
    const auto found = std::ranges::find(m_tileSheets, theme, &TileSheet::theme);
    return found != m_tileSheets.end() ? *found : m_tileSheets.emplace_back(theme, m_hasManyLevels);
}

int PagePictures::numberOf(Tile tile, const Theme& theme) {
    return tileSheetFor(theme).numberOf(
        {.tile = tile, .outside = tile == Tile::Dot ? TileShape::allAround : Surroundings{}});
}

void PagePictures::addLevel(QJsonObject& entry, const Level& level, const Theme& theme) {
    TileSheet& sheet = tileSheetFor(theme);
    entry["width"] = level.maze.width();
    entry["height"] = level.maze.height();
    entry["tileSheet"] = static_cast<int>(&sheet - m_tileSheets.data());
    entry["tiles"] = packedForPage(sheet.numbersOf(level.maze));
    entry["dot"] = numberOf(Tile::Dot, theme);
    const QJsonObject places = m_spriteSheet->add(spritesOf(Campaign::of(level)), theme);
    QJsonObject own;
    for (const QString& key : places.keys()) {
        if (!m_commonSprites.contains(key))
            m_commonSprites[key] = places[key];
        else if (m_commonSprites.value(key) != places[key])
            own[key] = places[key];
    }
    entry["sprites"] = own;
    entry["ornaments"] = m_spriteSheet->addOrnaments(level, theme);
}

bool PagePictures::addSheetsTo(QJsonObject& data, const std::function<bool()>& keepGoing) const {
    QJsonArray tileSheets;
    for (const TileSheet& sheet : m_tileSheets) {
        tileSheets.append(sheet.toJson());
        if (!keepGoing())
            return false;
    }
    data["tileSheets"] = tileSheets;
    data["spriteSheet"] = m_spriteSheet->toJson();
    data["sprites"] = m_commonSprites;
    return true;
}

} // namespace mw
