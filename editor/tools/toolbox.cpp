#include "editor/tools/toolbox.h"

#include "editor/tools/brush_tool.h"
#include "editor/tools/eraser_tool.h"
#include "editor/tools/ghost_tool.h"

namespace mw {

std::span<const ToolInfo> allTools() {
    static constexpr std::array<ToolInfo, 3> tools{{
        {ToolKind::Brush, "brush", translatable("Brush"), translatable("Paints the chosen tile."), 'B'},
        {ToolKind::Eraser, "eraser", translatable("Eraser"), translatable("Clears tiles to bare floor."), 'E'},
        {ToolKind::Ghost, "ghost", translatable("Ghosts"), translatable("Adds, moves and removes ghosts."), 'G'},
    }};
    return tools;
}

Toolbox::Toolbox(Document& document, QObject* parent) : QObject(parent) {
    m_tools[ToolKind::Brush] = std::make_unique<BrushTool>(document, m_ink);
    m_tools[ToolKind::Eraser] = std::make_unique<EraserTool>(document);
    m_tools[ToolKind::Ghost] = std::make_unique<GhostTool>(document, m_personality);
}

void Toolbox::chooseTool(ToolKind kind) {
    m_kind = kind;
    emit changed();
}

void Toolbox::chooseInk(const Ink& ink) {
    m_ink = ink;
    chooseTool(ToolKind::Brush);
}

void Toolbox::choosePersonality(Personality personality) {
    m_personality = personality;
    chooseTool(ToolKind::Ghost);
}

} // namespace mw
