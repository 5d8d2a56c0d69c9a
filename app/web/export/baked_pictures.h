#pragma once

#include "engine/render/sprite_painter.h"
#include "engine/render/tile_picture.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <tuple>
#include <vector>

// The window's pictures, gathered into the sheets that a web page draws from. See app/web/page/contract.d.ts.
namespace mw {

/// Base64 of a zlib stream, without the size that pack() puts first.
QString packedForPage(const QByteArray& bytes);

/// The distinct tiles of one theme, in a grid, and its backdrop.
class TileSheet {
public:
    /// The tiles of a campaign's textured sceneries are smaller, so that its page stays small enough to mail.
    TileSheet(const Theme& theme, bool isOneOfMany);

    const Theme& theme() const { return m_art.theme(); }
    /// Adds the shape's picture if that is new.
    quint16 numberOf(const TileShape& shape);
    /// Of a tile by itself. A dot has no floor under it.
    quint16 numberOf(Tile tile) {
        return numberOf({.tile = tile, .outside = tile == Tile::Dot ? TileShape::allAround : Surroundings{}});
    }
    /// Each cell's number, low byte first. What moves or can be eaten is left as floor.
    QByteArray numbersOf(const Maze& maze);
    QJsonObject toJson() const;

private:
    TileArt m_art;
    std::map<std::uint64_t, quint16> m_numbers;
    std::vector<QImage> m_pictures;
};

/// Trimmed sprites in rows. Levels share those that would look nearly the same in their colors.
class SpriteSheet {
public:
    /// A campaign with unusually many sprites gets smaller ones, so that its page stays small enough to mail.
    explicit SpriteSheet(const Campaign& campaign);

    /// Each sprite's place on the sheet, under its key.
    QJsonObject add(const std::vector<Sprite>& sprites, const Theme& theme);
    /// The level's props and signs.
    QJsonArray addOrnaments(const Level& level, const Theme& theme);
    QJsonObject toJson() const;

private:
    /// Adds the picture if it is new.
    QJsonArray placeOf(const QImage& picture);

    Theme m_commonTheme;
    int m_tilePixels;
    /// By the sprite, and the background, dot color and scenery that it was drawn with.
    std::map<std::tuple<Sprite, QRgb, QRgb, const Scenery*>, QJsonArray> m_places;
    std::map<QByteArray, QJsonArray> m_placesByPixels;
    std::vector<std::pair<QPoint, QImage>> m_pictures;
    QPoint m_next;
    QRect m_used;
};

} // namespace mw
