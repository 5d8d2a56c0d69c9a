#include "editor/document/ghost_edits.h"

#include "engine/level/placement.h"

namespace mw {

std::vector<GhostSpec>& ownGhosts(Level& level) {
    return level.ghosts.emplace(ghostSpecs(level));
}

std::optional<GhostIndex> addGhost(Level& level, Personality personality, std::optional<Spot> start) {
    if (std::ssize(ghostSpecs(level)) >= maxGhosts)
        return std::nullopt;
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.push_back({.personality = personality, .start = start});
    return ghosts.size() - 1;
}

void removeGhost(Level& level, GhostIndex ghost) {
    const auto place = static_cast<std::ptrdiff_t>(ghost);
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.erase(ghosts.begin() + place);
    for (TableRow& row : level.table)
        for (auto& [column, values] : row.cells)
            if ((column == Column::ReleaseDots || column == Column::ReleaseDotsAfterDeath) && ghost < values.size())
                values.erase(values.begin() + place);
}

std::optional<GhostIndex> ghostAt(const std::vector<GhostSpec>& placed, Cell cell) {
    for (GhostIndex ghost = placed.size(); ghost-- > 0;)
        if (const auto& start = placed[ghost].start; start && (start->cell() == cell || start->lowerCell() == cell))
            return ghost;
    return std::nullopt;
}

} // namespace mw
