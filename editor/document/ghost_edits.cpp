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

} // namespace mw
