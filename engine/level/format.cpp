#include "engine/level/format.h"

#include "engine/level/aim_rule.h"
#include "engine/level/patrol_ways.h"

#include <algorithm>

namespace mw {

namespace {

enum class Defaults : std::uint8_t { Count, Ignored };

int newestUsedBy(const GhostSpec& ghost, Defaults defaults) {
    if (ghost.sight || formatOfRule(ghost.chase) > 2 || formatOfRule(ghost.scatter) > 2)
        return 3;
    return ghost.hasOwnBehavior() || (defaults == Defaults::Count && !ghost.name.empty()) ? 2 : 1;
}

/// So far, each format has brought one version of the rules, with the same number.
int newestUsedBy(const Level& level, Defaults defaults) {
    const Preset preset = level.rules.preset;
    int newest = level.rules.pulse.empty() ? 1 : pulseField.format;
    if (level.maze.size() > 0)
        newest = std::max(newest, formatOf(std::ranges::max(level.maze.values())));
    for (const auto& [option, value] : level.rules.overrides)
        if (defaults == Defaults::Count || value != presetValue(preset, option))
            newest = std::max(newest, fieldOf(option).format);
    for (const TableRow& row : level.table)
        for (const auto& [column, values] : row.cells)
            if (defaults == Defaults::Count || values != presetValues(preset, column, row.round, presetDots))
                newest = std::max(newest, fieldOf(column).format);
    if (level.ghosts)
        for (const GhostSpec& ghost : *level.ghosts)
            newest = std::max(newest, newestUsedBy(ghost, defaults));
    return newest;
}

} // namespace

int formatNeededBy(const Level& level) {
    if (!level.scenery.empty() || !level.props.empty() || !level.signs.empty() || !level.remixOf.empty())
        return 3;
    return std::max(newestUsedBy(level, Defaults::Count), level.firstRound ? 2 : 1);
}

int formatNeededBy(const Campaign& campaign) {
    int newest = campaign.author.empty() && campaign.notes.empty() ? 1 : 2;
    for (const Level& level : campaign.levels)
        newest = std::max(newest, formatNeededBy(level));
    return newest;
}

int oldestRulesFor(const Level& level) {
    return newestUsedBy(level, Defaults::Ignored);
}

int oldestRulesFor(const Campaign& campaign) {
    int newest = hasOwnRounds(campaign) ? 2 : 1;
    for (const Level& level : campaign.levels)
        newest = std::max(newest, oldestRulesFor(level));
    return newest;
}

int rulesVersionOf(const Level& level) {
    return std::max(oldestRulesFor(level), strayExitsOf(level).empty() ? 1 : loopKeepingRules);
}

int rulesVersionOf(const Campaign& campaign) {
    int newest = oldestRulesFor(campaign);
    for (const Level& level : campaign.levels)
        newest = std::max(newest, rulesVersionOf(level));
    return newest;
}

bool hasOwnRounds(const Campaign& campaign) {
    return std::ranges::any_of(campaign.levels, [&](const Level& level) {
        return level.firstRound && (*level.firstRound != 1 || campaign.levels.size() > 1);
    });
}

} // namespace mw
