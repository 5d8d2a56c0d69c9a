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
    /// Unless it is empty, it takes the place of both rules.
    std::vector<Cell> patrol;
    std::optional<int> wakesWithin;

    bool hasOwnBehavior() const { return speed || chase || scatter || !patrol.empty() || wakesWithin; }

    bool operator==(const GhostSpec&) const = default;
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
    std::optional<int> firstRound;

    bool operator==(const Level&) const = default;
};

/// Entry N of a list of levels is round N, and the list repeats after its last.
constexpr std::size_t levelIndexOfRound(int round, std::size_t levels) {
    return static_cast<std::size_t>(round - 1) % levels;
}

/// The round of its table that a level plays in a game's `round`, as one of a list of `levels` (1 if it is alone).
/// With a first round, each lap of the list adds one to that. Without, it is the game's round.
int tableRoundOf(const Level& level, int round, std::size_t levels);

/// tableRoundOf() on the first lap, at this index of a campaign. A level alone is at index 0.
int firstRoundInSlot(const Level& level, std::size_t index);

/// The level that, alone, starts as `level` does at this index of a campaign.
Level takenFromSlot(Level level, std::size_t index);

struct Campaign {
    std::string name;
    std::vector<Level> levels;
    std::string author;
    std::string notes;

    static Campaign of(const Level& level) { return {level.name, {level}}; }
    std::size_t indexForRound(int round) const { return levelIndexOfRound(round, levels.size()); }
    int tableRoundFor(int round) const { return tableRoundOf(levels[indexForRound(round)], round, levels.size()); }
    bool operator==(const Campaign&) const = default;
};

/// A column's value in a round of the table: the level's own, or else the preset's.
Values valuesInRound(const Level& level, Column column, int round);

} // namespace mw
