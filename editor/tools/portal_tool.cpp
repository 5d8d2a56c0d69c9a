#include "editor/tools/portal_tool.h"

#include "editor/document/piece_edits.h"
#include "editor/document/tile_edits.h"
#include "engine/formats/translate.h"

#include <utility>

namespace mw {
namespace {

/// A portal never replaces another portal, a key, the start or the fruit spot.
bool hasRoomForPortal(const Maze& maze, Cell cell) {
    return maze.contains(cell) && !portalOf(maze[cell]) && !sourceOf(maze[cell]) && maze[cell] != Tile::Exit &&
           maze[cell] != Tile::Start && maze[cell] != Tile::Fruit;
}

} // namespace

void PortalTool::press(const Pointer& pointer) {
    m_anchor = pointer.cell;
    drag(pointer);
}

void PortalTool::drag(const Pointer& pointer) {
    const Maze& maze = m_document.committedLevel().maze;
    if (hasRoomForPortal(maze, m_anchor))
        placeEnds(pointer.cell);
    else if (maze.contains(m_anchor) && portalOf(maze[m_anchor]))
        moveEnd(pointer.cell);
}

QString PortalTool::hint(const Pointer& pointer) const {
    const Maze& maze = m_document.committedLevel().maze;
    if (m_document.hasDraft())
        return mw::tr("Let go where this end belongs  ·  Esc: cancel");
    const std::optional<Tile> next = nextPortal(maze);
    if (next && countOf(maze, *next) == 1)
        return mw::tr("Click: place the other end of %1  ·  Right button: erase").arg(pieceName(*next));
    if (maze.contains(pointer.cell) && portalOf(maze[pointer.cell]))
        return mw::tr("Drag: move this end  ·  Right button: erase the pair");
    if (!next)
        return mw::tr("All nine portal pairs are in use  ·  Drag an end to move it  ·  Right button: erase a pair");
    return mw::tr("Drag from end to end, or click each: place %1  ·  Right button: erase").arg(pieceName(*next));
}

void PortalTool::moveEnd(Cell to) {
    Level level = m_document.committedLevel();
    if (hasRoomForPortal(level.maze, to))
        paintTile(level, to, std::exchange(level.maze[m_anchor], Tile::Floor));
    m_document.draft(std::move(level), mw::tr("Move Portal"));
}

void PortalTool::placeEnds(Cell last) {
    Level level = m_document.committedLevel();
    const std::optional<Tile> portal = nextPortal(level.maze);
    if (!portal)
        return;
    if (countOf(level.maze, *portal) == 0)
        paintTile(level, m_anchor, *portal);
    if (hasRoomForPortal(level.maze, last)) {
        const Cell first = cellsOf(level.maze, *portal).front();
        paintTile(level, last, *portal);
        reflect(level, first, last);
    }
    m_document.draft(std::move(level), mw::tr("Place Portal"));
}

void PortalTool::reflect(Level& level, Cell one, Cell other) const {
    const std::vector<Cell> ones = m_pen.mirror.reflectionsOf(one, level.maze);
    const std::vector<Cell> others = m_pen.mirror.reflectionsOf(other, level.maze);
    for (std::size_t image = 0; image < ones.size(); ++image) {
        const std::optional<Tile> portal = unusedPortal(level.maze);
        if (portal && hasRoomForPortal(level.maze, ones[image]) && hasRoomForPortal(level.maze, others[image])) {
            paintTile(level, ones[image], *portal);
            paintTile(level, others[image], *portal);
        }
    }
}

} // namespace mw
