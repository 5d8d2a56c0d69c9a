#include "engine/render/tileset_picture.h"

#include "engine/render/level_painter.h"

#include <QBuffer>
#include <QPainter>

namespace mw {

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
