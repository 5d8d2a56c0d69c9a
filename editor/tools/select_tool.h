#pragma once

#include "editor/tools/selection.h"
#include "editor/tools/tool.h"

namespace mw {

/// Drags out a selection, or moves the one under the pointer.
class SelectTool : public Tool {
public:
    explicit SelectTool(Selection& selection) : m_selection(selection) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void cancel() override;
    QString hint(const Pointer& pointer) const override;
    std::vector<Cell> footprint(const Pointer& pointer) const override { return {pointer.cell}; }

private:
    Selection& m_selection;
    Cell m_anchor;
    /// Where the selection's corner was, if this gesture moves it.
    std::optional<QPoint> m_movedFrom;
};

} // namespace mw
