#pragma once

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
    /// It paints all of this. Empty while hidden.
    QRect place() const { return m_place; }

private:
    struct Marker {
        QRect box;
        QColor color;
        /// Whose it is, in Versus or Together.
        std::optional<int> seat;

        bool operator==(const Marker&) const = default;
    };

    void drawMap(const GameState& state, const Darkness& darkness);
    void drawMarks(qreal pixelRatio);
    /// Returns its rectangle if its color changed.
    QRect drawBlock(QPoint block, const DotSet& dots, const Darkness& darkness);
    QRegion followGround(const DotSet& dots, const Darkness& darkness);
    QRegion followActors(const GameState& state, const Darkness& darkness);
    QPoint blockOf(Cell cell) const { return {cell.x / m_blockTiles, cell.y / m_blockTiles}; }
    QRect rectOf(QPoint block) const;

    std::shared_ptr<const Board> m_board;
    Theme m_theme;
    QSize m_room;
    /// A block is a square of this many tiles a side, drawn in one color and `m_blockPixels` across.
    int m_blockTiles = 1;
    int m_blockPixels = 1;
    QImage m_map;
    std::vector<Figure> m_marks;
    /// Over the map and its rim; null if there is no mark to show.
    QImage m_markPicture;
    DotSet m_dots;
    QRect m_place;
    QRect m_inSight;
    std::vector<Marker> m_markers;
};

} // namespace mw
