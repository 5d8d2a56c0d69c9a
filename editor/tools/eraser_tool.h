#pragma once

#include "editor/tools/stroke_tool.h"

namespace mw {

class EraserTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    QString hint(const Pointer& pointer) const override;

private:
    void apply(Level& level, Cell cell, bool erases) const override;
    QString label(bool erases) const override;
};

} // namespace mw
