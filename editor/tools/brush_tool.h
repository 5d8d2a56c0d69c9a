#pragma once

#include "editor/tools/stroke_tool.h"

namespace mw {

/// Paints the chosen ink, or erases with the right button.
class BrushTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void drag(const Pointer& pointer) override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override;
};

} // namespace mw
