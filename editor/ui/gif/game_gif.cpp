#include "editor/ui/gif/game_gif.h"

#include "editor/ui/gif/gif_writer.h"
#include "editor/ui/look.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/translate.h"
#include "engine/render/backdrop.h"
#include "engine/render/game_scene.h"
#include "engine/render/text.h"
#include "engine/render/viewport.h"

#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace mw {

namespace {

constexpr Centiseconds gifFrameTime{4};
/// The last frame stays, so that the loop's end can be told from its start.
constexpr Centiseconds gifEndTime{100};
constexpr int gifMargin = 8;
constexpr int gifCaptionHeight = 32;

/// Columns and rows enough for each maze of the stretch.
QSize tilesOfStretch(const Timeline& game, Stretch stretch) {
    const Round lastRound = game.gameAt(stretch.to).state().round;
    QSize tiles;
    for (Round round = game.gameAt(stretch.from).state().round; round <= lastRound; ++round)
        tiles = tiles.expandedTo(sizeOf(game.setup().course->stageFor(round).board->maze()));
    return tiles;
}

/// A proof ends at the tick that clears its maze. This goes on through the wave, and stops short of the next round.
Timeline withClearPlayedOut(Timeline game) {
    game.seek(game.length());
    while (game.game().state().phase == Phase::Cleared && game.game().state().phaseLeft > 1)
        game.play({});
    return game;
}

/// Draws one moment of a game after another into the same picture.
class GifFramePainter {
public:
    GifFramePainter(QSize tiles, std::optional<int> tilePixels) {
        constexpr int usualSide = 500;
        constexpr int leastWidth = 240;
        const int tile = tilePixels.value_or(std::clamp(usualSide / std::max(tiles.width(), tiles.height()), 16, 32));
        const int longestSide = tilePixels ? 2048 : 720;
        const QSize maze = (tiles * tile).boundedTo({longestSide, longestSide});
        const int width = std::max(maze.width(), leastWidth) + 2 * gifMargin;
        m_camera.setLeastTile(std::min<qreal>(tile, Camera::leastReadableTile));
        m_area = QRect(QPoint((width - maze.width()) / 2, gifMargin), maze);
        m_captionBox = QRect(0, maze.height() + 2 * gifMargin, width, gifCaptionHeight);
        m_picture = QImage(width, m_captionBox.bottom() + 1, QImage::Format_RGB32);
        // Each frame of a glide would have to be stored whole.
        m_camera.setGlides(false);
        m_scene.setVoidClear(true);
    }

    const QImage& picture() const { return m_picture; }

    /// Returns what it painted.
    QRegion draw(const Stage& stage, const GameState& previous, const GameState& current, qreal blend) {
        const Rect players = playersBox(*stage.board, previous, current, blend);
        const Shot shot = followWith(m_camera, sizeOf(stage.board->maze()), m_area, 1, players, current.tick);
        const bool wasDark = m_scene.isDark();
        m_scene.setInSight(shot.inSight());
        QRegion changed = m_scene.show(stage, previous, current, blend, shot.viewport).translated(shot.pan);
        const bool isCut = stage.board != m_board || shot.pan != m_shot.pan || !shot.differsOnlyInPan(m_shot) ||
                           wasDark != m_scene.isDark();
        m_board = stage.board;
        m_shot = shot;
        QPainter painter(&m_picture);
        changed = isCut ? m_picture.rect() : changed & shot.window;
        painter.setClipRegion(changed);
        m_backdrop.paint(painter, m_scene.theme(), {0, 0, m_picture.width(), m_captionBox.top()});
        m_scene.dimAround(painter, shot.window, m_picture.rect());
        painter.setClipping(false);
        if (std::exchange(m_score, current.score) != current.score || isCut) {
            drawCaption(painter);
            changed += m_captionBox;
        }
        painter.translate(shot.pan);
        m_scene.paint(painter, (changed & shot.window).translated(-shot.pan));
        return changed;
    }

private:
    void drawCaption(QPainter& painter) const {
        QFont font = displayFont(gifCaptionHeight / 2.0);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        const QFontMetrics metrics(font);
        const QRect line = m_captionBox.adjusted(2 * gifMargin, 0, -2 * gifMargin, 0);
        const QString score = QLocale().toString(qlonglong{m_score});
        const int nameWidth = line.width() - metrics.horizontalAdvance(score) - gifMargin;
        painter.save();
        painter.setClipRect(m_captionBox);
        painter.fillRect(m_captionBox, look::panel);
        painter.setFont(font);
        painter.setPen(look::text);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(isolatedLine(m_board->level().name), Qt::ElideRight, nameWidth));
        painter.setPen(look::accent);
        painter.drawText(line, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter, score);
        painter.restore();
    }

    QRect m_area;
    QRect m_captionBox;
    QImage m_picture;
    Backdrop m_backdrop;
    GameScene m_scene;
    Camera m_camera;
    std::shared_ptr<const Board> m_board;
    Shot m_shot;
    Score m_score = 0;
};

} // namespace

std::optional<FileError> gifLengthFault(Stretch stretch) {
    constexpr int mostMinutes = 10;
    if (stretch.length() <= mostMinutes * 60 * ticksPerSecond)
        return std::nullopt;
    return FileError{tr("A GIF shows at most %1 minutes. Choose a shorter stretch of the replay.").arg(mostMinutes)};
}

Result<QByteArray, FileError> gameGif(const Timeline& game, Stretch stretch, std::optional<int> tilePixels,
                                      const std::function<bool(Ticks)>& keepGoing) {
    if (const std::optional<FileError> fault = gifLengthFault(stretch))
        return *fault;
    GifFramePainter frames(tilesOfStretch(game, stretch), tilePixels);
    GifWriter writer(frames.picture().size());
    Timeline played = stretch.to < game.length() ? game : withClearPlayedOut(game);
    played.seek(stretch.from);
    GameState previous = played.game().state();
    const qreal end = stretch.to < game.length() ? stretch.to : played.length();
    qreal moment = -1;
    for (Centiseconds time{}; moment < end; time += gifFrameTime) {
        if (keepGoing && !keepGoing(std::min(played.now(), stretch.to) - stretch.from))
            return FileError{tr("The GIF was canceled.")};
        moment = std::min(end, stretch.from + (time.count() * ticksPerSecond / qreal{Centiseconds::period::den}));
        while (played.now() < moment) {
            previous = played.game().state();
            played.replayTick();
        }
        const qreal blend = 1 - (played.now() - moment);
        const QRegion changed = frames.draw(played.game().stage(), previous, played.game().state(), blend);
        writer.add(frames.picture(), changed, moment < end ? gifFrameTime : gifEndTime);
    }
    QByteArray bytes = writer.finish();
    if (bytes.isEmpty())
        return FileError{tr("There is not enough memory for the picture.")};
    return bytes;
}

Result<std::optional<KnownFile>, FileError> saveGifAs(const Timeline& game, Stretch stretch, const std::string& name,
                                                      QWidget* parent) {
    if (const std::optional<FileError> fault = gifLengthFault(stretch))
        return *fault;
    return saveWithProgress(*parent, {tr("Export GIF"), tr("Animations (*.gif)"), {"gif"}}, suggestedPath(name, "gif"),
                            tr("Drawing the GIF…"), [game, stretch](const KeepGoing& keepGoing) {
                                return gameGif(game, stretch, {},
                                               [&](Ticks done) { return keepGoing(done, stretch.length() + 1); });
                            });
}

} // namespace mw
