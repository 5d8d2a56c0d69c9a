#include "engine/render/board_painter.h"

#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

/// Smaller tiles are too many for a drawing call each, so they are first copied into one picture.
constexpr int leastPixelsDrawnSingly = 16;

} // namespace

void BoardPainter::paint(QPainter& painter, const Level& level, const Theme& theme, const Viewport& viewport,
                         const QRectF& exposed, const BoardLook& look) {
    const QRect tiles = tilesUnder(exposed, sizeOf(level.maze), viewport);
    if (tiles.isEmpty())
        return;
    const int tilePixels = std::max(qRound(viewport.tileSize * viewport.pixelRatio), 1);
    if (!m_tiles || tilePixels != m_tiles->pixels() || theme != m_tiles->theme()) {
        m_tiles.emplace(theme, tilePixels);
        m_ornaments.emplace(theme, tilePixels);
    }
    const Viewport sharp{snapped(viewport.origin, viewport.pixelRatio), viewport.tileSize, viewport.pixelRatio};
    const QRectF area(sharp.rectOf({tiles.left(), tiles.top()}).topLeft(), QSizeF(tiles.size()) * sharp.tileSize);
    if (!look.isVoidClear)
        painter.fillRect(area, theme.background);
    if (tilePixels < leastPixelsDrawnSingly)
        painter.drawImage(area, assemble(level.maze, tiles, look));
    else
        for (int y = tiles.top(); y <= tiles.bottom(); ++y)
            for (int x = tiles.left(); x <= tiles.right(); ++x)
                painter.drawImage(sharp.rectOf({x, y}), m_tiles->pictureOf(shownAt(level.maze, {x, y}, look)));
    paintOrnaments(painter, level, sharp, tiles, look);
}

TileShape BoardPainter::shownAt(const Maze& maze, Cell cell, const BoardLook& look) const {
    TileShape shape = m_tiles->shapeAt(maze, cell);
    const bool eaten = isEdible(shape.tile) && look.isEaten && look.isEaten(cell);
    if (eaten || (shape.tile == Tile::Void && !look.hatchesVoid))
        shape.tile = Tile::Floor;
    else if (shape.tile == Tile::Energizer)
        shape.frame = static_cast<std::uint16_t>(look.energizer.swell);
    else if (arrowOf(shape.tile))
        shape.frame = static_cast<std::uint16_t>(look.arrowFrame);
    return shape;
}

QImage BoardPainter::assemble(const Maze& maze, const QRect& tiles, const BoardLook& look) {
    QImage whole(tiles.size() * m_tiles->pixels(), QImage::Format_ARGB32_Premultiplied);
    const qsizetype side = m_tiles->pixels();
    const qsizetype stride = whole.width();
    for (int y = 0; y < tiles.height(); ++y) {
        auto* corner = reinterpret_cast<QRgb*>(whole.scanLine(y * m_tiles->pixels()));
        for (int x = 0; x < tiles.width(); ++x, corner += side) {
            const QImage& picture = m_tiles->pictureOf(shownAt(maze, {tiles.left() + x, tiles.top() + y}, look));
            const auto* source = reinterpret_cast<const QRgb*>(picture.constBits());
            for (qsizetype row = 0; row < side; ++row)
                std::copy_n(source + row * side, side, corner + row * stride);
        }
    }
    return whole;
}

void BoardPainter::paintOrnaments(QPainter& painter, const Level& level, const Viewport& viewport, const QRect& tiles,
                                  const BoardLook& look) {
    const int side = m_tiles->pixels();
    const Viewport inPixels{{}, qreal(side)};
    for (const OrnamentPicture& ornament : m_ornaments->within(level, tiles)) {
        const QRectF part = ornament.box() & QRect(tiles.topLeft() * side, tiles.size() * side);
        if (part.isEmpty())
            continue;
        const qreal scale = viewport.tileSize / side;
        painter.drawImage(QRectF(viewport.origin + part.topLeft() * scale, part.size() * scale), ornament.picture,
                          part.translated(-ornament.corner));
        // No dot may be hidden.
        const QRect covered = tilesUnder(part, sizeOf(level.maze), inPixels);
        for (int y = covered.top(); y <= covered.bottom(); ++y)
            for (int x = covered.left(); x <= covered.right(); ++x)
                if (const TileShape shape = shownAt(level.maze, {x, y}, look);
                    isEdible(shape.tile) && ornament.box().contains(inPixels.centerOf(Cell{x, y}).toPoint()))
                    painter.drawImage(viewport.rectOf({x, y}),
                                      m_tiles->pictureOf(
                                          {.tile = shape.tile, .outside = TileShape::allAround, .frame = shape.frame}));
    }
}

} // namespace mw
