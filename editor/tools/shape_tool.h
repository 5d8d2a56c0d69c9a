#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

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

} // namespace mw
