#pragma once

#include "editor/widgets/analysis/analyst.h"
#include "editor/widgets/canvas/overlay.h"

#include <QImage>

namespace mw {

class Canvas;
class HeatMenu;

/// The chosen heat map over the dimmed maze, and its legend at the foot of the canvas.
class HeatOverlay : public QObject, public Overlay {
    Q_OBJECT

public:
    HeatOverlay(Canvas& canvas, const Analyst& analyst, const HeatMenu& choice);

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    void refresh();
    QString absenceText() const;
    void paintLegend(QPainter& painter) const;

    Canvas& m_canvas;
    const Analyst& m_analyst;
    const HeatMenu& m_choice;
    /// A pixel for each tile. Null while there is nothing to show.
    QImage m_picture;
    /// Empty while no map is chosen.
    QString m_title;
    /// What the hottest color stands for, or else why there is no picture.
    QString m_scale;
};

} // namespace mw
