#pragma once

#include "engine/render/board_painter.h"
#include "engine/render/viewport.h"
#include "engine/scene/scene.h"

#include <QRegion>

#include <functional>

namespace mw {

/// Puts a Scene on a painter. Each frame, show() takes the moment to draw and tells what changed; paint() then draws
/// it.
class GameScene {
public:
    explicit GameScene(Theme theme = defaultTheme());

    /// Takes effect at the next show().
    void setTheme(const Theme& theme) { m_baseTheme = theme; }
    void setFlashing(Flashing flashing) { m_scene.setFlashing(flashing); }
    Flashing flashing() const { return m_scene.flashing(); }
    void setLightsOn(bool areOn) { m_scene.setLightsOn(areOn); }
    /// From the next show() on, changes outside this part of the viewport may go untold, and ghosts there get pointers.
    void setInSight(const QRectF& inSight) { m_inSight = inSight; }
    /// For a view that paints a Backdrop under the maze, which is then no longer opaque.
    void setVoidClear(bool isClear) { m_isVoidClear = isClear; }
    /// As last shown.
    const Scene& scene() const { return m_scene; }
    /// The theme as last shown, with the level's colors. Fill what surrounds the maze with its background.
    const Theme& theme() const { return m_theme; }

    /// The moment `blend` of the way from `previous` to `current`. Returns what differs from the last call: the whole
    /// maze, where it was and where it is, after a change of board, viewport or theme. No argument need outlive it.
    QRegion show(const Stage& stage, const GameState& previous, const GameState& current, qreal blend,
                 const Viewport& viewport, const Race* race = nullptr);

    /// Opaque over the part of the maze inside `exposed`; nothing outside the maze is touched.
    void paint(QPainter& painter, const QRegion& exposed);
    /// In a dark maze, dims what `area` holds round the maze's `window`, most near it, so that the dark has no edge.
    void dimAround(QPainter& painter, const QRect& window, const QRect& area) const;
    bool isDark() const { return m_frame.isDark; }
    const SceneFrame& frame() const { return m_frame; }
    const Viewport& viewport() const { return m_viewport; }
    /// What the maze covers, and what a figure does.
    QRectF bounds() const;
    QRectF boxOf(const Figure& figure) const { return m_sprites.boxAt(m_viewport.pointOf(figure.place), figure.scale); }
    /// Painted over the board and the rival, and under every other figure. Its owner repaints what changes in it.
    void setUnderlay(std::function<void(QPainter&, const QRegion&)> underlay) { m_underlay = std::move(underlay); }

private:
    void drawSpritesAhead(const GameState& previous, const GameState& current);
    Rect placesInSight(const Viewport& viewport, QSize tiles) const;
    void addChangedFigures(std::vector<QRectF>& changes, const std::vector<Figure>& shown,
                           const std::vector<Figure>& figures) const;
    void updateShades(const Rect& places);
    void paintBoard(QPainter& painter, const QRegion& exposed);

    std::function<void(QPainter&, const QRegion&)> m_underlay;
    Theme m_baseTheme;
    Theme m_theme;
    std::shared_ptr<const Board> m_board;
    Viewport m_viewport;
    std::optional<QRectF> m_inSight;
    bool m_isVoidClear = false;
    Scene m_scene;
    SceneFrame m_frame;
    DotSet m_dots;
    /// The darkness, a pixel to a tile. Smooth scaling gives the light its soft edge.
    QImage m_shades;
    QList<QColor> m_shadeColors;
    BoardPainter m_boardPainter;
    BoardPainter m_litBoardPainter;
    /// The sprites that drawSpritesAhead() has still to make.
    std::vector<Sprite> m_spritesAhead;
    SpriteCache m_sprites;
};

} // namespace mw
