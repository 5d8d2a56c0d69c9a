#pragma once

#include "editor/document/document.h"
#include "editor/tools/pen.h"
#include "editor/tools/tool.h"

namespace mw {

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
