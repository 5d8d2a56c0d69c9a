#include "engine/render/board_painter.h"

#include "engine/render/scenery.h"
#include "engine/render/text.h"
#include "engine/render/viewport.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>

namespace mw {
namespace {

/// In tiles.
constexpr int widestSign = 11;
constexpr int leastOrnamentTilePixels = 4;

QImage signPicture(const std::string& words, const Theme& theme, int tile, int widest) {
    const QString text = isolatedLine(QString::fromStdString(words).left(2 * qsizetype{longestSign}).toStdString());
    QFont font;
    font.setPixelSize(qRound(tile * 0.6));
    font.setBold(true);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    const QSize padding(qRound(tile * 0.6), qRound(tile * 0.25));
    const QRect room(0, 0, widest - padding.width(), 4 * tile);
    const auto sizeWith = [&](int flags) { return QFontMetrics(font).boundingRect(room, flags, text).size(); };
    const int wrap = sizeWith(Qt::TextWordWrap).width() > room.width() ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
    QImage picture(sizeWith(wrap).boundedTo(room.size()) + padding, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal rim = std::max(tile * 0.06, 1.0);
    painter.setPen(QPen(theme.wall, rim));
    painter.setBrush(mixed(Qt::black, theme.wallFill, 0.22));
    painter.drawRoundedRect(QRectF(picture.rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), 3 * rim, 3 * rim);
    painter.setFont(font);
    painter.setPen(theme.eye);
    painter.drawText(QRect(QPoint(padding.width(), padding.height()) / 2, picture.size() - padding),
                     wrap | Qt::AlignCenter, text);
    return picture.copy();
}

} // namespace

QRectF propBox(const Maze& maze, Cell at) {
    const auto isSolid = [&](const QRect& tiles) {
        for (int y = tiles.top(); y <= tiles.bottom(); ++y)
            for (int x = tiles.left(); x <= tiles.right(); ++x)
                if (!maze.contains({x, y}) || (maze[{x, y}] != Tile::Wall && maze[{x, y}] != Tile::Void))
                    return false;
        return true;
    };
    for (const QRect& tiles :
         {QRect(-1, -1, 3, 3), QRect(0, 0, 2, 2), QRect(-1, 0, 2, 2), QRect(0, -1, 2, 2), QRect(-1, -1, 2, 2)})
        if (isSolid(tiles.translated(at.x, at.y)))
            return QRectF(tiles.translated(at.x, at.y)) - QMarginsF(1, 1, 1, 1) * (tiles.width() - 1.7) * 0.17;
    return {at.x - 0.2, at.y - 0.2, 1.4, 1.4};
}

std::vector<OrnamentPicture> OrnamentArt::within(const Level& level, const QRect& tiles) {
    std::vector<OrnamentPicture> pictures;
    if (m_tilePixels < leastOrnamentTilePixels)
        return pictures;
    const QSize whole = sizeOf(level.maze) * m_tilePixels;
    const auto isNear = [&](Cell cell, int reach) {
        return level.maze.contains(cell) && tiles.adjusted(-reach, -reach, reach, reach).contains(cell.x, cell.y);
    };
    const auto add = [&](const QImage& picture, QPointF middle) {
        const QPoint corner = (middle * m_tilePixels - QRectF(picture.rect()).center()).toPoint();
        const QSize spare = (whole - picture.size()).expandedTo({0, 0});
        if (!picture.isNull())
            pictures.push_back(
                {picture, {std::clamp(corner.x(), 0, spare.width()), std::clamp(corner.y(), 0, spare.height())}});
    };
    // A theme chosen for legibility has no props.
    for (const Ornament& prop : level.props) {
        if (m_theme.scenery == nullptr || !isNear(prop.at, 1))
            continue;
        const QRectF box = propBox(level.maze, prop.at);
        const int side = qRound(box.width() * m_tilePixels);
        const auto [entry, isNew] = m_props.try_emplace({prop.what, side});
        if (isNew)
            entry->second = propPicture(QString::fromStdString(prop.what), side);
        add(entry->second, box.center());
    }
    for (const Ornament& sign : level.signs) {
        if (sign.what.empty() || !isNear(sign.at, widestSign))
            continue;
        const int widest = std::min(widestSign * m_tilePixels, whole.width());
        const auto [entry, isNew] = m_signs.try_emplace({sign.what, widest});
        if (isNew)
            entry->second = signPicture(sign.what, m_theme, m_tilePixels, widest);
        add(entry->second, {sign.at.x + 0.5, sign.at.y + 0.5});
    }
    return pictures;
}

} // namespace mw
