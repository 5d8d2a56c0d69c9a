#include "editor/tools/stroke_tool.h"

#include "editor/document/tile_edits.h"

namespace mw {

void StrokeTool::press(const Pointer& pointer) {
    m_last = originFor(pointer);
    paintTo(pointer);
}

void StrokeTool::drag(const Pointer& pointer) {
    // Painting the same tile again would turn an arrow away from the stroke.
    if (pointer.cell != m_last)
        paintTo(pointer);
}

void StrokeTool::paintTo(const Pointer& pointer) {
    Level level = m_document.level();
    pen().paintAlong(level, cellsAlong(m_last.value_or(pointer.cell), pointer.cell), erases(pointer));
    m_last = pointer.cell;
    m_document.draft(std::move(level), pen().undoLabel(erases(pointer)));
}

std::vector<Cell> StrokeTool::footprint(const Pointer& pointer) const {
    return pen().reach(m_document.level().maze, cellsAlong(originFor(pointer), pointer.cell));
}

Cell StrokeTool::originFor(const Pointer& pointer) const {
    return pointer.modifiers.testFlag(Qt::ShiftModifier) ? m_last.value_or(pointer.cell) : pointer.cell;
}

} // namespace mw
