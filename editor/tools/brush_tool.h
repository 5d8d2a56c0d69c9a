#pragma once

#include "editor/tools/stroke_tool.h"

namespace mw {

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

} // namespace mw
