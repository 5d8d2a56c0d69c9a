#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

/// A tool that changes every cell the pointer passes over, however fast it moves.
/// With Shift, a press draws a line from where the last stroke ended.
class StrokeTool : public Tool {
public:
    /// It follows `pen` as that changes.
    StrokeTool(Document& document, const Pen& pen) : m_document(document), m_pen(pen) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

protected:
    virtual Pen pen() const { return m_pen; }
    virtual bool erases(const Pointer& pointer) const { return pointer.erases; }

    Document& document() const { return m_document; }

private:
    void paintTo(const Pointer& pointer);
    Cell originFor(const Pointer& pointer) const;

    Document& m_document;
    const Pen& m_pen;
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
class ShapeTool : public Tool {
public:
    enum class Shape : std::uint8_t { Line, Rectangle };

    ShapeTool(Document& document, const Pen& pen, Shape shape) : m_document(document), m_pen(pen), m_shape(shape) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    std::vector<Cell> cellsTo(const Pointer& pointer) const;

    Document& m_document;
    const Pen& m_pen;
    Shape m_shape;
    Cell m_anchor;
};

/// Paints a whole patch of like tiles. It stops at the maze's edges, even in a tunnel.
class BucketTool : public Tool {
public:
    BucketTool(Document& document, const Pen& pen) : m_document(document), m_pen(pen) {}

    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    Document& m_document;
    const Pen& m_pen;
};

/// The brush while it holds portals. A drag places both ends, and a click one; the next click then places its twin.
/// A drag from an end moves that end.
class PortalTool : public Tool {
public:
    PortalTool(Document& document, const Pen& pen) : m_document(document), m_pen(pen) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;

private:
    void moveEnd(Cell to);
    void placeEnds(Cell last);
    /// Each reflection of the pair is a pair of its own, if it has room and a number is left.
    void reflect(Level& level, Cell one, Cell other) const;

    Document& m_document;
    const Pen& m_pen;
    Cell m_anchor;
};

} // namespace mw
