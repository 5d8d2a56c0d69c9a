#pragma once

#include "engine/render/theme.h"

#include <QJsonObject>

#include <functional>
#include <memory>
#include <vector>

// The window's pictures, gathered into the sheets that a web page draws from. See app/web/page/contract.d.ts.
namespace mw {

/// Base64 of a zlib stream, without the size that pack() puts first.
QString packedForPage(const QByteArray& bytes);

class SpriteSheet;
class TileSheet;

/// The pictures of a campaign's levels. The first level's sprites are the common ones.
class PagePictures {
public:
    explicit PagePictures(const Campaign& campaign);
    ~PagePictures();

    /// Of a tile by itself, on that theme's sheet. A dot has no floor under it.
    int numberOf(Tile tile, const Theme& theme);
    /// Writes where the level's tiles, sprites, props and signs are into its `entry`.
    void addLevel(QJsonObject& entry, const Level& level, const Theme& theme);
    /// False if `keepGoing` stops it.
    bool addSheetsTo(QJsonObject& data, const std::function<bool()>& keepGoing) const;

private:
    TileSheet& tileSheetFor(const Theme& theme);

    std::vector<TileSheet> m_tileSheets;
    std::unique_ptr<SpriteSheet> m_spriteSheet;
    bool m_hasManyLevels;
    QJsonObject m_commonSprites;
};

} // namespace mw
