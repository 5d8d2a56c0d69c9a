#include "editor/tools/select_tool.h"

#include "editor/ui/keyboard.h"
#include "engine/io/translate.h"

namespace mw {

void SelectTool::press(const Pointer& pointer) {
    const QRect& area = m_selection.area();
    const bool moves = area.contains(pointer.cell.x, pointer.cell.y) && !pointer.modifiers.testFlag(Qt::ShiftModifier);
    m_anchor = pointer.cell;
    m_movedFrom = moves ? std::optional(area.topLeft()) : std::nullopt;
    drag(pointer);
}

void SelectTool::drag(const Pointer& pointer) {
    const Cell moved = pointer.cell - m_anchor;
    if (m_movedFrom)
        m_selection.dragTo(*m_movedFrom + QPoint(moved.x, moved.y));
    else
        m_selection.select(areaBetween(m_anchor, pointer.cell));
}

void SelectTool::cancel() {
    if (m_movedFrom)
        m_selection.dragTo(*m_movedFrom);
    else
        m_selection.clear();
}

QString SelectTool::hint(const Pointer& /*pointer*/) const {
    if (m_selection.isEmpty())
        return mw::tr("Drag: select  ·  %1: select all  ·  %2: paste as a stamp")
            .arg(keyName(QKeySequence::SelectAll), keyName(QKeySequence::Paste));
    return mw::
        tr("%1 × %2 selected  ·  Drag it: move  ·  %3, %4: flip  ·  %5: rotate  ·  %6: stamp with it  ·  Esc: deselect")
            .arg(m_selection.area().width())
            .arg(m_selection.area().height())
            .arg(keyName(Qt::Key_X), keyName(Qt::Key_Y), keyName(Qt::Key_Z), keyName(Qt::Key_N));
}

} // namespace mw
