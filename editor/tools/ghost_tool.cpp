#include "editor/tools/ghost_tool.h"

#include "editor/tools/ink.h"
#include "engine/io/translate.h"
#include "engine/level/placement.h"

namespace mw {

void GhostTool::press(const Pointer& pointer) {
    Level level = m_document.level();
    const std::optional<GhostIndex> under = ghostAt(m_document.placedGhosts(), pointer.cell);
    m_held = pointer.erases ? std::nullopt : under;
    m_label = tr("Move Ghost");
    if (under && pointer.erases) {
        removeGhost(level, *under);
        m_label = tr("Remove Ghost");
    } else if (!under && !pointer.erases && canHoldGhost(level.maze, pointer.spot)) {
        m_held = addGhost(level, m_personality, pointer.spot);
        m_label = tr("Add Ghost");
    }
    m_document.draft(std::move(level), m_label);
}

void GhostTool::drag(const Pointer& pointer) {
    Level level = m_document.level();
    if (!m_held || !canHoldGhost(level.maze, pointer.spot))
        return;
    ownGhosts(level)[*m_held].start = pointer.spot;
    m_document.draft(std::move(level), m_label);
}

QString GhostTool::hint(const Pointer& pointer) const {
    const std::vector<GhostSpec>& ghosts = m_document.placedGhosts();
    if (const auto under = ghostAt(ghosts, pointer.cell))
        return tr("Drag: move this %1  ·  Ctrl+drag: between two tiles  ·  Right button: remove it")
            .arg(personalityName(ghosts[*under].personality));
    if (std::ssize(ghosts) >= maxGhosts)
        return tr("A level has at most %1 ghosts  ·  Drag one to move it").arg(maxGhosts);
    return tr("Click an open tile: add %1  ·  Drag a ghost to move it").arg(personalityName(m_personality));
}

std::vector<Cell> GhostTool::footprint(const Pointer& pointer) const {
    return {pointer.spot.lowerCell(), pointer.spot.cell()};
}

} // namespace mw
