#pragma once

#include "app/play/plate.h"
#include "editor/ui/marked_rule.h"
#include "engine/render/game_scene.h"
#include "engine/render/theme.h"
#include "engine/run/run.h"
#include "engine/sim/forecast.h"

#include <QRect>

namespace mw {

QColor lensColorOf(const Run& run, const Theme& theme, int ghost);
/// A ghost's name and mode, with its counter while it waits in the house.
QString lensCaptionOf(const Run& run, int ghost);

Thought lensThoughtOf(const Run& run, int ghost);

/// A ghost's rule as it applies now, or, while it aims at nothing, the one that it will go back to.
MarkedRule lensRuleOf(const Run& run, const Theme& theme, int ghost);

/// The lens's figures: score, wave timeline, fright clock, house counters and each ghost's mode and rule.
class LensPanel {
public:
    /// Makes room for the longest that each rule can get, so that the maze stays put. Returns the height needed.
    int layOut(const std::shared_ptr<const Board>& board, QSize view);
    /// Only the words and bars: the caller fills `box`.
    void show(Plates& plates, const QRect& box, const Run& run, const Theme& theme, const QString& keys) const;

private:
    struct Entry {
        QRectF caption;
        /// Empty if there is no room for it.
        QRectF rule;
    };

    std::shared_ptr<const Board> m_board;
    QSize m_view;
    /// By ghost, from the corner of the list.
    std::vector<Entry> m_entries;
    int m_height = 0;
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
