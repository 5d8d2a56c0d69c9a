#include "editor/document/ghost_edits.h"

#include "engine/level/placement.h"

namespace mw {

std::optional<GhostIndex> addGhost(Level& level, Personality personality, std::optional<Spot> start) {
    if (std::ssize(ghostSpecs(level)) >= maxGhosts)
        return std::nullopt;
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.push_back({.personality = personality, .start = start});
    return ghosts.size() - 1;
}

std::optional<GhostIndex> ghostAt(const std::vector<GhostSpec>& placed, Cell cell) {
    for (GhostIndex ghost = placed.size(); ghost-- > 0;)
        if (const auto& start = placed[ghost].start; start && (start->cell() == cell || start->lowerCell() == cell))
            return ghost;
    return std::nullopt;
}

void draftGhost(Document& document, GhostIndex ghost, const QString& label,
                const std::function<void(GhostSpec&)>& edit) {
    Level level = document.committedLevel();
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    if (ghost >= ghosts.size())
        return;
    edit(ghosts[ghost]);
    // Choosing what is there already must not write the default ghosts out.
    if (ghosts == ghostSpecs(document.committedLevel()))
        document.dropDraft();
    else
        document.draft(std::move(level), label);
}

bool canHoldWaypoint(const Maze& maze, Cell cell) {
    return canHoldGhost(maze, Spot::at(cell)) && maze[cell] != Tile::House && maze[cell] != Tile::Door;
}

} // namespace mw
