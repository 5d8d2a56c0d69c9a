#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"
#include "engine/render/level_painter.h"
#include "engine/render/theme.h"
#include "engine/render/viewport.h"

#include <QBrush>
#include <QRegion>

class QPainter;

namespace mw {

class Canvas;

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

void setBoldFont(QPainter& painter, qreal pixels);

/// Tints the cells, which are in reading order, and draws one line around them.
void paintRegion(QPainter& painter, const CanvasScene& scene, const std::vector<Cell>& cells, const QBrush& fill,
                 const QColor& line);

/// Shows what an edit would do, without making it.
class PreviewOverlay : public Overlay {
public:
    explicit PreviewOverlay(Canvas& canvas) : m_canvas(canvas) {}

    /// Draws `result` in place of `current`, which has the same size, and outlines what differs.
    void showResult(const Level& current, const Level& result);
    /// Only outlines cells, given in reading order.
    void showCells(std::vector<Cell> cells);
    void clear() { showCells({}); }
    /// Scrolls to the first of the outlined cells.
    void reveal();

    void paint(QPainter& painter, const CanvasScene& scene) override;

private:
    Canvas& m_canvas;
    LevelPainter m_levelPainter;
    std::optional<Level> m_result;
    std::vector<GhostSpec> m_ghosts;
    std::vector<Cell> m_cells;
};

} // namespace mw
