#include "engine/render/level_painter.h"

#include "engine/level/rules.h"
#include "engine/scene/piece_figures.h"

#include <QPainter>

namespace mw {
namespace {

/// Actors stay findable however far the view is zoomed out.
qreal restingSpriteSide(const Viewport& viewport) {
    return std::max(viewport.tileSize * spriteTiles, 10.0);
}

} // namespace

LevelPainter::LevelPainter(Theme theme, Marks marks) : m_theme(theme), m_marks(marks) {}

void LevelPainter::paint(QPainter& painter, const Level& level, const std::vector<GhostSpec>& ghosts,
                         const Viewport& viewport, const QRectF& exposed) {
    const QRectF bounds = viewport.boundsOf(sizeOf(level.maze));
    const QRectF area = bounds & exposed.toAlignedRect();
    if (area.isEmpty())
        return;
    const Theme theme = m_theme.withColorsOf(level);
    painter.save();
    painter.setClipRect(exposed.toAlignedRect(), Qt::IntersectClip);
    m_board.paint(painter, level, theme, viewport, area,
                  {.hatchesVoid = m_marks != Marks::Hidden, .isVoidClear = m_marks != Marks::Shown});
    m_sprites.prepare(theme, restingSpriteSide(viewport), viewport.pixelRatio);
    const auto place = [&](Spot spot, const Sprite& sprite) {
        if (m_sprites.boxAt(viewport.centerOf(spot)).intersects(area))
            m_sprites.draw(painter, viewport.centerOf(spot), sprite, bounds);
    };
    const bool opensExitAtOnce = goalOf(level.rules).kind != GoalKind::DotsThenExit;
    const qreal overhang = restingSpriteSide(viewport) / 2;
    const QRect tiles =
        tilesUnder(area.adjusted(-overhang, -overhang, overhang, overhang), sizeOf(level.maze), viewport);
    for (int y = tiles.top(); y <= tiles.bottom(); ++y)
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            if (isPiece(level.maze[{x, y}]))
                if (const auto piece = pieceSpriteAt(level.maze, {x, y}, m_signalsOn, opensExitAtOnce))
                    place(Spot::at({x, y}), *piece);
    if (m_marks != Marks::Hidden)
        for (const Cell cell : level.noUp)
            place(Spot::at(cell), NoUpSprite{});
    for (const Spot spot : spotsOf(level.maze, Tile::Fruit))
        place(spot, FruitSprite{});
    for (const Spot spot : spotsOf(level.maze, Tile::Start))
        place(spot, PlayerSprite{level.playerFacing});
    for (const GhostSpec& ghost : ghosts)
        if (ghost.start)
            place(*ghost.start, GhostSprite::of(ghost));
    painter.restore();
}

QRect LevelPainter::areaAround(Cell cell, const Viewport& viewport) {
    // A start or fruit tile may pair up with its neighbor, which moves the sprite standing there. A prop
    // beside the tile may change its size.
    const qreal reach = 1.5 * viewport.tileSize + restingSpriteSide(viewport) / 2 + 1;
    return QRectF(viewport.centerOf(cell) - QPointF(reach, reach), QSizeF(reach, reach) * 2).toAlignedRect();
}

void drawBeam(QPainter& painter, const Viewport& viewport, Cell from, Direction facing, int tiles, const Theme& theme) {
    SpriteCache sprites;
    sprites.prepare(theme, viewport.tileSize * spriteTiles, viewport.pixelRatio);
    for (const Figure& part : beamFiguresOf(Point(from), from, {facing}, tiles))
        sprites.draw(painter, viewport.pointOf(part.place), part.sprite);
}

QImage tileSwatch(Tile tile, const Theme& theme, int side, qreal pixelRatio) {
    if (tile == Tile::Start)
        return spriteImage(PlayerSprite{}, theme, side, pixelRatio);
    if (tile == Tile::Fruit)
        return spriteImage(FruitSprite{}, theme, side, pixelRatio);
    // One wall alone is only a post, so its swatch is a block of four.
    const int across = tile == Tile::Wall ? 2 : 1;
    const Viewport viewport = fitViewport({across, across}, QRectF(0, 0, side, side), pixelRatio);
    QImage swatch(QSize(side, side) * pixelRatio, QImage::Format_RGB32);
    swatch.setDevicePixelRatio(pixelRatio);
    swatch.fill(theme.background);
    QPainter painter(&swatch);
    BoardPainter().paint(painter, {.maze = Maze(across, across, tile)}, theme, viewport, QRectF(0, 0, side, side),
                         {.hatchesVoid = true});
    // An open shutter would hardly show.
    if (const auto piece = pieceSpriteAt(Maze(1, 1, tile), {}, shutterOf(tile) ? SignalSet::all() : SignalSet()))
        drawSprite(painter, QRectF(-0.1 * side, -0.1 * side, 1.2 * side, 1.2 * side), *piece, theme);
    return swatch;
}

QImage noUpSwatch(const Theme& theme, int side, qreal pixelRatio) {
    QImage swatch = tileSwatch(Tile::Floor, theme, side, pixelRatio);
    QPainter painter(&swatch);
    drawSprite(painter, QRectF(-0.5 * side, -0.25 * side, 2 * side, 2 * side), NoUpSprite{}, theme);
    return swatch;
}

} // namespace mw
