#include "app/play/lens_picture.h"

#include "app/play/plate.h"
#include "engine/render/figures.h"
#include "engine/render/lens_painter.h"

#include <utility>

namespace mw {
namespace {

constexpr int lensPathSteps = 24;
constexpr int leastLensPathSteps = 3;
/// Under shortest_path a step may search the whole maze. This is how many tiles a tick's forecasts may search.
constexpr int lensSearchBudget = 400'000;
constexpr int boardCaptionHeight = 22;

/// The columns, of a row or of two, that show the boards largest.
int boardColumns(int boards, QSize room, QSize tiles) {
    const auto widthWith = [&](int columns) {
        const QSize cell(room.width() / columns, room.height() / ((boards + columns - 1) / columns));
        return tiles.scaled(cell, Qt::KeepAspectRatio).width();
    };
    return boards > 2 && widthWith(2) > widthWith(boards) ? 2 : boards;
}

/// Leaves room round the maze for targets outside it, and shows it whole for as long as the lens can be read.
Shot frameBoard(Camera& camera, QSize tiles, const QRect& cell, qreal pixelRatio, QPointF player, qreal now) {
    constexpr qreal leastWholeTile = 5;
    Viewport whole = fitViewport(tiles + QSize(4, 4), cell, pixelRatio);
    if (whole.tileSize < leastWholeTile)
        return camera.follow(tiles, cell.adjusted(4, 4, -4, -4), pixelRatio, player, now);
    whole.origin += QPointF(2, 2) * whole.tileSize;
    return {whole, cell, {}, false};
}

} // namespace

void LensPicture::forecast(const Match& match) {
    const Stage& stage = match.stage();
    const GameState& state = match.state();
    const bool isSameBoard = std::exchange(m_forecastBoard, stage.board) == stage.board;
    if (std::exchange(m_forecastTick, state.tick) == state.tick && isSameBoard)
        return;
    int steps = lensPathSteps;
    if (const Maze& maze = stage.board->maze(); stage.rules.steering == Steering::ShortestPath)
        steps = std::clamp(lensSearchBudget / (maze.width() * maze.height() * std::max(state.ghostCount, 1)),
                           leastLensPathSteps, lensPathSteps);
    // When even the shortest forecasts are too costly, a path is kept until its ghost enters another tile.
    for (int ghost = 0; ghost < state.ghostCount; ++ghost) {
        GhostPath& path = m_paths[ghost];
        const Cell at = stage.board->square(state.ghostSlots[ghost].tile).cell;
        if (steps > leastLensPathSteps || !isSameBoard || path.cells.empty() || path.cells.front() != at)
            path = forecastPath(stage, state, ghost, steps);
    }
}

void LensPicture::paintMarks(QPainter& painter, const Match& match, const Theme& theme, const Shot& shot, int board,
                             int boards) const {
    const int ghosts = match.state().ghostCount;
    for (int ghost = board; ghost < ghosts; ghost += boards) {
        const LensInk ink{lensColorOf(match, theme, ghost), ghost / boards, (ghosts + boards - 1) / boards};
        paintPath(painter, shot.viewport, m_paths[ghost], ink, match.stage().board->maze());
        paintThought(painter, shot.viewport, lensThoughtOf(match, ghost), ink, shot.inSight().adjusted(4, 4, -4, -4));
    }
}

Shot LensPicture::show(GameScene& scene, const Match& match, qreal blend, const Frame& frame) {
    const GameState& state = match.state();
    const QSize tiles = sizeOf(match.stage().board->maze());
    const QRect room = frame.area.adjusted(0, 0, 0, -m_panel.layOut(match.stage().board, frame.area.size()));
    const int boards = frame.fourBoards ? std::clamp(state.ghostCount, 1, 4) : 1;
    const int columns = boardColumns(boards, room.size(), tiles);
    const QSize pitch(room.width() / columns, room.height() / ((boards + columns - 1) / columns));
    const int caption = boards > 1 ? boardCaptionHeight : 0;
    m_camera.setGlides(!scene.flashing().reduceMotion);
    Shot shot = frameBoard(m_camera, tiles, QRect(room.topLeft(), pitch).adjusted(0, caption, 0, 0), frame.pixelRatio,
                           playerPlace(*match.stage().board, match.previous(), state, blend), state.tick + blend);
    scene.setInSight(shot.inSight());
    scene.show(match.stage(), match.previous(), state, blend, shot.viewport);
    forecast(match);

    if (const QSize size = frame.area.size() * frame.pixelRatio; m_image.size() != size)
        m_image = QImage(size, QImage::Format_RGB32);
    if (m_image.isNull())
        return shot;
    m_corner = frame.area.topLeft();
    m_image.setDevicePixelRatio(frame.pixelRatio);
    m_image.fill(scene.theme().background);
    QPainter painter(&m_image);
    painter.translate(-m_corner);
    painter.setFont(plateFont(14, QFont::DemiBold));
    const int mazeTop = qRound(shot.viewport.origin.y() - 2 * shot.viewport.tileSize);
    const int captionTop = (shot.follows ? shot.window.top() : mazeTop) - caption;
    for (int board = 0; board < boards; ++board) {
        painter.save();
        painter.translate(QPoint(board % columns * pitch.width(), board / columns * pitch.height()));
        if (boards > 1) {
            painter.setPen(lensColorOf(match, scene.theme(), board));
            painter.drawText(
                QRect(room.left(), captionTop, pitch.width(), caption), Qt::AlignCenter,
                painter.fontMetrics().elidedText(lensCaptionOf(match, board), Qt::ElideMiddle, pitch.width()));
        }
        painter.setClipRect(shot.window);
        painter.translate(shot.pan);
        scene.paint(painter, shot.inSight());
        paintMarks(painter, match, scene.theme(), shot, board, boards);
        painter.restore();
    }
    m_panel.paint(painter, frame.area.adjusted(0, room.height(), 0, 0), match, scene.theme(), frame.keys);
    shot.window = room;
    return shot;
}

void LensPicture::paint(QPainter& painter) const {
    painter.drawImage(m_corner, m_image);
}

} // namespace mw
