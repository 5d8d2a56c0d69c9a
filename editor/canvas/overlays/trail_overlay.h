#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/run_trail.h"

namespace mw {

class Canvas;

/// The last playtest: a line where the player went, and a cross for each death.
class TrailOverlay : public QObject, public Overlay {
    Q_OBJECT

public:
    /// The trail goes when another level takes the maze's place, or the maze is resized.
    TrailOverlay(Canvas& canvas, const Document& document);

    void setTrail(std::optional<RunTrail> trail);
    void setShown(bool isShown);
    void paint(QPainter& painter, const CanvasScene& scene) override;

signals:
    void availableChanged(bool hasTrail);

private:
    Canvas& m_canvas;
    std::optional<RunTrail> m_trail;
    bool m_isShown = true;
};

} // namespace mw
