#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"
#include "engine/render/theme.h"
#include "engine/render/viewport.h"

#include <QBrush>
#include <QRegion>

class QPainter;

namespace mw {

/// What one repaint of the canvas is about.
struct CanvasScene {
    const Document& document;
    const Viewport& viewport;
    const Theme& theme;
    QRectF exposed;
    std::optional<Pointer> pointer;
    SignalSet signalsOn;
};

/// Later ones are drawn over earlier ones.
enum class OverlayDepth : std::uint8_t { Grid, Shading, Routes, Marks, Pointer, Probe, Preview };

/// A layer over the maze. The canvas repaints the tiles that an edit changes, and whatever damage() adds.
class Overlay {
public:
    virtual ~Overlay() = default;

    virtual void paint(QPainter& painter, const CanvasScene& scene) = 0;
    /// Asked after the document or the pointer changes: where this layer now looks different.
    virtual QRegion damage(const CanvasScene& /*scene*/) { return {}; }

    /// A hidden layer is not painted, but is still asked for its damage().
    bool isShown = true;
};

/// What to repaint for these cells: a patch around each of a few, or one box around many.
QRegion regionAround(const std::vector<Cell>& cells, const Viewport& viewport);

/// Tints the cells, which are in reading order, and draws one line around them.
void paintRegion(QPainter& painter, const CanvasScene& scene, const std::vector<Cell>& cells, const QBrush& fill,
                 const QColor& line);

} // namespace mw
