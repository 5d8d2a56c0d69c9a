#pragma once

#include "engine/level/maze.h"
#include "engine/level/table.h"

namespace mw {

enum class Personality : std::uint8_t { Hunter, Ambusher, Flanker, Wanderer };

inline constexpr std::array<std::string_view, 4> personalityKeys{"hunter", "ambusher", "flanker", "wanderer"};

/// 0xRRGGBB.
enum class Rgb : std::uint32_t {};

/// What a level's `colors` section may set.
enum class ColorRole : std::uint8_t { Wall, WallFill, Dot, Door, Background };

inline constexpr std::array<std::string_view, 5> colorRoleKeys{"wall", "wall_fill", "dot", "door", "background"};

inline constexpr int maxGhosts = 16;
inline constexpr int maxCampaignLevels = 99;
/// How far outside the maze a scatter corner may lie.
inline constexpr int maxCornerReach = 256;

/// A ghost's own speed, in percent of the table's.
inline constexpr int leastGhostSpeed = 25;
inline constexpr int mostGhostSpeed = 200;
inline constexpr int leastPatrolStops = 2;
inline constexpr int mostPatrolStops = 16;
inline constexpr int mostWakeRadius = 64;
/// In tiles.
inline constexpr int usualSight = 8;
inline constexpr int mostSight = 64;

/// A ghost as the file describes it. placeGhosts() fills in what is left out.
struct GhostSpec {
    Personality personality = Personality::Hunter;
    std::optional<Spot> start;
    Direction facing = Direction::Left;
    std::optional<Cell> corner;
    std::optional<Rgb> color;
    std::string name;
    /// Each of these overrides one thing of what the personality gives. The rules are AimRule texts.
    std::optional<int> speed;
    std::optional<std::string> chase;
    std::optional<std::string> scatter;
    /// Unless it is empty, or `chase` names it, it takes the place of both rules.
    std::vector<Cell> patrol;
    std::optional<int> wakesWithin;
    std::optional<int> sight;

    bool hasOwnBehavior() const { return speed || chase || scatter || !patrol.empty() || wakesWithin || sight; }

    bool operator==(const GhostSpec&) const = default;
};

/// In characters.
inline constexpr int longestSign = 60;

/// A prop or a sign.
struct Ornament {
    Cell at;
    /// A prop's kind, or a sign's text.
    std::string what;

    bool operator==(const Ornament&) const = default;
};

/// What a level file says, playable or not. Text is UTF-8.
struct Level {
    std::string name;
    std::string author;
    std::string notes;
    Maze maze;
    Direction playerFacing = Direction::Left;
    std::vector<Cell> noUp;
    /// Unset gives the default ghosts; an empty list gives none.
    std::optional<std::vector<GhostSpec>> ghosts;
    RuleSettings rules;
    Table table;
    std::map<ColorRole, Rgb> colors;
    /// A saved clear with no life lost, which may be stale: see engine/bots/proof.h.
    std::string proof;
    /// The round of its table at which it is first played, in any slot. Unset, the slot decides.
    std::optional<TableRound> firstRound;
    /// A built-in scenery's name; empty for the plain one. Like the props and signs, it has no effect on play.
    std::string scenery;
    std::vector<Ornament> props;
    std::vector<Ornament> signs;
    /// The level that this one was made from, as "NAME by AUTHOR".
    std::string remixOf;

    bool operator==(const Level&) const = default;
};

/// Entry N of a list of levels is round N, and the list repeats after its last.
constexpr Slot slotOf(Round round, std::size_t levels) {
    return Slot(static_cast<std::size_t>(round - 1) % levels);
}

/// The round in which a game first comes to a slot.
constexpr Round roundOf(Slot slot) {
    return Round(slot.value() + 1);
}

/// The round in which a level with no first round of its own plays this round of its table.
constexpr Round roundOf(TableRound round) {
    return Round(round.value());
}

/// The round of its table that a level plays in a game's `round`, as one of a list of `levels` (1 if it is alone).
/// With a first round, each lap of the list adds one to that. Without, it is the game's round.
TableRound tableRoundOf(const Level& level, Round round, std::size_t levels);

/// tableRoundOf() on the first lap. A level alone is in slot 0.
TableRound firstRoundInSlot(const Level& level, Slot slot);

/// The level that, alone, starts as `level` does in this slot.
Level takenFromSlot(Level level, Slot slot);

struct Campaign {
    std::string name;
    std::vector<Level> levels;
    std::string author;
    std::string notes;

    static Campaign of(const Level& level) { return {level.name, {level}}; }
    Slot slotFor(Round round) const { return slotOf(round, levels.size()); }
    const Level& levelFor(Round round) const { return levels[slotFor(round)]; }
    TableRound tableRoundFor(Round round) const { return tableRoundOf(levelFor(round), round, levels.size()); }
    bool operator==(const Campaign&) const = default;
};

/// As takenFromSlot(), with the campaign's author if the level names none.
Level sharedFrom(const Campaign& campaign, Slot slot);

/// A campaign's first level sets the lives, which then carry over. So a later level is rated with those of `first`.
Level withLivesOf(Level level, const Level& first);
/// withLivesOf() for each level.
Campaign withFirstLives(Campaign campaign);

/// A column's value in a round of the table: the level's own, or else the preset's.
Values valuesInRound(const Level& level, Column column, TableRound round);

/// Reads a level's table, counting the maze's dots only once. Unlike valuesInRound(), it adds no fright for a hunt.
struct TableReader {
    const Level& level;
    int dots = edibleCount(level.maze);

    Values at(Column column, TableRound round) const {
        const TableRow* row = rowInForce(level.table, column, round);
        return row != nullptr ? row->cells.at(column) : presetValues(level.rules.preset, column, round, dots);
    }
    int playerSpeed(TableRound round) const { return std::max(at(Column::PlayerSpeed, round).front(), 1); }
};

/// Stands for what a level plays like: names, notes and colors do not count. Scores are filed under it, so it is the
/// same on every platform and must never change.
std::uint64_t fingerprintOf(const Level& level);
/// A campaign of one has its level's fingerprint.
std::uint64_t fingerprintOf(const Campaign& campaign);

} // namespace mw
