#include "app/play/minimap.h"

#include "engine/render/sprite_painter.h"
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

void drawMapMarks(QPainter& painter, const QRectF& /*box*/, const std::vector<Figure>& marks, const Theme& theme,
                  const Viewport& map) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    SpriteCache sprites;
    sprites.prepare(theme, minimapPieceSide, map.pixelRatio);
    for (const Figure& mark : marks)
        sprites.draw(painter, map.pointOf(mark.place), mark.sprite, {}, mark.scale);
}

/// In Versus and Together, a marker bears its seat's number.
void drawMapMarker(QPainter& painter, const QRectF& box, const QColor& color, std::optional<int> seat,
                   const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(box, theme.background);
    painter.fillRect(box.adjusted(1, 1, -1, -1), color);
    if (!seat)
        return;
    painter.setFont(plateFont(11, QFont::Bold));
    painter.setPen(theme.pupil);
    painter.drawText(box, Qt::AlignCenter, QString::number(*seat + 1));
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
    const QRect was =
        std::exchange(m_place, QStyle::alignedRect(Qt::LeftToRight, side, m_map.size() + minimapRims, room));
    const QRect tiles = tilesUnder(shot.inSight(), sizeOf(m_board->maze()), shot.viewport);
    const auto rectOfTile = [&](QPoint tile) { return rectOf(blockOf({tile.x(), tile.y()})); };
    const QRect wasInSight = std::exchange(m_inSight, rectOfTile(tiles.topLeft()) | rectOfTile(tiles.bottomRight()));
    m_plates.begin(shot.viewport.pixelRatio);
    const Viewport map{QPointF(minimapRim, minimapRim), qreal(m_blockPixels) / m_blockTiles, shot.viewport.pixelRatio};
    if (const std::vector<Figure> marks = scene.mapMarks(stage, state); !marks.empty())
        m_plates.show(m_place, drawMapMarks, marks, theme, map);
    showActors(state, scene.darkness());
    // One rectangle for all the markers is cheaper to repaint than many tiny ones.
    const QRegion changed = followGround(state.dots, scene.darkness()) + m_plates.end().boundingRect();
    return renewed || was != m_place || wasInSight != m_inSight ? QRegion(was) + m_place : changed;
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
    m_plates.paint(painter, exposed);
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

void Minimap::showActors(const GameState& state, const Darkness& darkness) {
    const auto mark = [&](const Actor& actor, int reach, const QColor& color) {
        const QRect middle(rectOf(blockOf(m_board->square(actor.tile).cell)).center(), QSize(1, 1));
        m_plates.show(middle.adjusted(-reach, -reach, reach, reach), drawMapMarker, color, std::nullopt, m_theme);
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
        // A seat's marker is wider than the rim, and must not stick out of the map. The player's has a frame of its
        // color.
        const auto boxOf = [&](int reach) {
            constexpr int widest = minimapSeatReach + 2;
            const QPoint inside(std::max(m_place.left() + widest, std::min(middle.x(), m_place.right() - widest)),
                                std::max(m_place.top() + widest, std::min(middle.y(), m_place.bottom() - widest)));
            return QRect(inside, QSize(1, 1)).adjusted(-reach, -reach, reach, reach) & m_place;
        };
        if (ghost < 0 && !isTogether)
            m_plates.show(boxOf(minimapSeatReach + 2), drawMapMarker, m_theme.player, std::nullopt, m_theme);
        m_plates.show(boxOf(minimapSeatReach - 1), drawMapMarker, seatColor(seat), seat, m_theme);
    }
}

QRect Minimap::rectOf(QPoint block) const {
    return {m_place.topLeft() + QPoint(minimapRim, minimapRim) + block * m_blockPixels,
            QSize(m_blockPixels, m_blockPixels)};
}

} // namespace mw
