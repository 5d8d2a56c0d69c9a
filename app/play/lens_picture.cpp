#include "app/play/lens.h"

#include "engine/render/lens_painter.h"

#include <QImage>

#include <algorithm>
#include <functional>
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
Shot frameBoard(Camera& camera, QSize tiles, const QRect& cell, qreal pixelRatio, const Rect& players, qreal now) {
    constexpr qreal leastWholeTile = 5;
    Viewport whole = fitViewport(tiles + QSize(4, 4), cell, pixelRatio);
    if (whole.tileSize < leastWholeTile)
        return followWith(camera, tiles, cell.adjusted(4, 4, -4, -4), pixelRatio, players, now);
    whole.origin += QPointF(2, 2) * whole.tileSize;
    return {whole, cell, {}, false};
}

/// Where one list has a mark that the other lacks.
QRegion changeBetween(const std::vector<LensMark>& before, const std::vector<LensMark>& after) {
    QRegion change;
    if (before == after)
        return change;
    for (const auto* marks : {&before, &after})
        for (const LensMark& mark : *marks)
            if (std::ranges::count(before, mark) != std::ranges::count(after, mark))
                change += mark.box;
    return change;
}

void drawBoardCaption(QPainter& painter, const QRectF& box, const QString& text, const QColor& color) {
    painter.setFont(plateFont(14, QFont::DemiBold));
    painter.setPen(color);
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(box.width())));
}

} // namespace

/// The marks of several ghosts on a clear sheet, which is drawn again only where they change. It is an image because
/// smooth curves are costly, and OpenGL does not draw them.
class MarkSheet {
public:
    struct Drawing {
        std::vector<LensMark> marks;
        std::function<void(QPainter&)> paint;
    };

    /// Starts afresh, to cover `place` in the viewport.
    void reset(const QRect& place, qreal pixelRatio) {
        if (m_image.size() != place.size() * pixelRatio)
            m_image = QImage(place.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        m_image.setDevicePixelRatio(pixelRatio);
        m_image.fill(Qt::transparent);
        m_place = place;
        m_marks.clear();
    }

    /// Returns what must be repainted.
    QRegion show(std::vector<Drawing> drawings) {
        const bool isBlank = m_marks.empty();
        m_marks.resize(drawings.size());
        QRegion dirty = isBlank ? m_place : QRect();
        for (std::size_t index = 0; index < drawings.size(); ++index) {
            if (!isBlank)
                dirty += changeBetween(m_marks[index], drawings[index].marks) & m_place;
            m_marks[index] = std::move(drawings[index].marks);
        }
        if (dirty.isEmpty() || m_image.isNull())
            return {};
        QPainter painter(&m_image);
        painter.translate(-m_place.topLeft());
        painter.setClipRegion(dirty);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        if (!isBlank)
            painter.fillRect(dirty.boundingRect(), Qt::transparent);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        for (std::size_t index = 0; index < drawings.size(); ++index)
            if (std::ranges::any_of(m_marks[index], [&](const LensMark& mark) { return dirty.intersects(mark.box); }))
                drawings[index].paint(painter);
        return dirty;
    }

    void paint(QPainter& painter) const { painter.drawImage(m_place.topLeft(), m_image); }

private:
    QImage m_image;
    QRect m_place;
    /// By drawing.
    std::vector<std::vector<LensMark>> m_marks;
};

/// One of the boards that are shown side by side.
struct LensPicture::Pane {
    /// From the first board.
    QPoint offset;
    /// Paths change more often than thoughts, which take longer to draw.
    MarkSheet paths;
    MarkSheet thoughts;
};

LensPicture::LensPicture() = default;
LensPicture::~LensPicture() = default;

void LensPicture::forecast(const Run& run) {
    const Stage& stage = run.stage();
    const GameState& state = run.state();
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

QRegion LensPicture::showMarks(const Run& run, int pane) {
    const int ghosts = run.state().ghostCount;
    const int panes = static_cast<int>(m_panes.size());
    const Viewport& viewport = m_shot.viewport;
    const Maze& maze = run.stage().board->maze();
    const QRectF bounds = m_shot.inSight().adjusted(4, 4, -4, -4);
    std::vector<MarkSheet::Drawing> paths;
    std::vector<MarkSheet::Drawing> thoughts;
    for (int ghost = pane; ghost < ghosts; ghost += panes) {
        const LensInk ink{lensColorOf(run, m_theme, ghost), ghost / panes, (ghosts + panes - 1) / panes};
        paths.push_back({marksOf(m_paths[ghost], viewport), [&, ghost, ink](QPainter& painter) {
                             paintPath(painter, viewport, m_paths[ghost], ink, maze);
                         }});
        thoughts.push_back({marksOf(lensThoughtOf(run, ghost), viewport, bounds), [&, ghost, ink](QPainter& painter) {
                                paintThought(painter, viewport, lensThoughtOf(run, ghost), ink, bounds);
                            }});
    }
    return m_panes[pane].paths.show(std::move(paths)) + m_panes[pane].thoughts.show(std::move(thoughts));
}

QRegion LensPicture::show(GameScene& scene, Plates& plates, const Run& run, qreal blend, const Frame& frame) {
    const GameState& state = run.state();
    const QSize tiles = sizeOf(run.stage().board->maze());
    const QRect room = frame.area.adjusted(0, 0, 0, -m_panel.layOut(run.stage().board, frame.area.size()));
    const int boards = frame.fourBoards ? std::clamp(state.ghostCount, 1, 4) : 1;
    const int columns = boardColumns(boards, room.size(), tiles);
    const QSize pitch(room.width() / columns, room.height() / ((boards + columns - 1) / columns));
    const int caption = boards > 1 ? boardCaptionHeight : 0;
    m_camera.setGlides(!scene.flashing().reduceMotion);
    Shot shot = frameBoard(m_camera, tiles, QRect(room.topLeft(), pitch).adjusted(0, caption, 0, 0), frame.pixelRatio,
                           playersBox(*run.stage().board, run.previous(), state, blend), state.tick + blend);
    // The caption stands just over the maze's margin, and no mark may reach it.
    if (boards > 1 && !shot.follows)
        shot.window.setTop(qRound(shot.viewport.origin.y() - 2 * shot.viewport.tileSize));
    scene.setInSight(shot.inSight());
    const QRegion moved = scene.show(run.stage(), run.previous(), state, blend, shot.viewport);

    QRegion dirty;
    if (frame != m_frame || run.stage().board != m_forecastBoard || scene.theme() != m_theme ||
        !shot.differsOnlyInPan(m_shot) || shot.pan != m_shot.pan) {
        dirty = frame.area;
        m_frame = frame;
        m_theme = scene.theme();
        m_room = room;
        m_shot = shot;
        m_opaque = {};
        m_panes.resize(boards);
        for (int index = 0; index < boards; ++index) {
            Pane& pane = m_panes[index];
            pane.offset = {index % columns * pitch.width(), index / columns * pitch.height()};
            m_opaque += shot.opaquePart(tiles).translated(pane.offset);
            pane.paths.reset(shot.inSight(), frame.pixelRatio);
            pane.thoughts.reset(shot.inSight(), frame.pixelRatio);
        }
    }
    forecast(run);
    const QRect heading(room.left(), shot.window.top() - caption, pitch.width(), caption);
    for (int pane = 0; pane < boards; ++pane) {
        dirty += ((moved & shot.inSight()) + showMarks(run, pane)).translated(shot.pan + m_panes[pane].offset);
        if (boards > 1)
            plates.show(heading.translated(m_panes[pane].offset), drawBoardCaption, lensCaptionOf(run, pane),
                        lensColorOf(run, m_theme, pane));
    }
    m_panel.show(plates, frame.area.adjusted(0, room.height(), 0, 0), run, m_theme, frame.keys);
    return dirty;
}

void LensPicture::paint(QPainter& painter, GameScene& scene, const QRegion& exposed) const {
    for (const QRect& part : exposed - m_opaque)
        painter.fillRect(part, m_theme.background);
    for (const Pane& pane : m_panes) {
        const QPoint shift = m_shot.pan + pane.offset;
        const QRegion part = exposed.translated(-shift) & m_shot.inSight();
        if (part.isEmpty())
            continue;
        painter.translate(shift);
        scene.paint(painter, part);
        pane.paths.paint(painter);
        pane.thoughts.paint(painter);
        painter.translate(-shift);
    }
    painter.fillRect(m_frame.area.adjusted(0, m_room.height(), 0, 0), look::panel);
}

} // namespace mw
