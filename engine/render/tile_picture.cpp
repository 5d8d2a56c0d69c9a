#include "engine/render/board_painter.h"

#include "engine/render/scenery.h"
#include "engine/render/sprite_painter.h"
#include "engine/render/viewport.h"
#include "engine/scene/piece_figures.h"

#include <QHash>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

// Each pixel is shaded by its distance from an outline. Neighbors agree on those distances along the edge they share,
// so any layout joins up. Lengths are in tiles, from the tile's center.
namespace mw {
namespace {

/// With fewer pixels than this there is no room for an outline, and a tile is one color.
constexpr int leastOutlinedPixels = 6;
constexpr qreal wallInset = 0.27;
constexpr qreal wallLineWidth = 0.085;
constexpr qreal blockCornerRadius = 0.56;
constexpr qreal innerGlowReach = 0.5;
constexpr qreal barHalfWidth = 0.07;
constexpr qreal gateHalfWidth = 0.22;
constexpr qreal gateRailWidth = 0.05;
/// A whole number of them to a tile, so that they join up.
constexpr qreal gateStripePitch = 0.5;
constexpr qreal dotRadius = 0.125;
/// A scenery's textures repeat after this many tiles.
constexpr int textureTiles = 2;
/// A scenery's trim has a row for each side of a wall, of this many kinds.
constexpr int trimKinds = 4;
constexpr std::array<Cell, 4> tileCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
constexpr std::array<Cell, 8> eightAround{{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

Surroundings alikeAround(const Maze& maze, Cell cell, Tile outside) {
    Surroundings alike;
    const Tile tile = maze[cell];
#pragma GCC unroll 8
    for (const Cell apart : eightAround)
        if (drawnTileAt(maze, cell + apart, outside) == tile)
            alike.add(apart);
    return alike;
}

TileShape wallShapeAt(const Maze& maze, Cell cell) {
    TileShape shape{Tile::Wall, alikeAround(maze, cell, Tile::Void)};
    for (const Direction side : allDirections) {
        const Tile beside = drawnTileAt(maze, cell + offset(side));
        if (beside == Tile::Door)
            shape.doors = shape.doors.with(side);
        else if (beside == Tile::Gate)
            shape.gates = shape.gates.with(side);
    }
    return shape;
}

TileShape joinedShapeAt(const Maze& maze, Cell cell) {
    const Tile tile = maze[cell];
    switch (tile) {
    case Tile::Wall:
        return wallShapeAt(maze, cell);
    case Tile::House:
        return {tile, alikeAround(maze, cell, Tile::Void)};
    case Tile::Tunnel:
        return {tile, alikeAround(maze, cell, Tile::Tunnel)};
    case Tile::Door:
    case Tile::Gate:
        return {tile, barEndsAt(maze, cell)};
    default:
        return {tile};
    }
}

/// A wall's end is a half circle and a thin bend is concentric with its inside. Only a thick block has a choice.
qreal cornerRadius(Surroundings joined, Cell corner, qreal inset) {
    if (!joined.has({-corner.x, 0}) || !joined.has({0, -corner.y}))
        return 0.5 - inset;
    return joined.has(corner * -1) ? blockCornerRadius : 1 - inset;
}

/// How far a point lies inside the rounded outline that runs `inset` within the joined tiles; negative outside.
qreal depthInOutline(Surroundings joined, QPointF point, qreal inset, qreal largestRadius = 1) {
    qreal depth = 1;
    for (const Cell corner : tileCorners) {
        const qreal x = 0.5 - point.x() * corner.x - inset;
        const qreal y = 0.5 - point.y() * corner.y - inset;
        const bool openX = !joined.has({corner.x, 0});
        const bool openY = !joined.has({0, corner.y});
        if (openX && openY) {
            const qreal radius = std::min(cornerRadius(joined, corner, inset), largestRadius);
            if (x < radius && y < radius)
                depth = std::min(depth, radius - Point(radius - x, radius - y).length());
        }
        if (openX)
            depth = std::min(depth, x);
        if (openY)
            depth = std::min(depth, y);
        if (!joined.has(corner))
            depth = std::min(depth, Point(x + inset, y + inset).length() - inset);
    }
    return depth;
}

/// From the line that runs out of the tile's center through one side.
qreal distanceFromArm(QPointF point, Direction side) {
    const QPointF way = unitStep(side);
    return fromQt(point - way * std::max(QPointF::dotProduct(point, way), 0.0)).length();
}

qreal distanceFromArms(QPointF point, Surroundings ends) {
    qreal distance = 1;
    for (const Direction side : allDirections)
        if (ends.has(side))
            distance = std::min(distance, distanceFromArm(point, side));
    return distance;
}

/// 1 at the source, easing to 0 at `reach`.
qreal glowAt(qreal distance, qreal reach) {
    const qreal closeness = std::clamp(1 - distance / reach, 0.0, 1.0);
    return closeness * closeness;
}

/// Whether the nearest of the neighbors that a tile does not join is outside.
bool facesOutside(const TileShape& shape, QPointF point) {
    const Cell corner{point.x() < 0 ? -1 : 1, point.y() < 0 ? -1 : 1};
    const Cell across{corner.x, 0};
    const Cell down{0, corner.y};
    const bool isAcrossNearer = std::abs(point.x()) > std::abs(point.y());
    for (const Cell apart : {isAcrossNearer ? across : down, isAcrossNearer ? down : across, corner})
        if (!shape.joined.has(apart))
            return shape.outside.has(apart);
    return false;
}

QColor flatTileColor(Tile tile, const Theme& theme) {
    switch (tile) {
    case Tile::Wall:
        return mixed(theme.wallFill, theme.wall, 0.7);
    case Tile::Door:
        return theme.door;
    case Tile::Gate:
        return theme.gate;
    case Tile::House:
        return mixed(theme.background, theme.door, 0.25);
    case Tile::Tunnel:
        return mixed(theme.background, theme.tunnel, 0.3);
    case Tile::Dot:
        return mixed(theme.background, theme.dot, 0.18);
    case Tile::Energizer:
        return theme.dot;
    case Tile::Void:
        return mixed(theme.background, theme.dot, 0.05);
    default:
        return arrowOf(tile) ? mixed(theme.background, theme.arrow, 0.6) : theme.background;
    }
}

} // namespace

class TileArt::Shader {
public:
    Shader(const TileArt& art, const TileShape& shape)
        : m_art(art), m_shape(shape), m_theme(art.m_theme), m_pixels(art.m_pixels), m_inset(wholePixels(wallInset)),
          m_lineWidth(wholePixels(wallLineWidth)) {}

    QRgb colorAt(QPoint pixel) {
        const QPointF point = QPointF(pixel.x() + 0.5, pixel.y() + 0.5) / m_pixels - QPointF(0.5, 0.5);
        m_texel =
            pixel + QPoint(m_shape.variant % textureTiles, m_shape.variant / textureTiles % textureTiles) * m_pixels;
        m_color = 0;
        if (!facesOutside(m_shape, point)) {
            m_color = m_theme.background.rgb();
            lay(texelOf(m_art.m_floor), 1);
        }
        switch (m_shape.tile) {
        case Tile::Wall:
            if (m_theme.scenery != nullptr && !m_theme.scenery->wallLayers.empty())
                shadeLayers(*m_theme.scenery, point);
            else
                shadeWall(point);
            break;
        case Tile::Door:
        case Tile::Gate:
            shadeBar(m_shape.tile, point, distanceFromArms(point, m_shape.joined));
            break;
        case Tile::House:
            lay(m_theme.door, 0.12 * cover(depthInOutline(m_shape.joined, point, 0)));
            break;
        case Tile::Tunnel:
            shadeTunnel(point);
            break;
        case Tile::Dot:
            if (m_art.m_dot.isNull())
                shadeDot(fromQt(point).length());
            else
                lay(m_art.m_dot.pixel(pixel), 1);
            break;
        case Tile::Void:
            lay(m_theme.dot, 0.14 * cover(0.02 - std::abs(std::remainder(point.x() + point.y(), 0.5))));
            break;
        default:
            break;
        }
        return m_color;
    }

private:
    qreal wholePixels(qreal length) const { return std::max(std::round(length * m_pixels), 1.0) / m_pixels; }
    /// The share of a pixel that lies inside a shape, from the depth of its center.
    qreal cover(qreal depth) const { return std::clamp(depth * m_pixels + 0.5, 0.0, 1.0); }

    QRgb texelOf(const QImage& texture) const {
        return texture.isNull() ? 0 : reinterpret_cast<const QRgb*>(texture.constScanLine(m_texel.y()))[m_texel.x()];
    }

    /// `over` is premultiplied.
    void lay(QRgb over, qreal share) {
        if (share <= 0 || over == 0)
            return;
        const qreal kept = 1 - share * qAlpha(over) / 255;
        const auto sum = [&](int a, int b) { return qRound(a * kept + b * share); };
        m_color = qRgba(sum(qRed(m_color), qRed(over)), sum(qGreen(m_color), qGreen(over)),
                        sum(qBlue(m_color), qBlue(over)), sum(qAlpha(m_color), qAlpha(over)));
    }

    void lay(const QColor& color, qreal share) {
        if (share > 0)
            lay(qPremultiply(color.rgba()), share);
    }

    void shadeBarEnds(QPointF point) {
        for (const Direction side : m_shape.doors)
            shadeBar(Tile::Door, point, distanceFromArm(point, side));
        for (const Direction side : m_shape.gates)
            shadeBar(Tile::Gate, point, distanceFromArm(point, side));
    }

    void shadeLayers(const Scenery& scenery, QPointF point) {
        shadeBarEnds(point);
        const qreal bulge = scenery.roughness * qAlpha(texelOf(m_art.m_relief)) / 255;
        // Most layers share an outline, which is the costly part.
        std::optional<qreal> drop;
        qreal inOutline = 0;
        for (const WallLayer& layer : scenery.wallLayers) {
            if (std::exchange(drop, layer.drop) != layer.drop)
                inOutline = depthInOutline(m_shape.joined, point - QPointF(0, layer.drop), scenery.wallInset,
                                           scenery.cornerRadius);
            const qreal depth = inOutline + bulge - layer.depth;
            const qreal share = cover(depth / std::max(layer.blur * m_pixels, 1.0));
            if (layer.paint == WallLayer::Paint::Texture)
                lay(texelOf(m_art.m_wall), share);
            else if (layer.paint == WallLayer::Paint::Own)
                lay(layer.ownColor, share);
            else
                lay(layer.paint == WallLayer::Paint::Wall ? m_theme.wall : m_theme.wallFill, share);
        }
    }

    void shadeWall(QPointF point) {
        const qreal depth = depthInOutline(m_shape.joined, point, m_inset);
        const qreal inside = cover(depth - m_lineWidth);
        lay(m_theme.wall, 0.36 * glowAt(-depth, m_inset));
        shadeBarEnds(point);
        lay(m_theme.wall, cover(depth));
        lay(m_theme.wallFill, inside);
        lay(m_theme.wall, 0.24 * inside * glowAt(depth, innerGlowReach));
    }

    /// A door is a thin solid bar. A gate is a wide striped barrier, unbroken so that it is never taken for dots.
    void shadeBar(Tile bar, QPointF point, qreal distance) {
        const QColor& color = bar == Tile::Door ? m_theme.door : m_theme.gate;
        lay(color, 0.3 * glowAt(distance, 0.3));
        if (bar == Tile::Door) {
            lay(color, cover(barHalfWidth - distance));
            return;
        }
        const qreal depth = gateHalfWidth - distance;
        const qreal stripe =
            cover(gateStripePitch / 5 - std::abs(std::remainder(point.x() + point.y(), gateStripePitch)));
        const qreal rail = cover(wholePixels(gateRailWidth) - depth);
        lay(color, cover(depth) * std::max({0.18, stripe, rail}));
    }

    void shadeTunnel(QPointF point) {
        const qreal inside = cover(depthInOutline(m_shape.joined, point, 0.1));
        const qreal diamond = std::abs(std::abs(point.x()) + std::abs(point.y()) - 0.15);
        lay(m_theme.tunnel, inside * (0.12 + 0.3 * cover(0.03 - diamond)));
    }

    void shadeDot(qreal distance) {
        lay(m_theme.dot, 0.22 * glowAt(distance, 0.36));
        lay(m_theme.dot, cover(dotRadius - distance));
    }

    const TileArt& m_art;
    const TileShape& m_shape;
    const Theme& m_theme;
    int m_pixels;
    qreal m_inset;
    qreal m_lineWidth;
    QPoint m_texel;
    QRgb m_color = 0;
};

TileArt::TileArt(const Theme& theme, int pixels) : m_theme(theme), m_pixels(pixels) {
    const auto drawing = [&](const char* part, int tiles, const QColor& color) {
        const QByteArray svg = theme.scenery != nullptr ? theme.scenery->svgOf(part, color) : QByteArray();
        return svg.isEmpty() ? QImage() : svgPicture(svg, QSize(tiles, tiles) * pixels);
    };
    m_floor = drawing("floor", textureTiles, theme.wall);
    m_wall = drawing("wall", textureTiles, theme.wall);
    m_relief = drawing("relief", textureTiles, theme.wall);
    m_trim = drawing("trim", trimKinds, theme.wall);
    m_dot = drawing("dot", 1, theme.dot);
}

TileShape TileArt::shapeAt(const Maze& maze, Cell cell) const {
    if (maze[cell] == Tile::Void)
        return {.tile = Tile::Void, .outside = TileShape::allAround};
    if (m_pixels < leastOutlinedPixels)
        return {maze[cell]};
    TileShape shape = joinedShapeAt(maze, cell);
    if (!m_floor.isNull() || !m_wall.isNull())
        shape.variant = static_cast<std::uint8_t>(cell.x % textureTiles + cell.y % textureTiles * textureTiles);
    if (shape.tile != Tile::Wall || shape.joined == TileShape::allAround)
        return shape;
    if (!m_trim.isNull() && qHash(maze.width() + cell.x * 257 + cell.y * 65539, 1) % 3 == 0)
        shape.variant += textureTiles * textureTiles;
    // A corner shows only between two joined sides. Leaving the others out halves the number of pictures.
    const Surroundings joined = std::exchange(shape.joined, {});
    for (const Direction side : allDirections) {
        const Cell ahead = offset(side);
        const Cell beside{-ahead.y, ahead.x};
        for (const Cell apart : {ahead, ahead + beside}) {
            if (apart != ahead && !(joined.has(ahead) && joined.has(beside)))
                continue;
            if (joined.has(apart))
                shape.joined.add(apart);
            else if (drawnTileAt(maze, cell + apart) == Tile::Void)
                shape.outside.add(apart);
        }
    }
    return shape;
}

const QImage& TileArt::pictureOf(const TileShape& shape) {
    const auto [entry, isNew] = m_pictures.try_emplace(shape.key());
    if (isNew)
        entry->second = draw(shape).copy(); // Without the paint engine and its buffers.
    return entry->second;
}

QImage TileArt::draw(const TileShape& shape) const {
    QImage picture(m_pixels, m_pixels,
                   shape.outside == Surroundings{} ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (m_pixels < leastOutlinedPixels) {
        const bool isEmpty = shape.tile == Tile::Floor && shape.outside == TileShape::allAround;
        picture.fill(isEmpty ? Qt::transparent : flatTileColor(shape.tile, m_theme));
        return picture;
    }
    Shader shader(*this, shape);
    for (int y = 0; y < m_pixels; ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < m_pixels; ++x)
            row[x] = shader.colorAt({x, y});
    }
    QPainter painter(&picture);
    if (shape.tile == Tile::Energizer) {
        drawSprite(painter, picture.rect(), EnergizerSprite{shape.frame}, m_theme);
    } else if (const auto way = arrowOf(shape.tile)) {
        drawSprite(painter, picture.rect(), ArrowSprite{*way, shape.frame}, m_theme);
    } else if (shape.tile == Tile::Wall && !m_trim.isNull()) {
        // Neighbors alternate between two kinds, and one in three takes from the other pair.
        const int kind = (shape.variant + shape.variant / 2) % 2 + shape.variant / 4 * 2;
        for (const Direction side : allDirections)
            if (!shape.joined.has(side) && !shape.doors.has(side) && !shape.gates.has(side))
                painter.drawImage(QPoint(), m_trim, {QPoint(kind, static_cast<int>(side)) * m_pixels, picture.size()});
    }
    return picture;
}

} // namespace mw
