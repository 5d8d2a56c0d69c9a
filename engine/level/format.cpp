#include "engine/level/format.h"

#include <algorithm>

namespace mw {

namespace {

enum class Defaults : std::uint8_t { Count, Ignored };

/// So far, each format has brought one version of the rules, with the same number.
int newestUsedBy(const Level& level, Defaults defaults) {
    const Preset preset = level.rules.preset;
    int newest = std::ranges::any_of(level.maze.values(), isPiece) ? 2 : 1;
    for (const auto& [option, value] : level.rules.overrides)
        if (defaults == Defaults::Count || value != presetValue(preset, option))
            newest = std::max(newest, fieldOf(option).format);
    for (const TableRow& row : level.table)
        for (const auto& [column, values] : row.cells)
            if (defaults == Defaults::Count || values != presetValues(preset, column, row.round, presetDots))
                newest = std::max(newest, fieldOf(column).format);
    if (level.ghosts)
        for (const GhostSpec& ghost : *level.ghosts)
            if (ghost.hasOwnBehavior() || (defaults == Defaults::Count && !ghost.name.empty()))
                newest = std::max(newest, 2);
    return newest;
}

int newestUsedBy(const Campaign& campaign, Defaults defaults) {
    int newest = 1;
    for (const Level& level : campaign.levels)
        newest = std::max(newest, newestUsedBy(level, defaults));
    return newest;
}

} // namespace

int formatNeededBy(const Level& level) {
    return newestUsedBy(level, Defaults::Count);
}

int formatNeededBy(const Campaign& campaign) {
    return newestUsedBy(campaign, Defaults::Count);
}

int rulesVersionOf(const Level& level) {
    return newestUsedBy(level, Defaults::Ignored);
}

int rulesVersionOf(const Campaign& campaign) {
    return newestUsedBy(campaign, Defaults::Ignored);
}

} // namespace mw
