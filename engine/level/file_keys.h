#pragma once

#include "engine/level/level.h"

namespace mw {

/// What stands under a key.
enum class KeyKind : std::uint8_t {
    Format,
    Text,
    Maze,
    Facing,
    Marks,
    Ghosts,
    Rules,
    Table,
    Colors,
    Personality,
    Start,
    Corner,
    Color,
    Levels,
    Number,
    Rule,
    Patrol,
    Tile,
    Props,
    Signs,
};

enum class Need : std::uint8_t { Optional, Required };

/// The one description of a key that is no Field. The reader and the JSON Schema follow it.
struct FileKey {
    std::string_view key;
    KeyKind kind;
    const char* help;
    Need need = Need::Optional;
    /// In a file of an older format, the key is its author's note.
    int format = 1;
    /// The range of a Number.
    const Field* field = nullptr;
};

constexpr FileKey numberKey(const Field& field, int format) {
    return {field.key, KeyKind::Number, field.help, Need::Optional, format, &field};
}

inline constexpr FileKey formatKey{"format", KeyKind::Format,
                                   "The version of the file format. A campaign's covers the levels written in it."};

inline constexpr Field firstRoundField{"first_round",
                                       "",
                                       "The round of its table at which the level is first played, alone or in any "
                                       "place of a campaign. Each lap adds one.",
                                       Unit::Count,
                                       1,
                                       maxRound};

inline constexpr FileKey sceneryKey{"scenery", KeyKind::Text,
                                    "The name of a built-in scenery. A campaign's holds for its levels that name none.",
                                    Need::Optional, 3};

inline constexpr std::array<FileKey, 2> propKeys{{
    {"at", KeyKind::Tile, "The wall or void tile that the prop stands on, as [x, y].", Need::Required},
    {"kind", KeyKind::Text, "The prop's name.", Need::Required},
}};

inline constexpr std::array<FileKey, 2> signKeys{{
    {"at", KeyKind::Tile, "The tile at the middle of the sign, as [x, y].", Need::Required},
    {"text", KeyKind::Text, "What the sign says, in up to 60 characters.", Need::Required},
}};

inline constexpr std::array<FileKey, 17> levelKeys{{
    {"maze", KeyKind::Maze,
     "A | and then the rows: # wall, ~ void, _ or a space floor, . dot, o energizer, T tunnel, H house, - door, "
     "= ghosts' gate, P player, F fruit, ^ < v > arrows, 1 to 9 portals in pairs, a to d keys, w to z switches, A to D "
     "locks, W to Z shutters, E exit.",
     Need::Required},
    formatKey,
    {"name", KeyKind::Text, "The level's name."},
    {"author", KeyKind::Text, "Who made the level."},
    {"notes", KeyKind::Text, "Anything else that you want to say about the level."},
    {"player_facing", KeyKind::Facing, "The way that the player faces at the start."},
    {"no_up", KeyKind::Marks, "Tiles where hunting ghosts do not turn up, each as [x, y]. The top left is [0, 0]."},
    {"ghosts", KeyKind::Ghosts, "The ghosts. Without this key, a maze with a house gets one of each personality."},
    {"rules", KeyKind::Rules, "A preset, and the options that override it."},
    {"table", KeyKind::Table, "Speeds and times by round. What no row sets comes from the preset."},
    {"colors", KeyKind::Colors, "Colors that replace the theme's."},
    {"proof", KeyKind::Text, "A clear with no life lost, as Mazewright writes it. Deleting it harms nothing else."},
    numberKey(firstRoundField, 2),
    sceneryKey,
    {"props", KeyKind::Props, "Things to look at, which stand on solid tiles.", Need::Optional, 3},
    {"signs", KeyKind::Signs, "Short texts that players see in the maze.", Need::Optional, 3},
    {"remix_of", KeyKind::Text, "The level that this one was made from, and its author.", Need::Optional, 3},
}};

inline constexpr Field ghostSpeedField{"speed",
                                       "",
                                       "The ghost's speed, in percent of whichever speed the table gives it.",
                                       Unit::Percent,
                                       leastGhostSpeed,
                                       mostGhostSpeed};
inline constexpr Field wakeRadiusField{
    "wakes_within", "", "The ghost sleeps until the player is within this many tiles.", Unit::Tiles, 1, mostWakeRadius};
inline constexpr Field sightField{"sight",     "", "How many tiles straight ahead the ghost sees, if its rules ask.",
                                  Unit::Tiles, 1,  mostSight};

inline constexpr std::array<FileKey, 12> ghostKeys{{
    {"personality", KeyKind::Personality, "The ghost's look, and how it behaves unless other keys say otherwise.",
     Need::Required},
    {"start", KeyKind::Start, "Where the ghost starts, as [x, y]. A number that ends in .5 is between two tiles."},
    {"facing", KeyKind::Facing, "The way that the ghost faces at the start."},
    {"corner", KeyKind::Corner, "Where the ghost heads while it scatters, as [x, y]. It may be outside the maze."},
    {"color", KeyKind::Color, "The ghost's color, in quotes."},
    {"name", KeyKind::Text, "What the ghost is called.", Need::Optional, 2},
    numberKey(ghostSpeedField, 2),
    {"chase", KeyKind::Rule, "A rule for the ghost's target while it chases, such as player + 4 * facing.",
     Need::Optional, 2},
    {"scatter", KeyKind::Rule, "A rule for the ghost's target while it scatters, such as corner or random.",
     Need::Optional, 2},
    {"patrol", KeyKind::Patrol, "Tiles that the ghost visits in turn, in both waves, each as [x, y].", Need::Optional,
     2},
    numberKey(wakeRadiusField, 2),
    numberKey(sightField, 3),
}};

inline constexpr std::array<FileKey, colorRoleKeys.size()> colorKeys{{
    {colorRoleKeys[ordinal(ColorRole::Wall)], KeyKind::Color, "The walls' outline."},
    {colorRoleKeys[ordinal(ColorRole::WallFill)], KeyKind::Color, "The inside of the walls."},
    {colorRoleKeys[ordinal(ColorRole::Dot)], KeyKind::Color, "Dots and energizers."},
    {colorRoleKeys[ordinal(ColorRole::Door)], KeyKind::Color, "The door of the ghosts' house."},
    {colorRoleKeys[ordinal(ColorRole::Background)], KeyKind::Color, "The floor, and all around the maze."},
}};

inline constexpr std::array<FileKey, 6> campaignKeys{{
    {"levels", KeyKind::Levels, "One entry for each round: a level, or the path of one inside the campaign's folder.",
     Need::Required},
    formatKey,
    {"name", KeyKind::Text, "The campaign's name."},
    {"author", KeyKind::Text, "Who made the campaign.", Need::Optional, 2},
    {"notes", KeyKind::Text, "Anything else that you want to say about the campaign.", Need::Optional, 2},
    sceneryKey,
}};

/// What stands in `rules` beside the options, and in a table row beside the columns.
inline constexpr std::string_view presetKey = "preset";
inline constexpr Field roundField{"round",     "", "The row holds from this round until a later row changes it.",
                                  Unit::Count, 1,  maxRound};

/// Three or six hexadecimal digits, in the syntax that Qt and JSON Schema share.
inline constexpr const char* colorPattern = "^#([0-9a-fA-F]{3}){1,2}$";

/// The key of each description.
template <typename Descriptions>
std::vector<std::string_view> keysOf(const Descriptions& descriptions) {
    std::vector<std::string_view> keys;
    keys.reserve(std::size(descriptions));
    for (const auto& each : descriptions)
        keys.push_back(each.key);
    return keys;
}

/// Names the PNG text chunk in which a level card carries its level. engine/render writes it and engine/formats reads
/// it.
inline constexpr const char* cardKeyword = "Mazewright level";

} // namespace mw
