#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

/// A tool that paints with the pen, and follows that as it changes.
class PenTool : public Tool {
public:
    PenTool(Document& document, const Pen& pen) : m_document(document), m_pen(pen) {}

    void press(const Pointer& pointer) override {
        m_anchor = pointer.cell;
        drag(pointer);
    }

protected:
    Document& m_document;
    const Pen& m_pen;
    /// Where the gesture began.
    Cell m_anchor;
};

/// A tool that changes every cell the pointer passes over, however fast it moves.
/// With Shift, a press draws a line from where the last stroke ended.
class StrokeTool : public PenTool {
public:
    using PenTool::PenTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

protected:
    virtual Pen pen() const { return m_pen; }
    virtual bool erases(const Pointer& pointer) const { return pointer.erases; }

private:
    void paintTo(const Pointer& pointer);
    Cell originFor(const Pointer& pointer) const;

    std::optional<Cell> m_last;
};

/// Paints the chosen ink, or erases with the right button.
class BrushTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    /// One tile, which follows the pointer, in place of a stroke.
    bool places(const Pointer& pointer) const { return !pointer.erases && pen().ink.isPlaced(); }
};

class EraserTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint(const Pointer& pointer) const override;

private:
    /// The chosen mirror, but not the chosen ink.
    Pen pen() const override { return {.mirror = StrokeTool::pen().mirror}; }
    bool erases(const Pointer& /*pointer*/) const override { return true; }
};

/// Stretches a line or a rectangle from the press to the pointer.
class ShapeTool : public PenTool {
public:
    enum class Shape : std::uint8_t { Line, Rectangle };

    ShapeTool(Document& document, const Pen& pen, Shape shape) : PenTool(document, pen), m_shape(shape) {}

    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    std::vector<Cell> cellsTo(const Pointer& pointer) const;

    Shape m_shape;
};

/// Paints a whole patch of like tiles. It stops at the maze's edges, even in a tunnel.
class BucketTool : public PenTool {
public:
    using PenTool::PenTool;

    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;
};

/// The brush while it holds portals. A drag places both ends, and a click one; the next click then places its twin.
/// A drag from an end moves that end.
class PortalTool : public PenTool {
public:
    using PenTool::PenTool;

    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;

private:
    void moveEnd(Cell to);
    void placeEnds(Cell last);
    /// Each reflection of the pair is a pair of its own, if it has room and a number is left.
    void reflect(Level& level, Cell one, Cell other) const;
};

} // namespace mw
