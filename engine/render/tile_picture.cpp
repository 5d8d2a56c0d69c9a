#include "engine/render/tile_picture.h"

#include "engine/render/sprite_painter.h"
#include "engine/render/viewport.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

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
constexpr std::array<Cell, 4> tileCorners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

qreal lengthOf(qreal x, qreal y) {
    return std::sqrt(x * x + y * y);
}

/// A wall's end is a half circle and a thin bend is concentric with its inside. Only a thick block has a choice.
qreal cornerRadius(Surroundings joined, Cell corner, qreal inset) {
    if (!joined.has({-corner.x, 0}) || !joined.has({0, -corner.y}))
        return 0.5 - inset;
    return joined.has(corner * -1) ? blockCornerRadius : 1 - inset;
}

/// How far a point lies inside the rounded outline that runs `inset` within the joined tiles; negative outside.
qreal depthInOutline(Surroundings joined, QPointF point, qreal inset) {
    qreal depth = 1;
    for (const Cell corner : tileCorners) {
        const qreal x = 0.5 - point.x() * corner.x - inset;
        const qreal y = 0.5 - point.y() * corner.y - inset;
        const bool openX = !joined.has({corner.x, 0});
        const bool openY = !joined.has({0, corner.y});
        if (openX && openY) {
            const qreal radius = cornerRadius(joined, corner, inset);
            if (x < radius && y < radius)
                depth = std::min(depth, radius - lengthOf(radius - x, radius - y));
        }
        if (openX)
            depth = std::min(depth, x);
        if (openY)
            depth = std::min(depth, y);
        if (!joined.has(corner))
            depth = std::min(depth, lengthOf(x + inset, y + inset) - inset);
    }
    return depth;
}

/// From the line that runs out of the tile's center through one side.
qreal distanceFromArm(QPointF point, Direction side) {
    const QPointF way = unitStep(side);
    const QPointF apart = point - way * std::max(QPointF::dotProduct(point, way), 0.0);
    return lengthOf(apart.x(), apart.y());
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

class TileShader {
public:
    TileShader(const TileShape& shape, const Theme& theme, int pixels)
        : m_shape(shape), m_theme(theme), m_pixels(pixels), m_inset(wholePixels(wallInset)),
          m_lineWidth(wholePixels(wallLineWidth)) {}

    QRgb colorAt(QPointF point) {
        m_color = m_theme.background.rgb();
        switch (m_shape.tile) {
        case Tile::Wall:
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
            shadeDot(lengthOf(point.x(), point.y()));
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

    void lay(const QColor& color, qreal share) {
        if (share <= 0)
            return;
        const QRgb over = color.rgb();
        const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
        m_color = qRgb(between(qRed(m_color), qRed(over)), between(qGreen(m_color), qGreen(over)),
                       between(qBlue(m_color), qBlue(over)));
    }

    void shadeWall(QPointF point) {
        const qreal depth = depthInOutline(m_shape.joined, point, m_inset);
        const qreal inside = cover(depth - m_lineWidth);
        lay(m_theme.wall, 0.36 * glowAt(-depth, m_inset));
        for (const Direction side : m_shape.doors)
            shadeBar(Tile::Door, point, distanceFromArm(point, side));
        for (const Direction side : m_shape.gates)
            shadeBar(Tile::Gate, point, distanceFromArm(point, side));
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

    const TileShape& m_shape;
    const Theme& m_theme;
    int m_pixels;
    qreal m_inset;
    qreal m_lineWidth;
    QRgb m_color = 0;
};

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

QImage tilePicture(const TileShape& shape, const Theme& theme, int pixels) {
    QImage picture(pixels, pixels, QImage::Format_RGB32);
    if (pixels < leastOutlinedPixels) {
        picture.fill(flatTileColor(shape.tile, theme));
        return picture;
    }
    TileShader shader(shape, theme, pixels);
    for (int y = 0; y < pixels; ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < pixels; ++x)
            row[x] = shader.colorAt(QPointF(x + 0.5, y + 0.5) / pixels - QPointF(0.5, 0.5));
    }
    if (shape.tile == Tile::Energizer) {
        QPainter painter(&picture);
        drawSprite(painter, picture.rect(), EnergizerSprite{shape.swell}, theme);
    } else if (const auto way = arrowOf(shape.tile)) {
        QPainter painter(&picture);
        drawSprite(painter, picture.rect(), ArrowSprite{*way, shape.swell}, theme);
    }
    return picture;
}

} // namespace mw
