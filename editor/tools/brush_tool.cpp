#include "editor/tools/brush_tool.h"

#include "editor/document/tile_edits.h"
#include "engine/io/translate.h"

namespace mw {

void BrushTool::drag(const Pointer& pointer) {
    if (pointer.erases || !m_ink.isUnique()) {
        StrokeTool::drag(pointer);
        return;
    }
    // From the committed level, so that dragging leaves no trail.
    Level level = document().committedLevel();
    moveMark(level, *m_ink.tile, pointer.spot);
    document().draft(std::move(level), tr("Move %1").arg(tr(m_ink.label)));
}

QString BrushTool::hint(const Pointer& /*pointer*/) const {
    if (m_ink.isUnique())
        return tr("Click: move %1 here  ·  Ctrl+click: between two tiles  ·  Right button: erase").arg(tr(m_ink.label));
    if (!m_ink.tile)
        return tr("Drag: add no-up marks  ·  Right button: remove them");
    return tr("Drag: paint %1  ·  Right button: erase").arg(tr(m_ink.label));
}

std::vector<Cell> BrushTool::footprint(const Pointer& pointer) const {
    const Maze& maze = document().level().maze;
    if (m_ink.isUnique())
        return {pointer.spot.lowerCell(), pointer.spot.cell()};
    std::vector<Cell> cells;
    if (m_ink.tile == Tile::Tunnel && maze.contains(pointer.cell))
        cells = partnersOf(maze, pointer.cell);
    cells.push_back(pointer.cell);
    return cells;
}

void BrushTool::apply(Level& level, Cell cell, bool erases) const {
    if (!m_ink.tile)
        setNoUp(level, cell, !erases);
    else if (erases)
        eraseTile(level, cell);
    else
        paintTile(level, cell, *m_ink.tile);
}

QString BrushTool::label(bool erases) const {
    return erases ? tr("Erase") : tr("Paint %1").arg(tr(m_ink.label));
}

} // namespace mw
