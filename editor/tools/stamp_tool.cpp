#include "editor/tools/stamp_tool.h"

#include "editor/ui/keyboard.h"
#include "engine/io/translate.h"

namespace mw {

void StampTool::drag(const Pointer& pointer) {
    m_document.draft(imprintAt(pointer).level, mw::tr("Stamp"));
}

QString StampTool::hint(const Pointer& pointer) const {
    const Maze& tiles = m_stamp.tiles;
    QString hint = mw::tr("Click: stamp %1 × %2  ·  %3, %4: flip  ·  %5: rotate  ·  Esc: put it down")
                       .arg(tiles.width())
                       .arg(tiles.height())
                       .arg(keyName(Qt::Key_X), keyName(Qt::Key_Y), keyName(Qt::Key_Z));
    if (!areaOf(m_document.level().maze).contains(areaOf(tiles)))
        return mw::tr("Not all of it fits in this maze  ·  %1").arg(hint);
    if (portalEndsIn(tiles) > 0 && imprintAt(pointer).lacksPortals)
        return mw::tr("All nine portal numbers are in use, so some portals are left out  ·  %1").arg(hint);
    return hint;
}

Imprint StampTool::imprintAt(const Pointer& pointer) const {
    const Level& level = m_document.committedLevel();
    return level.maze.contains(pointer.cell) ? imprintOf(level, m_stamp, pointer.cell, m_mirror)
                                             : Imprint{.level = level};
}

} // namespace mw
