#pragma once

#include "app/play/lens_panel.h"
#include "engine/render/game_scene.h"
#include "engine/render/lens_painter.h"

#include <QImage>

#include <functional>

namespace mw {

/// The marks of several ghosts on a clear sheet, which is drawn again only where they change. It is an image because
/// smooth curves are costly, and OpenGL does not draw them.
class MarkSheet {
public:
    struct Drawing {
        std::vector<LensMark> marks;
        std::function<void(QPainter&)> paint;
    };

    /// Starts afresh, to cover `place` in the viewport.
    void reset(const QRect& place, qreal pixelRatio);
    /// Returns what must be repainted.
    QRegion show(std::vector<Drawing> drawings);
    void paint(QPainter& painter) const { painter.drawImage(m_place.topLeft(), m_image); }

private:
    QImage m_image;
    QRect m_place;
    /// By drawing.
    std::vector<std::vector<LensMark>> m_marks;
};

/// The whole game view as seen through the lens.
class LensPicture {
public:
    struct Frame {
        QRect area;
        qreal pixelRatio = 1;
        bool fourBoards = false;
        QString keys;

        bool operator==(const Frame&) const = default;
    };

    /// The captions and the panel go on `plates`. Returns what else must be repainted.
    QRegion show(GameScene& scene, Plates& plates, const Run& run, qreal blend, const Frame& frame);
    void paint(QPainter& painter, GameScene& scene, const QRegion& exposed) const;
    /// The first board's shot, with the window over all boards.
    Shot shot() const { return {m_shot.viewport, m_room, m_shot.pan, m_shot.follows}; }

private:
    /// One of the boards that are shown side by side.
    struct Pane {
        /// From the first board.
        QPoint offset;
        /// Paths change more often than thoughts, which take longer to draw.
        MarkSheet paths;
        MarkSheet thoughts;
    };

    void forecast(const Run& run);
    QRegion showMarks(const Run& run, int pane);

    Camera m_camera;
    LensPanel m_panel;
    Frame m_frame;
    Theme m_theme;
    QRect m_room;
    Shot m_shot;
    /// What the boards are sure to cover.
    QRegion m_opaque;
    std::vector<Pane> m_panes;
    std::array<GhostPath, maxGhosts> m_paths;
    Ticks m_forecastTick = -1;
    std::shared_ptr<const Board> m_forecastBoard;
};

} // namespace mw
