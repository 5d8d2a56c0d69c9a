#pragma once

#include "app/play/lens_panel.h"
#include "engine/render/game_scene.h"
#include "engine/sim/forecast.h"

namespace mw {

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

    LensPicture();
    ~LensPicture();

    /// The captions and the panel go on `plates`. Returns what else must be repainted.
    QRegion show(GameScene& scene, Plates& plates, const Run& run, qreal blend, const Frame& frame);
    void paint(QPainter& painter, GameScene& scene, const QRegion& exposed) const;
    /// The first board's shot, with the window over all boards.
    Shot shot() const { return {m_shot.viewport, m_room, m_shot.pan, m_shot.follows}; }

private:
    struct Pane;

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
