#pragma once

#include "engine/render/board_painter.h"
#include "engine/render/theme.h"

#include <QImage>

#include <optional>

namespace mw {

/// Draws any level at rest, playable or not. Keep one per view: it holds the cached pictures.
class LevelPainter {
public:
    /// What play does not show: no-up tiles and the hatching of void. Only Shown covers what lies under the void.
    enum class Marks : std::uint8_t { Hidden, Shown, ShownOverBackdrop };

    explicit LevelPainter(Theme theme = defaultTheme(), Marks marks = Marks::Shown);

    void setTheme(const Theme& theme) { m_theme = theme; }
    const Theme& theme() const { return m_theme; }
    /// The signals whose switches and gates are drawn as on. Keys stay where they lie.
    void setSignals(SignalSet on) { m_signalsOn = on; }

    /// Paints the part of the maze inside `exposed`, and nothing outside the maze.
    /// `ghosts` is placeGhosts(level), which costs a search: keep it from one paint to the next.
    void paint(QPainter& painter, const Level& level, const std::vector<GhostSpec>& ghosts, const Viewport& viewport,
               const QRectF& exposed);

    /// What to repaint when a tile changes, or a ghost comes to or leaves it.
    static QRect areaAround(Cell cell, const Viewport& viewport);

private:
    Theme m_theme;
    Marks m_marks;
    SignalSet m_signalsOn;
    BoardPainter m_board;
    SpriteCache m_sprites;
};

/// The beam of a ghost at `from`, over the next `tiles` tiles.
void drawBeam(QPainter& painter, const Viewport& viewport, Cell from, Direction facing, int tiles, const Theme& theme);

/// One kind of tile as it looks in a maze, for a palette.
QImage tileSwatch(Tile tile, const Theme& theme, int side, qreal pixelRatio = 1);
QImage noUpSwatch(const Theme& theme, int side, qreal pixelRatio = 1);

/// The level at rest, fitted and centered in `box` logical pixels on its background color. Needs no display.
QImage renderLevel(const Level& level, QSize box, qreal pixelRatio = 1, const Theme& theme = defaultTheme());

/// The maze above its name, credits and `toBeat`. Large mazes get smaller tiles, unless `tilePixels` says otherwise.
/// It needs a QGuiApplication for its fonts, but no display. Null if there is not enough memory.
QImage renderCard(const Level& level, std::optional<int> tilePixels = {}, const QString& toBeat = {});

/// That picture as a PNG file that carries `levelText`, which is writeLevel()'s YAML: a file's own text has
/// private comments. Empty if there is not enough memory.
QByteArray cardPng(const Level& level, const QByteArray& levelText, std::optional<int> tilePixels = {},
                   const QString& toBeat = {});

/// A PNG for map editors: one row of squares, with every Tile in order and then a ghost of every Personality.
QByteArray tilesetPicture(int side);

} // namespace mw
