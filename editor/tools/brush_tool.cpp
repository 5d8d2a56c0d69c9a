#include "editor/tools/brush_tool.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/keyboard.h"
#include "engine/io/translate.h"

namespace mw {

void BrushTool::drag(const Pointer& pointer) {
    const Ink ink = pen().ink;
    if (pointer.erases || !ink.isUnique()) {
        StrokeTool::drag(pointer);
        return;
    }
    // From the committed level, so that dragging leaves no trail.
    Level level = document().committedLevel();
    moveMark(level, *ink.tile, pen().settle(level.maze, pointer.spot));
    document().draft(std::move(level), mw::tr("Move %1").arg(pen().inkName()));
}

QString BrushTool::hint(const Pointer& /*pointer*/) const {
    if (pen().ink.isUnique())
        return mw::tr("Click: move %1 here  ·  Ctrl+click: between two tiles  ·  Right button: erase")
            .arg(pen().inkName());
    if (!pen().ink.tile)
        return mw::tr("Drag: add no-up marks  ·  Right button: remove them");
    return mw::tr("Drag: paint %1  ·  Shift+click: line  ·  %2: pick  ·  Right button: erase")
        .arg(pen().inkName(), keyName(Qt::Key_Q));
}

std::vector<Cell> BrushTool::footprint(const Pointer& pointer) const {
    if (pointer.erases || !pen().ink.isUnique())
        return StrokeTool::footprint(pointer);
    const Spot spot = pen().settle(document().level().maze, pointer.spot);
    return {spot.lowerCell(), spot.cell()};
}

} // namespace mw
