#include "engine/render/board_painter.h"

#include "engine/render/tile_picture.h"

#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

/// Smaller tiles are too many for a drawing call each, so they are first copied into one picture.
constexpr int leastPixelsDrawnSingly = 16;

TileShape shownShape(const Maze& maze, Cell cell, const BoardLook& look) {
    TileShape shape = shapeAt(maze, cell);
    const bool eaten = isEdible(shape.tile) && look.isEaten && look.isEaten(cell);
    if (eaten || (shape.tile == Tile::Void && !look.hatchesVoid))
        return {Tile::Floor};
    if (shape.tile == Tile::Energizer)
        shape.swell = static_cast<std::uint8_t>(look.energizer.swell);
    else if (arrowOf(shape.tile))
        shape.swell = static_cast<std::uint8_t>(look.arrowFrame);
    return shape;
}

} // namespace

void BoardPainter::paint(QPainter& painter, const Maze& maze, const Theme& theme, const Viewport& viewport,
                         const QRectF& exposed, const BoardLook& look) {
    const QRect tiles = tilesUnder(exposed, sizeOf(maze), viewport);
    if (tiles.isEmpty())
        return;
    const int tilePixels = std::max(qRound(viewport.tileSize * viewport.pixelRatio), 1);
    if (tilePixels != m_tilePixels || theme != m_theme) {
        m_pictures.clear();
        m_tilePixels = tilePixels;
        m_theme = theme;
    }
    const Viewport sharp{snapped(viewport.origin, viewport.pixelRatio), viewport.tileSize, viewport.pixelRatio};
    if (tilePixels < leastPixelsDrawnSingly) {
        const QPointF corner = sharp.rectOf({tiles.left(), tiles.top()}).topLeft();
        painter.drawImage(QRectF(corner, QSizeF(tiles.size()) * sharp.tileSize), assemble(maze, tiles, look));
        return;
    }
    for (int y = tiles.top(); y <= tiles.bottom(); ++y)
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            painter.drawImage(sharp.rectOf({x, y}), pictureOf(shownShape(maze, {x, y}, look)));
}

const QImage& BoardPainter::pictureOf(const TileShape& shape) {
    const auto [entry, isNew] = m_pictures.try_emplace(shape.key());
    if (isNew)
        entry->second = tilePicture(shape, m_theme, m_tilePixels);
    return entry->second;
}

QImage BoardPainter::assemble(const Maze& maze, const QRect& tiles, const BoardLook& look) {
    QImage whole(tiles.size() * m_tilePixels, QImage::Format_RGB32);
    const qsizetype side = m_tilePixels;
    const qsizetype stride = whole.width();
    for (int y = 0; y < tiles.height(); ++y) {
        auto* corner = reinterpret_cast<QRgb*>(whole.scanLine(y * m_tilePixels));
        for (int x = 0; x < tiles.width(); ++x, corner += side) {
            const QImage& picture = pictureOf(shownShape(maze, {tiles.left() + x, tiles.top() + y}, look));
            const auto* source = reinterpret_cast<const QRgb*>(picture.constBits());
            for (qsizetype row = 0; row < side; ++row)
                std::copy_n(source + row * side, side, corner + row * stride);
        }
    }
    return whole;
}

} // namespace mw
