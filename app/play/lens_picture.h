#pragma once

#include "app/play/lens_panel.h"
#include "app/play/match.h"
#include "engine/render/camera.h"
#include "engine/render/game_scene.h"
#include "engine/sim/forecast.h"

#include <QImage>

namespace mw {

/// The whole game view as seen through the lens. It is an image because OpenGL does not antialias curves.
class LensPicture {
public:
    struct Frame {
        QRect area;
        qreal pixelRatio = 1;
        bool fourBoards = false;
        QString keys;
    };

    /// Returns the first board's shot, with the window over all boards.
    Shot show(GameScene& scene, const Match& match, qreal blend, const Frame& frame);
    void paint(QPainter& painter) const;

private:
    void forecast(const Match& match);
    void paintMarks(QPainter& painter, const Match& match, const Theme& theme, const Shot& shot, int board,
                    int boards) const;

    Camera m_camera;
    LensPanel m_panel;
    QImage m_image;
    QPoint m_corner;
    std::array<GhostPath, maxGhosts> m_paths;
    Ticks m_forecastTick = -1;
    std::shared_ptr<const Board> m_forecastBoard;
};

} // namespace mw
