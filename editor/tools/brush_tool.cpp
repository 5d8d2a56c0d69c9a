#include "editor/tools/brush_tool.h"

#include "editor/document/tile_edits.h"
#include "editor/ui/keyboard.h"
#include "engine/io/translate.h"

namespace mw {

void BrushTool::press(const Pointer& pointer) {
    if (places(pointer))
        drag(pointer);
    else
        StrokeTool::press(pointer);
}

void BrushTool::drag(const Pointer& pointer) {
    const Ink ink = pen().ink;
    if (!places(pointer)) {
        StrokeTool::drag(pointer);
        return;
    }
    // From the committed level, so that dragging leaves no trail.
    Level level = document().committedLevel();
    if (ink.isUnique())
        moveMark(level, *ink.tile, pen().settle(level.maze, pointer.spot));
    else
        paintTile(level, pointer.cell, *ink.tile);
    document().draft(std::move(level), (ink.isUnique() ? mw::tr("Move %1") : mw::tr("Place %1")).arg(ink.name()));
}

QString BrushTool::hint(const Pointer& /*pointer*/) const {
    if (pen().ink.isUnique())
        return mw::tr("Click: move %1 here  ·  Ctrl+click: between two tiles  ·  Right button: erase")
            .arg(pen().inkName());
    if (const Ink ink = pen().ink; ink.tile && isPiece(*ink.tile)) {
        QString pattern = mw::tr("Drag: paint %1  ·  %2: next letter  ·  Right button: erase");
        if (ink.isKey())
            pattern = mw::tr("Click: place %1  ·  %2: next letter  ·  Right button: erase");
        else if (arrowOf(*ink.tile))
            pattern = mw::tr("Drag: arrows that follow  ·  Click: %1  ·  %2: turn it  ·  Right button: erase");
        return pattern.arg(ink.name(), keyName(QKeySequence(ink.shortcut)));
    }
    if (!pen().ink.tile)
        return mw::tr("Drag: add no-up marks  ·  Right button: remove them");
    return mw::tr("Drag: paint %1  ·  Shift+click: line  ·  %2: pick  ·  Right button: erase")
        .arg(pen().inkName(), keyName(Qt::Key_Q));
}

std::vector<Cell> BrushTool::footprint(const Pointer& pointer) const {
    if (!places(pointer))
        return StrokeTool::footprint(pointer);
    if (!pen().ink.isUnique())
        return {pointer.cell};
    const Spot spot = pen().settle(document().level().maze, pointer.spot);
    return {spot.lowerCell(), spot.cell()};
}

} // namespace mw
