#pragma once

#include "editor/canvas/overlay.h"
#include "engine/level/geometry.h"

#include <vector>

namespace mw {

class Canvas;
class Timeline;

/// Where the player went in a playtest.
struct RunTrail {
    /// For each tile, the sides that the player came in or went out by.
    Grid<Exits> walked;
    /// In the order that they happened.
    std::vector<Cell> deaths;
};

/// The run up to the timeline's present tick, in the rounds played on one level of its campaign.
RunTrail trailOf(const Timeline& timeline, Slot level);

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
