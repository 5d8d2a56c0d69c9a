#include "engine/level/level.h"

#include "engine/level/format.h"
#include "engine/level/placement.h"

#include <set>

namespace mw {
namespace {

/// Statements about a level, in the words of its file. They are sorted, so no enum's order reaches the hash.
using LevelFacts = std::set<std::string>;

std::string factOf(int x, int y) {
    return std::to_string(x) + ',' + std::to_string(y);
}

void addMazeFacts(const Level& level, LevelFacts& facts) {
    std::string maze = "maze " + factOf(level.maze.width(), level.maze.height()) + ' ';
    for (const Tile tile : level.maze.values())
        maze += glyphOf(isSolid(tile) ? Tile::Wall : tile);
    facts.insert(maze);
    facts.insert("facing " + std::string(directionKeys[ordinal(level.playerFacing)]));
    for (const Cell cell : level.noUp)
        facts.insert("no_up " + factOf(cell.x, cell.y));
}

std::string factOfRule(std::string rule) {
    std::erase_if(rule, [](char letter) { return std::string_view(" \t\r\n").find(letter) != std::string_view::npos; });
    return rule;
}

void addBehaviorFacts(const std::string& subject, const GhostSpec& ghost, LevelFacts& facts) {
    if (ghost.speed)
        facts.insert(subject + "speed " + std::to_string(*ghost.speed));
    if (ghost.chase)
        facts.insert(subject + "chase " + factOfRule(*ghost.chase));
    if (ghost.scatter)
        facts.insert(subject + "scatter " + factOfRule(*ghost.scatter));
    for (int place = 0; const Cell stop : ghost.patrol)
        facts.insert(subject + "patrol " + std::to_string(place++) + ' ' + factOf(stop.x, stop.y));
    if (ghost.wakesWithin)
        facts.insert(subject + "wakes_within " + std::to_string(*ghost.wakesWithin));
    if (ghost.sight)
        facts.insert(subject + "sight " + std::to_string(*ghost.sight));
}

void addGhostFacts(const Level& level, LevelFacts& facts) {
    int place = 0;
    for (const GhostSpec& ghost : ghostSpecs(level)) {
        const std::string subject = "ghost " + std::to_string(place++) + ' ';
        facts.insert(subject + std::string(personalityKeys[ordinal(ghost.personality)]));
        facts.insert(subject + std::string(directionKeys[ordinal(ghost.facing)]));
        if (ghost.start)
            facts.insert(subject + "start " + factOf(ghost.start->halfX, ghost.start->halfY));
        if (ghost.corner)
            facts.insert(subject + "corner " + factOf(ghost.corner->x, ghost.corner->y));
        addBehaviorFacts(subject, ghost, facts);
    }
}

void addRuleFacts(const RuleSettings& rules, LevelFacts& facts) {
    facts.insert("preset " + std::string(presetInfos()[ordinal(rules.preset)].key));
    for (const auto& [option, value] : rules.overrides)
        if (value != presetValue(rules.preset, option))
            facts.insert("rule " + std::string(fieldOf(option).key) + ' ' + spell(fieldOf(option), value));
    for (const auto& [signal, period] : rules.pulse)
        facts.insert("pulse " + std::string(signalKeys[ordinal(signal)]) + ' ' + spell(pulseField, period));
}

/// Only the cells that change something: not one that is overruled, or that repeats the cell before it.
void addTableFacts(const Table& table, LevelFacts& facts) {
    for (const TableRow& row : table) {
        for (const auto& [column, values] : row.cells) {
            const TableRow* before = rowInForce(table, column, row.round - 1);
            if (rowInForce(table, column, row.round) != &row ||
                (before != nullptr && before->cells.at(column) == values))
                continue;
            std::string fact = "round " + std::to_string(row.round) + ' ' + std::string(fieldOf(column).key);
            for (const int value : values)
                fact.append(" ").append(spell(fieldOf(column), value));
            facts.insert(fact);
        }
    }
}

/// 64-bit FNV-1a over each fact and a line end.
std::uint64_t hashOfFacts(const LevelFacts& facts) {
    std::uint64_t hash = 0xcbf29ce484222325ULL;
    for (const std::string& fact : facts)
        for (const char letter : fact + '\n')
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    return hash;
}

} // namespace

std::uint64_t fingerprintOf(const Level& level) {
    LevelFacts facts;
    addMazeFacts(level, facts);
    addGhostFacts(level, facts);
    addRuleFacts(level.rules, facts);
    addTableFacts(level.table, facts);
    return hashOfFacts(facts);
}

std::uint64_t fingerprintOf(const Campaign& campaign) {
    if (campaign.levels.size() == 1 && !hasOwnRounds(campaign))
        return fingerprintOf(campaign.levels.front());
    LevelFacts facts;
    for (const Level& level : campaign.levels)
        facts.insert("level " + std::to_string(facts.size()) + ' ' + std::to_string(fingerprintOf(level)) +
                     (level.firstRound ? " first_round " + std::to_string(*level.firstRound) : ""));
    return hashOfFacts(facts);
}

} // namespace mw
