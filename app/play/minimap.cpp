#include "app/play/minimap.h"

#include "app/play/plate.h"
#include "engine/render/sprite_cache.h"
#include "engine/scene/figures.h"
#include "engine/scene/moments.h"

#include <QPainter>
#include <QStyle>
#include <QtMath>

#include <utility>

namespace mw {
namespace {

/// Room round the map for the markers on its edge.
constexpr int minimapRim = 4;
constexpr QSize minimapRims(2 * minimapRim, 2 * minimapRim);
constexpr int minimapSeatReach = 7;
constexpr qreal minimapPieceSide = 17;

void drawOutline(QPainter& painter, const QRect& box, const QColor& color) {
    for (const QRect& side : QRegion(box) - box.adjusted(1, 1, -1, -1))
        painter.fillRect(side, color);
}

} // namespace

QRegion Minimap::show(const Scene& scene, const Stage& stage, const GameState& state, const Theme& theme,
                      const Shot& shot, const QRect& room, Qt::Alignment side) {
    if ((room.size() - minimapRims).isEmpty())
        return hide();
    const bool renewed = stage.board != m_board || theme != m_theme || room.size() != m_room;
    if (renewed) {
        m_board = stage.board;
        m_theme = theme;
        m_room = room.size();
        drawMap(state, scene.darkness());
    }
    const std::vector<Figure> marksBefore = std::exchange(m_marks, scene.mapMarks(stage, state));
    const bool marksChange = renewed || marksBefore != m_marks;
    if (marksChange)
        drawMarks(shot.viewport.pixelRatio);
    const QRect was =
        std::exchange(m_place, QStyle::alignedRect(Qt::LeftToRight, side, m_map.size() + minimapRims, room));
    const QRect tiles = tilesUnder(shot.inSight(), sizeOf(m_board->maze()), shot.viewport);
    const auto rectOfTile = [&](QPoint tile) { return rectOf(blockOf({tile.x(), tile.y()})); };
    const QRect wasInSight = std::exchange(m_inSight, rectOfTile(tiles.topLeft()) | rectOfTile(tiles.bottomRight()));
    const QRegion changed = followGround(state.dots, scene.darkness()) + followActors(state, scene.darkness());
    return marksChange || was != m_place || wasInSight != m_inSight ? QRegion(was) + m_place : changed;
}

QRegion Minimap::hide() {
    m_board.reset();
    return std::exchange(m_place, {});
}

void Minimap::paint(QPainter& painter, const QRegion& exposed) const {
    if (!exposed.intersects(m_place))
        return;
    painter.fillRect(m_place, m_theme.background);
    drawOutline(painter, m_place, m_theme.wall);
    painter.drawImage(rectOf({}).topLeft(), m_map);
    drawOutline(painter, m_inSight, m_theme.eye);
    if (!m_markPicture.isNull())
        painter.drawImage(m_place.topLeft(), m_markPicture);
    for (const Marker& marker : m_markers) {
        painter.fillRect(marker.box, m_theme.background);
        painter.fillRect(marker.box.adjusted(1, 1, -1, -1), marker.color);
        if (!marker.seat)
            continue;
        painter.setFont(plateFont(11, QFont::Bold));
        painter.setPen(m_theme.pupil);
        painter.drawText(marker.box, Qt::AlignCenter, QString::number(*marker.seat + 1));
    }
}

void Minimap::drawMap(const GameState& state, const Darkness& darkness) {
    const QSize tiles = sizeOf(m_board->maze());
    const QSize inside = m_room - minimapRims;
    const qreal tilePixels = std::min(qreal(inside.width()) / tiles.width(), qreal(inside.height()) / tiles.height());
    m_blockTiles = qCeil(1 / tilePixels);
    m_blockPixels = std::max(qFloor(tilePixels), 1);
    const QSize blocks(qCeil(qreal(tiles.width()) / m_blockTiles), qCeil(qreal(tiles.height()) / m_blockTiles));
    m_map = QImage(blocks * m_blockPixels, QImage::Format_RGB32);
    m_map.fill(m_theme.background);
    for (int y = 0; y < blocks.height(); ++y)
        for (int x = 0; x < blocks.width(); ++x)
            drawBlock({x, y}, state.dots, darkness);
    m_dots = state.dots;
}

void Minimap::drawMarks(qreal pixelRatio) {
    m_markPicture = {};
    if (m_marks.empty())
        return;
    m_markPicture = QImage((m_map.size() + minimapRims) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    m_markPicture.setDevicePixelRatio(pixelRatio);
    m_markPicture.fill(Qt::transparent);
    const Viewport map{QPointF(minimapRim, minimapRim), qreal(m_blockPixels) / m_blockTiles, pixelRatio};
    SpriteCache sprites;
    QPainter painter(&m_markPicture);
    for (const Figure& mark : m_marks) {
        sprites.prepare(m_theme, minimapPieceSide * mark.scale, pixelRatio);
        sprites.draw(painter, map.pointOf(mark.place), mark.sprite);
    }
}

/// A single dot colors its whole block, so that the last ones can be found.
QRect Minimap::drawBlock(QPoint block, const DotSet& dots, const Darkness& darkness) {
    const Maze& maze = m_board->maze();
    const QRect tiles = QRect(block * m_blockTiles, QSize(m_blockTiles, m_blockTiles)) & QRect(QPoint(), sizeOf(maze));
    qreal wallShare = 0;
    bool hasDot = false;
    bool hasArrow = false;
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x) {
            if (!darkness.isSeen(Point(x, y)))
                continue;
            const Square& square = m_board->square(maze.indexOf({x, y}));
            wallShare += square.tile == Tile::Wall ? 1.0 / (m_blockTiles * m_blockTiles) : 0;
            hasDot = hasDot || dots.has(square.dot);
            hasArrow = hasArrow || arrowOf(square.tile);
        }
    }
    const QColor ground = hasArrow ? m_theme.arrow : mixed(m_theme.background, m_theme.wall, 0.3 * wallShare);
    const QRgb color =
        (hasDot ? mixed(ground, mixed(m_theme.wall, m_theme.dot, 0.3), 0.7 - 0.6 * wallShare) : ground).rgb();
    if (m_map.pixel(block * m_blockPixels) == color)
        return {};
    for (int y = 0; y < m_blockPixels; ++y)
        for (int x = 0; x < m_blockPixels; ++x)
            m_map.setPixel(block * m_blockPixels + QPoint(x, y), color);
    return rectOf(block);
}

QRegion Minimap::followGround(const DotSet& dots, const Darkness& darkness) {
    QRect changed;
    const auto redraw = [&](Cell cell) { changed |= drawBlock(blockOf(cell), dots, darkness); };
    forEachChangedDot(*m_board, m_dots, dots, [&](TileIndex tile) { redraw(m_board->square(tile).cell); });
    for (const Rect& places : darkness.changes())
        forEachCellIn(m_board->maze(), places, redraw);
    m_dots = dots;
    return changed;
}

QRegion Minimap::followActors(const GameState& state, const Darkness& darkness) {
    std::vector<Marker> markers;
    markers.reserve(state.ghosts().size() + 1);
    const auto mark = [&](const Actor& actor, int reach, const QColor& color) {
        const QRect middle(rectOf(blockOf(m_board->square(actor.tile).cell)).center(), QSize(1, 1));
        markers.push_back({middle.adjusted(-reach, -reach, reach, reach), color, std::nullopt});
    };
    for (int index = 0; index < state.ghostCount; ++index) {
        const Ghost& ghost = state.ghosts()[index];
        const BoardGhost& seat = m_board->ghosts()[index];
        if (!ghost.isEaten() && darkness.isLit(Point(m_board->square(ghost.tile).cell)))
            mark(ghost, minimapRim - 1,
                 ghost.frightened ? m_theme.frightened
                                  : m_theme.ghostColor(seat.personality, colorOfGhost(*m_board, state, index)));
    }
    const bool isTogether = state.playerCount > 1;
    if (!isTogether)
        mark(state.player(), minimapRim, m_theme.player);
    for (int seat = 0; seat < (isTogether ? state.playerCount : state.versus.seatCount); ++seat) {
        const int ghost = state.versus.seats[seat].ghost;
        const Cell cell = ghost >= 0 ? m_board->square(state.ghostSlots[ghost].tile).cell
                                     : nearestCell(playerPlace(*m_board, state, state, 1, isTogether ? seat : 0));
        const QPoint middle = rectOf(blockOf(cell)).center();
        // It is wider than the rim, and must not stick out of the map. The player's has a frame of its color.
        const auto boxOf = [&](int reach) {
            constexpr int widest = minimapSeatReach + 2;
            const QPoint inside(std::max(m_place.left() + widest, std::min(middle.x(), m_place.right() - widest)),
                                std::max(m_place.top() + widest, std::min(middle.y(), m_place.bottom() - widest)));
            return QRect(inside, QSize(1, 1)).adjusted(-reach, -reach, reach, reach) & m_place;
        };
        if (ghost < 0 && !isTogether)
            markers.push_back({boxOf(minimapSeatReach + 2), m_theme.player, std::nullopt});
        markers.push_back({boxOf(minimapSeatReach - 1), seatColor(seat), seat});
    }
    // One rectangle for them all is cheaper to repaint than many tiny ones.
    QRect changed;
    for (std::size_t index = 0; index < std::max(markers.size(), m_markers.size()); ++index) {
        const Marker was = index < m_markers.size() ? m_markers[index] : Marker{};
        const Marker is = index < markers.size() ? markers[index] : Marker{};
        if (was != is)
            changed |= was.box | is.box;
    }
    m_markers = std::move(markers);
    return changed;
}

QRect Minimap::rectOf(QPoint block) const {
    return {m_place.topLeft() + QPoint(minimapRim, minimapRim) + block * m_blockPixels,
            QSize(m_blockPixels, m_blockPixels)};
}

} // namespace mw
