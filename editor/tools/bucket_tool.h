#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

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

} // namespace mw
