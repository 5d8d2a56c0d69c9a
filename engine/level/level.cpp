#include "engine/level/level.h"

#include "engine/level/rules.h"

#include <algorithm>

namespace mw {

TableRound tableRoundOf(const Level& level, Round round, std::size_t levels) {
    if (!level.firstRound)
        return TableRound(round.value());
    const int lap = (round - 1) / static_cast<int>(levels);
    return std::clamp<TableRound>(*level.firstRound + lap, 1, maxRound);
}

TableRound firstRoundInSlot(const Level& level, Slot slot) {
    return tableRoundOf(level, roundOf(slot), slot + 1);
}

Level takenFromSlot(Level level, Slot slot) {
    if (!level.firstRound && slot > 0)
        level.firstRound = firstRoundInSlot(level, slot);
    return level;
}

Level sharedFrom(const Campaign& campaign, Slot slot) {
    Level level = takenFromSlot(campaign.levels[slot], slot);
    if (level.author.empty())
        level.author = campaign.author;
    return level;
}

Level withLivesOf(Level level, const Level& first) {
    if (const int lives = optionValue(first.rules, Option::Lives); lives != optionValue(level.rules, Option::Lives))
        level.rules.overrides[Option::Lives] = lives;
    return level;
}

Campaign withFirstLives(Campaign campaign) {
    for (Level& level : std::span(campaign.levels).subspan(1))
        level = withLivesOf(std::move(level), campaign.levels.front());
    return campaign;
}

Values valuesInRound(const Level& level, Column column, TableRound round) {
    if (const TableRow* row = rowInForce(level.table, column, round))
        return row->cells.at(column);
    Values values = presetValues(level.rules.preset, column, round, edibleCount(level.maze));
    // The presets' late rounds have little or no fright, and a hunt cannot be won without.
    if (column == Column::FrightSeconds && goalOf(level.rules).needsGhosts())
        values.front() = std::max(values.front(), leastHuntFright);
    return values;
}

} // namespace mw
