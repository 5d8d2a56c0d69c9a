#pragma once

#include "engine/render/board_painter.h"
#include "engine/render/piece_figures.h"
#include "engine/render/pop_ups.h"
#include "engine/render/sprite_cache.h"
#include "engine/render/viewport.h"

#include <QRegion>

#include <functional>
#include <map>

namespace mw {

/// Draws a game. Each frame, show() takes the moment to draw and tells what changed; paint() then draws it.
class GameScene {
public:
    explicit GameScene(Theme theme = defaultTheme());

    /// Takes effect at the next show().
    void setTheme(const Theme& theme) { m_baseTheme = theme; }
    void setFlashing(Flashing flashing) { m_flashing = flashing; }
    Flashing flashing() const { return m_flashing; }
    /// From the next show() on, changes outside this part of the viewport may go untold, and ghosts there get pointers.
    void setInSight(const QRectF& inSight) { m_inSight = inSight; }
    bool showsExtraLife() const { return m_popUps.showsExtraLife(); }
    KeySet keysInMaze() const { return m_pieces.keys(); }
    /// The theme as last shown, with the level's colors. Fill what surrounds the maze with its background.
    const Theme& theme() const { return m_theme; }

    /// The moment `blend` of the way from `previous` to `current`. Returns what differs from the last call: the whole
    /// maze, where it was and where it is, after a change of board, viewport or theme. No argument need outlive it.
    QRegion show(const Stage& stage, const GameState& previous, const GameState& current, qreal blend,
                 const Viewport& viewport);

    /// Opaque over the part of the maze inside `exposed`; nothing outside the maze is touched.
    void paint(QPainter& painter, const QRegion& exposed);
    /// Painted over the board and under every figure. Its owner repaints what changes in it.
    void setUnderlay(std::function<void(QPainter&, const QRegion&)> underlay) { m_underlay = std::move(underlay); }

private:
    void drawSpritesAhead(const GameState& previous, const GameState& current);
    void survey(const Board& board);
    QRectF bounds() const;
    QRectF placesInSight(const Viewport& viewport, QSize tiles) const;
    QPointF centerOf(const Figure& figure) const;
    SpriteCache& spritesFor(const Figure& figure);
    void prepare(SpriteCache& sprites, qreal scale) const;
    QRectF boxOf(const Figure& figure);
    bool isEaten(Cell cell) const;
    void addChangedDots(std::vector<QRectF>& changes, const DotSet& dots) const;
    void addEnergizers(std::vector<QRectF>& changes) const;
    void addChangedFigures(std::vector<QRectF>& changes, const std::vector<Figure>& shown,
                           const std::vector<Figure>& figures);
    void paintBoard(QPainter& painter, const QRegion& exposed);

    std::function<void(QPainter&, const QRegion&)> m_underlay;
    Theme m_baseTheme;
    Theme m_theme;
    std::shared_ptr<const Board> m_board;
    Viewport m_viewport;
    std::optional<QRectF> m_inSight;
    Flashing m_flashing;
    PopUps m_popUps;
    DotSet m_dots;
    bool m_wallsLit = false;
    EnergizerSprite m_energizer;
    std::vector<Cell> m_energizers;
    int m_arrowFrame = 0;
    std::vector<Cell> m_arrows;
    PieceFigures m_pieces;
    /// Apart from the other figures, so that one which comes or goes does not make them all count as changed.
    std::vector<Figure> m_shownPieces;
    std::vector<Figure> m_bursts;
    std::vector<Figure> m_figures;
    BoardPainter m_boardPainter;
    BoardPainter m_litBoardPainter;
    /// Those that drawSpritesAhead() has still to make.
    std::vector<Sprite> m_spritesAhead;
    /// By Figure::scale.
    std::map<qreal, SpriteCache> m_sprites;
};

} // namespace mw
