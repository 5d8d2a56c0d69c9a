#pragma once

#include "app/play/plate.h"
#include "engine/render/theme.h"
#include "engine/render/viewport.h"
#include "engine/scene/scene.h"

#include <QImage>
#include <QRegion>

namespace mw {

/// The whole of a maze that the camera shows only part of: walls, dots left, marks, actors, and the part in sight.
class Minimap {
public:
    /// Takes as much of `room` as keeps it sharp, at the given side. Returns what must be repainted. `scene` has
    /// just shown this state, and its darkness hides what is unseen.
    QRegion show(const Scene& scene, const Stage& stage, const GameState& state, const Theme& theme, const Shot& shot,
                 const QRect& room, Qt::Alignment side);
    QRegion hide();
    void paint(QPainter& painter, const QRegion& exposed) const;
    /// The minimap paints all of this. Empty while hidden.
    QRect place() const { return m_place; }

private:
    void drawMap(const GameState& state, const Darkness& darkness);
    /// Returns the block's rectangle if its color changed.
    QRect drawBlock(QPoint block, const DotSet& dots, const Darkness& darkness);
    QRegion followGround(const DotSet& dots, const Darkness& darkness);
    void showActors(const GameState& state, const Darkness& darkness);
    QPoint blockOf(Cell cell) const { return {cell.x / m_blockTiles, cell.y / m_blockTiles}; }
    QRect rectOf(QPoint block) const;

    std::shared_ptr<const Board> m_board;
    Theme m_theme;
    QSize m_room;
    /// A block is a square of this many tiles a side, drawn in one color and `m_blockPixels` across.
    int m_blockTiles = 1;
    int m_blockPixels = 1;
    QImage m_map;
    DotSet m_dots;
    QRect m_place;
    QRect m_inSight;
    /// The marks of the pieces, and then a marker for each actor.
    Plates m_plates;
};

} // namespace mw
