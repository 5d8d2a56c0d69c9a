#pragma once

#include "editor/tools/ink.h"
#include "editor/tools/stroke_tool.h"

namespace mw {

/// Paints the chosen ink, or erases with the right button.
class BrushTool : public StrokeTool {
public:
    /// It follows `ink` as that changes.
    BrushTool(Document& document, const Ink& ink) : StrokeTool(document), m_ink(ink) {}

    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;

private:
    void apply(Level& level, Cell cell, bool erases) const override;
    QString label(bool erases) const override;

    const Ink& m_ink;
};

} // namespace mw
