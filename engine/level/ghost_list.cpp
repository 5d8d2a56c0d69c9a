#include "engine/level/ghost_list.h"

#include "engine/level/placement.h"

namespace mw {

std::vector<GhostSpec>& ownGhosts(Level& level) {
    return level.ghosts.emplace(ghostSpecs(level));
}

void removeGhost(Level& level, GhostIndex ghost) {
    const auto place = static_cast<std::ptrdiff_t>(ghost);
    std::vector<GhostSpec>& ghosts = ownGhosts(level);
    ghosts.erase(ghosts.begin() + place);
    for (TableRow& row : level.table)
        for (auto& [column, values] : row.cells)
            if (isReleaseList(column) && ghost < values.size())
                values.erase(values.begin() + place);
}

} // namespace mw
