#include "editor/tools/eraser_tool.h"

#include "engine/io/translate.h"

namespace mw {

QString EraserTool::hint(const Pointer& /*pointer*/) const {
    return mw::tr("Drag: erase to bare floor  ·  Shift+click: erase a line");
}

} // namespace mw
