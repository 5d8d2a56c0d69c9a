#include "engine/level/table.h"

#include "engine/level/message.h"

#include <algorithm>

namespace mw {
namespace {

constexpr int maxSpeed = 250;

constexpr std::array<Field, 15> columns{{
    {"player_speed", translatable("Player speed"), translatable("The player's speed. 100% is 9.375 tiles a second."),
     Unit::Percent, 1, maxSpeed},
    {"player_fright_speed", translatable("Player in fright"),
     translatable("The player's speed while an energizer lasts."), Unit::Percent, 1, maxSpeed},
    {"ghost_speed", translatable("Ghost speed"), translatable("A scattering or chasing ghost's speed."), Unit::Percent,
     1, maxSpeed},
    {"ghost_fright_speed", translatable("Ghost in fright"), translatable("A frightened ghost's speed."), Unit::Percent,
     1, maxSpeed},
    {"ghost_tunnel_speed", translatable("Ghost in tunnel"), translatable("A ghost's speed on tunnel tiles."),
     Unit::Percent, 1, maxSpeed},
    {"fright_seconds", translatable("Fright time"),
     translatable("How long an energizer lasts. At 0, ghosts only reverse."), Unit::Seconds, 0, maxSeconds},
    {"fright_flashes", translatable("Fright flashes"), translatable("How often ghosts flash before fright ends."),
     Unit::Count, 0, 20},
    {"elroy_dots", translatable("Hunter sprints at"),
     translatable("The dots left at which the first hunter speeds up, and speeds up again."), Unit::Dots, 0, maxDots,
     Shape::Pair},
    {"elroy_speed", translatable("Sprint speed"), translatable("The first hunter's speed in those two stages."),
     Unit::Percent, 1, maxSpeed, Shape::Pair},
    {"fruit_points", translatable("Fruit points"), translatable("What a fruit scores."), Unit::Points, 0, maxPoints},
    {"waves", translatable("Scatter and chase"),
     translatable("Seconds of scatter, chase, scatter and so on. The mode after the last lasts for ever."),
     Unit::Seconds, 0, maxSeconds, Shape::List},
    {"release_dots", translatable("Leave house after"),
     translatable("The dots that each ghost waits for in the house, in ghost order."), Unit::Dots, 0, maxDots,
     Shape::List},
    {"release_dots_after_death", translatable("Leave after a death"),
     translatable("The dots since the last death at which each ghost leaves, in ghost order."), Unit::Dots, 0, maxDots,
     Shape::List},
    {"release_idle_seconds", translatable("Leave when idle for"),
     translatable("The time without a dot that lets the next ghost out."), Unit::Seconds, 0, maxSeconds},
    {.key = "time_limit_seconds",
     .label = translatable("Time limit"),
     .help = translatable("How long each life has to clear the round; 0 for no limit."),
     .unit = Unit::Seconds,
     .least = 0,
     .most = maxSeconds,
     .format = 2},
}};

struct RoundFigures {
    int player;
    int playerFright;
    int ghost;
    int ghostFright;
    int ghostTunnel;
    int frightSeconds;
    int flashes;
    int elroyDots;
    int fruitPoints;
};

// The figures are from Jamey Pittman's dossier on the 1980 cabinet.
constexpr std::array<RoundFigures, lastPresetRound> figuresByRound{{
    {80, 90, 75, 50, 40, 6, 5, 20, 100},     {90, 95, 85, 55, 45, 5, 5, 30, 300},
    {90, 95, 85, 55, 45, 4, 5, 40, 500},     {90, 95, 85, 55, 45, 3, 5, 40, 500},
    {100, 100, 95, 60, 50, 2, 5, 40, 700},   {100, 100, 95, 60, 50, 5, 5, 50, 700},
    {100, 100, 95, 60, 50, 2, 5, 50, 1000},  {100, 100, 95, 60, 50, 2, 5, 50, 1000},
    {100, 100, 95, 60, 50, 1, 3, 60, 2000},  {100, 100, 95, 60, 50, 5, 5, 60, 2000},
    {100, 100, 95, 60, 50, 2, 5, 60, 3000},  {100, 100, 95, 60, 50, 1, 3, 80, 3000},
    {100, 100, 95, 60, 50, 1, 3, 80, 5000},  {100, 100, 95, 60, 50, 3, 5, 80, 5000},
    {100, 100, 95, 60, 50, 1, 3, 100, 5000}, {100, 100, 95, 60, 50, 1, 3, 100, 5000},
    {100, 100, 95, 60, 50, 0, 0, 100, 5000}, {100, 100, 95, 60, 50, 1, 3, 100, 5000},
    {100, 100, 95, 60, 50, 0, 0, 120, 5000}, {100, 100, 95, 60, 50, 0, 0, 120, 5000},
    {90, 100, 95, 60, 50, 0, 0, 120, 5000},
}};

Values presetWaves(Preset preset, TableRound round) {
    if (preset == Preset::Simple)
        return {7000, 20000};
    if (preset == Preset::Pathfinder)
        return {10000, 10000};
    if (round == 1)
        return {7000, 20000, 7000, 20000, 5000, 20000, 5000};
    if (round < 5)
        return {7000, 20000, 7000, 20000, 5000, 1033000, 17};
    return {5000, 20000, 5000, 20000, 5000, 1037000, 17};
}

Values scaledTo(int dots, Values counts) {
    for (int& count : counts)
        count = (count * dots + presetDots / 2) / presetDots;
    return counts;
}

Values releaseList(int dots, Values counts) {
    constexpr int smallMazeDots = 100;
    return dots < smallMazeDots ? scaledTo(dots, std::move(counts)) : counts;
}

} // namespace

std::span<const Field> columnFields() {
    return columns;
}

Values presetValues(Preset preset, Column column, TableRound round, int dots) {
    const RoundFigures& figures = figuresByRound[std::clamp<int>(round, 1, lastPresetRound) - 1];
    switch (column) {
    case Column::PlayerSpeed:
        return {figures.player};
    case Column::PlayerFrightSpeed:
        return {figures.playerFright};
    case Column::GhostSpeed:
        return {figures.ghost};
    case Column::GhostFrightSpeed:
        return {figures.ghostFright};
    case Column::GhostTunnelSpeed:
        return {figures.ghostTunnel};
    case Column::FrightSeconds:
        return {figures.frightSeconds * thousandths};
    case Column::FrightFlashes:
        return {figures.flashes};
    case Column::ElroyDots:
        return scaledTo(dots, {figures.elroyDots, figures.elroyDots / 2});
    case Column::ElroySpeed:
        return {figures.ghost + 5, figures.ghost + 10};
    case Column::FruitPoints:
        return {figures.fruitPoints};
    case Column::Waves:
        return presetWaves(preset, round);
    case Column::ReleaseDots:
        return releaseList(dots, round == 1 ? Values{0, 0, 30, 60} : Values{0, 0, 0, round == 2 ? 50 : 0});
    case Column::ReleaseDotsAfterDeath:
        return releaseList(dots, {0, 7, 17, 32});
    case Column::ReleaseIdleSeconds:
        return {(round < 5 ? 4 : 3) * thousandths};
    case Column::TimeLimitSeconds:
        return {0};
    }
    return {};
}

const TableRow* rowInForce(const Table& table, Column column, TableRound round) {
    const TableRow* latest = nullptr;
    for (const TableRow& row : table)
        if (row.round <= round && row.cells.contains(column) && (latest == nullptr || row.round >= latest->round))
            latest = &row;
    return latest;
}

std::vector<TableRound> roundsOf(const Table& table) {
    return roundsToShow(table, 1, 1);
}

std::vector<TableRound> roundsToShow(const Table& table, TableRound first, TableRound played) {
    std::set<TableRound> rounds{first, played};
    for (const TableRow& row : table)
        rounds.insert(row.round);
    return {rounds.begin(), rounds.end()};
}

bool setsCell(const Table& table, TableRound round, Column column) {
    const TableRow* row = rowInForce(table, column, round);
    return row != nullptr && row->round == round;
}

void setCell(Table& table, TableRound round, Column column, Values values) {
    addRound(table, round);
    // Of several rows for one round, the last counts.
    std::ranges::find(table.rbegin(), table.rend(), round, &TableRow::round)->cells[column] = std::move(values);
}

void resetCell(Table& table, TableRound round, Column column) {
    for (TableRow& row : table)
        if (row.round == round)
            row.cells.erase(column);
}

void addRound(Table& table, TableRound round) {
    if (std::ranges::find(table, round, &TableRow::round) != table.end())
        return;
    const auto later = std::ranges::find_if(table, [round](const TableRow& row) { return row.round > round; });
    table.insert(later, {.round = round});
}

void removeRound(Table& table, TableRound round) {
    std::erase_if(table, [round](const TableRow& row) { return row.round == round; });
}

std::set<TableRound> roundsFrom(TableRound first, const Table& table) {
    std::set<TableRound> rounds;
    for (TableRound round = 1; round <= lastPresetRound; ++round)
        rounds.insert(std::max(first, round));
    for (const TableRow& row : table)
        if (row.round >= 1 && row.round <= maxRound)
            rounds.insert(std::max(first, row.round));
    return rounds;
}

} // namespace mw
