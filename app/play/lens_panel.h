#pragma once

#include "app/play/plate.h"
#include "editor/ui/marked_rule.h"
#include "engine/render/theme.h"
#include "engine/run/run.h"

#include <QRect>

#include <tuple>
#include <utility>

namespace mw {

QColor lensColorOf(const Run& run, const Theme& theme, int ghost);
/// Its name and mode, with its counter while it waits in the house.
QString lensCaptionOf(const Run& run, int ghost);

Thought lensThoughtOf(const Run& run, int ghost);

/// Its rule as it applies now, or, while it aims at nothing, the one that it will go back to.
MarkedRule lensRuleOf(const Run& run, const Theme& theme, int ghost);

/// The lens's figures: score, wave timeline, fright clock, house counters and each ghost's mode and rule.
class LensPanel {
public:
    /// Makes room for the longest that each rule can get, so that the maze stays put. Returns the height needed.
    int layOut(const std::shared_ptr<const Board>& board, QSize view);
    /// Returns what must be repainted.
    QRegion show(const QRect& box, qreal pixelRatio, const Run& run, const Theme& theme, const QString& keys);
    void paint(QPainter& painter, const QRegion& exposed) const;

private:
    struct Entry {
        QRectF caption;
        /// Empty if there is no room for it.
        QRectF rule;
        Plate<std::pair<QString, QColor>> captionPlate;
        Plate<MarkedRule> rulePlate;
    };

    /// A bar is drawn again with its label, which counts tenths of a second, and in another round or wave.
    using ClockPlate = Plate<std::tuple<QString, int, int>>;

    QRegion showHeading(const QRect& row, qreal pixelRatio, const QString& figures, const QString& keys);
    QRegion showClocks(const QRect& row, qreal pixelRatio, const Stage& stage, const GameState& state);
    QRegion showGhost(QPoint corner, qreal pixelRatio, const Run& run, const Theme& theme, int ghost);

    QRect m_box;
    Plate<QString> m_figures;
    Plate<QString> m_keys;
    ClockPlate m_waves;
    ClockPlate m_fright;
    ClockPlate m_house;
    std::shared_ptr<const Board> m_board;
    QSize m_view;
    /// By ghost, from the corner of the list.
    std::vector<Entry> m_entries;
    int m_height = 0;
};

} // namespace mw
