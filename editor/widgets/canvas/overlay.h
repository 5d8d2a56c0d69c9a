#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"
#include "engine/render/theme.h"
#include "engine/render/viewport.h"

class QPainter;

namespace mw {

/// What one repaint of the canvas is about.
struct CanvasScene {
    const Document& document;
    const Viewport& viewport;
    const Theme& theme;
    QRectF exposed;
    std::optional<Pointer> pointer;
};

/// A layer over the maze. The canvas repaints when the document, the view or the pointer changes.
class Overlay {
public:
    virtual ~Overlay() = default;

    virtual void paint(QPainter& painter, const CanvasScene& scene) = 0;
};

/// Tints the cells, which are in reading order, and draws one line around them.
void paintRegion(QPainter& painter, const CanvasScene& scene, const std::vector<Cell>& cells, const QColor& fill,
                 const QColor& line);

} // namespace mw
