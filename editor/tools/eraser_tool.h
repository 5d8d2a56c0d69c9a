#pragma once

#include "editor/tools/stroke_tool.h"

namespace mw {

class EraserTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint(const Pointer& pointer) const override;

private:
    /// The chosen mirror, but not the chosen ink.
    Pen pen() const override { return {.mirror = StrokeTool::pen().mirror}; }
    bool erases(const Pointer& /*pointer*/) const override { return true; }
};

} // namespace mw
