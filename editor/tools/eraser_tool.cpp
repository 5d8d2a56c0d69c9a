#include "editor/tools/eraser_tool.h"

#include "editor/document/tile_edits.h"
#include "engine/io/translate.h"

namespace mw {

QString EraserTool::hint(const Pointer& /*pointer*/) const {
    return tr("Drag: erase to bare floor");
}

void EraserTool::apply(Level& level, Cell cell, bool /*erases*/) const {
    eraseTile(level, cell);
}

QString EraserTool::label(bool /*erases*/) const {
    return tr("Erase");
}

} // namespace mw
