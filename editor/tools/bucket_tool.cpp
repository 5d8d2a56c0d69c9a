#include "editor/tools/bucket_tool.h"

#include "editor/ui/keyboard.h"
#include "engine/io/translate.h"

namespace mw {
namespace {

std::vector<Cell> patchOfLikeTiles(const Maze& maze, Cell seed) {
    if (!maze.contains(seed))
        return {};
    Grid<std::uint8_t> seen(maze.width(), maze.height());
    seen[seed] = 1;
    std::vector<Cell> patch{seed};
    for (std::size_t next = 0; next < patch.size(); ++next)
        for (const Direction side : allDirections)
            if (const Cell cell = patch[next] + offset(side);
                maze.contains(cell) && maze[cell] == maze[seed] && seen[cell] == 0) {
                seen[cell] = 1;
                patch.push_back(cell);
            }
    return patch;
}

} // namespace

void BucketTool::drag(const Pointer& pointer) {
    Level level = m_document.committedLevel();
    m_pen.paint(level, patchOfLikeTiles(level.maze, pointer.cell), pointer.erases);
    m_document.draft(std::move(level), m_pen.undoLabel(pointer.erases));
}

QString BucketTool::hint(const Pointer& /*pointer*/) const {
    return mw::tr("Click: fill the patch with %1  ·  %2: pick  ·  Right button: erase it")
        .arg(m_pen.inkName(), keyName(Qt::Key_Q));
}

std::vector<Cell> BucketTool::footprint(const Pointer& pointer) const {
    const Maze& maze = m_document.committedLevel().maze;
    return m_pen.reach(maze, patchOfLikeTiles(maze, pointer.cell));
}

} // namespace mw
