#include "editor/tools/stroke_tool.h"

#include "editor/document/tile_edits.h"

namespace mw {

void StrokeTool::press(const Pointer& pointer) {
    m_last = pointer.cell;
    drag(pointer);
}

void StrokeTool::drag(const Pointer& pointer) {
    Level level = m_document.level();
    for (const Cell cell : cellsAlong(std::exchange(m_last, pointer.cell), pointer.cell))
        apply(level, cell, pointer.erases);
    m_document.draft(std::move(level), label(pointer.erases));
}

} // namespace mw
