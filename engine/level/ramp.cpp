#include "engine/level/ramp.h"

#include "engine/level/placement.h"
#include "engine/level/rules.h"
#include "engine/level/table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mw {
namespace {

bool racesThePlayer(Column column) {
    return column == Column::GhostSpeed || column == Column::ElroySpeed;
}

bool moreIsEasier(Column column) {
    return column == Column::FrightSeconds || column == Column::ReleaseDots;
}

double hardnessOf(const TableReader& table, Column column, TableRound round) {
    const Values values = table.at(column, round);
    if (racesThePlayer(column))
        return static_cast<double>(values.front()) / table.playerSpeed(round);
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return moreIsEasier(column) ? -sum : sum;
}

/// What a later round's figure becomes when the tuned round's goes from `was` to `is`.
int scaleLaterRound(Column column, int later, int was, int is) {
    if (was == is)
        return later;
    const int shifted = later + is - was;
    if (column == Column::ElroyDots && shifted >= 20)
        return (shifted + 2) / 5 * 5;
    if (column == Column::ElroyDots || was == 0)
        return shifted;
    const int step = column == Column::FrightSeconds ? thousandths / 2 : racesThePlayer(column) ? 1 : 5;
    return static_cast<int>(std::lround(static_cast<double>(later) * is / was / step)) * step;
}

int entryOf(const Values& values, std::size_t place) {
    return place < values.size() ? values[place] : 0;
}

using ColumnByRound = std::map<TableRound, Values>;

ColumnByRound rampOf(const TableReader& table, Column column, const Values& tuned, TableRound round,
                     const std::set<TableRound>& rounds) {
    const Field& field = fieldOf(column);
    const Values was = table.at(column, round);
    ColumnByRound ramp{{round, tuned}};
    const auto follow = [&](TableRound next, TableRound neighbor) {
        const bool isLater = next > neighbor;
        const bool mustNotFall = isLater != moreIsEasier(column);
        Values values = table.at(column, next);
        for (std::size_t place = 0; place < values.size(); ++place) {
            int& value = values[place];
            int bound = entryOf(ramp[neighbor], place);
            if (racesThePlayer(column)) {
                const double paced = static_cast<double>(bound) * table.playerSpeed(next) / table.playerSpeed(neighbor);
                // The presets' Elroy gains a little less than the player, and may go on doing so.
                bound = static_cast<int>(std::lround(column == Column::ElroySpeed && place > 0 ? paced - 1 : paced));
            }
            if (isLater)
                value = scaleLaterRound(column, value, entryOf(was, place), entryOf(tuned, place));
            value = std::clamp(mustNotFall ? std::max(value, bound) : std::min(value, bound), field.least, field.most);
        }
        ramp[next] = std::move(values);
    };
    const auto start = rounds.find(round);
    for (auto at = start; std::next(at) != rounds.end(); ++at)
        follow(*std::next(at), *at);
    for (auto at = start; at != rounds.begin(); --at)
        follow(*std::prev(at), *at);
    return ramp;
}

/// Sets a cell only where the value in force is another.
void writeRamp(Level& level, Column column, const ColumnByRound& ramp) {
    const TableReader table{level};
    for (const auto& [round, values] : ramp)
        if (table.at(column, round) != values)
            setCell(level.table, round, column, values);
}

/// What a difficulty does to a column, in every round.
struct Scaling {
    Column column;
    int percent;
    int added = 0;
    /// 2 leaves every second entry of a list alone, as the chases among the waves.
    std::size_t stride = 1;
};

// Hard's score lists hang on these figures.
constexpr std::array<Scaling, 4> hardScalings{{{Column::GhostSpeed, 110},
                                               {Column::GhostTunnelSpeed, 110},
                                               {Column::ElroySpeed, 110},
                                               {Column::FrightSeconds, 50}}};

// Kept runs replay through these figures. Speed and fright alone leave the novice bot short on the hardest mazes.
constexpr std::array<Scaling, 7> relaxedScalings{{{Column::GhostSpeed, 80},
                                                  {Column::GhostTunnelSpeed, 80},
                                                  {Column::GhostFrightSpeed, 50},
                                                  {Column::ElroyDots, 0},
                                                  {Column::FrightSeconds, 200, 2 * thousandths},
                                                  {.column = Column::Waves, .percent = 200, .stride = 2},
                                                  {Column::TimeLimitSeconds, 150}}};

/// As far as a table has room for them.
std::set<TableRound> roundsThatMayDiffer(const Table& table) {
    std::set<TableRound> rounds;
    for (const TableRow& row : table)
        rounds.insert(row.round);
    for (TableRound round = 1; round <= lastPresetRound && std::ssize(rounds) < maxTableRows; ++round)
        rounds.insert(round);
    return rounds;
}

Level scaledLevel(const Level& level, std::span<const Scaling> scalings) {
    Level scaled = level;
    scaled.proof.clear();
    const TableReader before{level};
    const TableReader after{scaled};
    const Goal goal = goalOf(level.rules);
    for (const TableRound round : roundsThatMayDiffer(level.table)) {
        for (const auto& [column, percent, added, stride] : scalings) {
            // More time would be more to survive.
            if (column == Column::TimeLimitSeconds && goal.endsOnClock() && !goal.needsPoints())
                continue;
            Values values = before.at(column, round);
            for (std::size_t place = 0; place < values.size(); place += stride)
                values[place] = std::min((values[place] * percent + 50) / 100 + added, fieldOf(column).most);
            if (after.at(column, round) != values)
                setCell(scaled.table, round, column, std::move(values));
        }
    }
    return scaled;
}

} // namespace

Threat threatInRound(const Level& level, TableRound round) {
    const TableReader table{level};
    const bool hasHunter = std::ranges::count(ghostSpecs(level), Personality::Hunter, &GhostSpec::personality) > 0;
    Threat threat;
    for (const Column column : threatColumns)
        threat[column] = table.at(column, round);
    const auto dropUnless = [&](bool matters, std::initializer_list<Column> columns) {
        std::erase_if(threat, [&](const auto& entry) { return !matters && std::ranges::count(columns, entry.first); });
    };
    dropUnless(countOf(level.maze, Tile::Energizer) > 0, {Column::GhostFrightSpeed, Column::FrightSeconds});
    dropUnless(countOf(level.maze, Tile::Tunnel) > 0, {Column::GhostTunnelSpeed});
    dropUnless(countOf(level.maze, Tile::House) > 0, {Column::ReleaseDots});
    dropUnless(hasHunter, {Column::ElroyDots, Column::ElroySpeed});
    dropUnless(table.dots > 0, {Column::ElroyDots, Column::ReleaseDots});
    return threat;
}

Level withThreat(Level level, const Threat& threat, TableRound round, std::set<TableRound> others,
                 const ColumnSet& locked) {
    others.insert(round);
    const TableReader table{level};
    const bool isElroyLocked = locked.contains(Column::ElroySpeed) && threat.contains(Column::ElroySpeed);
    for (const Column column : threatColumns) {
        if (locked.contains(column) || !threat.contains(column))
            continue;
        ColumnByRound ramp = rampOf(table, column, threat.at(column), round, others);
        // Elroy must not be the slowest ghost. Whichever of the two speeds is free gives way.
        for (auto& [other, speeds] : ramp) {
            if (other == round)
                continue;
            if (column == Column::ElroySpeed)
                for (int& speed : speeds)
                    speed = std::max(speed, table.at(Column::GhostSpeed, other).front());
            else if (column == Column::GhostSpeed && isElroyLocked)
                speeds.front() = std::min(speeds.front(), std::max(table.at(Column::ElroySpeed, other).front(),
                                                                   table.at(column, other).front()));
        }
        writeRamp(level, column, ramp);
    }
    return level;
}

std::optional<EasierRound> findEasierRound(const Level& level, TableRound firstPlayed) {
    // Whole percentages cannot keep a proportion exactly.
    constexpr double slack = 0.025;
    const TableReader table{level};
    const Threat inUse = threatInRound(level, firstPlayed);
    std::map<Column, TableRound> hardest;
    for (const TableRound round : roundsFrom(firstPlayed, level.table)) {
        for (const Column column :
             {Column::GhostSpeed, Column::FrightSeconds, Column::ElroySpeed, Column::ElroyDots, Column::ReleaseDots}) {
            TableRound& earlier = hardest.try_emplace(column, round).first->second;
            const double gain = hardnessOf(table, column, round) - hardnessOf(table, column, earlier);
            const bool isOwn = rowInForce(level.table, column, round) != nullptr || racesThePlayer(column);
            if (gain < -slack && isOwn && inUse.contains(column))
                return EasierRound{round, earlier, column};
            if (gain > 0)
                earlier = round;
        }
    }
    return std::nullopt;
}

Level withRisingRounds(const Level& level, TableRound firstPlayed) {
    ColumnSet leftToThePreset;
    for (const Column column : threatColumns)
        if (!racesThePlayer(column) && rowInForce(level.table, column, maxRound) == nullptr)
            leftToThePreset.insert(column);
    return withThreat(level, threatInRound(level, firstPlayed), firstPlayed, roundsFrom(firstPlayed, level.table),
                      leftToThePreset);
}

Campaign hardened(Campaign campaign) {
    for (Level& level : campaign.levels)
        level = scaledLevel(level, hardScalings);
    return campaign;
}

Campaign relaxed(Campaign campaign) {
    for (Level& level : campaign.levels)
        level = scaledLevel(level, relaxedScalings);
    return campaign;
}

} // namespace mw
