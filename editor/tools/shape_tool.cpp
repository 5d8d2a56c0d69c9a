#include "editor/tools/shape_tool.h"

#include "editor/document/tile_edits.h"
#include "editor/tools/clip.h"
#include "engine/io/translate.h"

#include <cstdlib>

namespace mw {

void ShapeTool::press(const Pointer& pointer) {
    m_anchor = pointer.cell;
    drag(pointer);
}

void ShapeTool::drag(const Pointer& pointer) {
    Level level = m_document.committedLevel();
    if (m_shape == Shape::Line)
        m_pen.paintAlong(level, cellsTo(pointer), pointer.erases);
    else
        m_pen.paint(level, cellsTo(pointer), pointer.erases);
    m_document.draft(std::move(level), m_pen.undoLabel(pointer.erases));
}

QString ShapeTool::hint(const Pointer& /*pointer*/) const {
    if (m_shape == Shape::Line)
        return mw::tr("Drag: line of %1  ·  Shift: level or upright  ·  Right button: erase")
            .arg(mw::tr(m_pen.ink.label));
    return mw::tr("Drag: rectangle of %1  ·  Shift: outline only  ·  Right button: erase").arg(m_pen.inkName());
}

std::vector<Cell> ShapeTool::footprint(const Pointer& pointer) const {
    return m_pen.reach(m_document.level().maze, {pointer.cell});
}

std::vector<Cell> ShapeTool::cellsTo(const Pointer& pointer) const {
    const bool shift = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (m_shape == Shape::Line) {
        const Cell run = pointer.cell - m_anchor;
        const Cell straight = std::abs(run.x) >= std::abs(run.y) ? Cell{run.x, 0} : Cell{0, run.y};
        return cellsAlong(m_anchor, m_anchor + (shift ? straight : run));
    }
    const Maze& maze = m_document.level().maze;
    const QRect box = areaBetween(m_anchor, pointer.cell) & areaOf(maze);
    return maze.cellsWhere([&](Cell cell) {
        const bool isInner = box.contains(cell.x, cell.y, true);
        return box.contains(cell.x, cell.y) && !(shift && isInner);
    });
}

} // namespace mw
