#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/result.h"
#include "engine/level/tile.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace mw {

/// What a symbol of a plain text maze stands for.
enum class Meaning : std::uint8_t { Wall, Floor, Dot, Energizer, Player, Ghost, Door, House, Tunnel, Fruit, Void };

/// In the order of Meaning.
inline constexpr std::array<std::string_view, 11> meaningKeys{"wall", "floor", "dot",    "energizer", "player", "ghost",
                                                              "door", "house", "tunnel", "fruit",     "void"};

/// In the order of Meaning. A ghost's mark leaves floor.
inline constexpr std::array tilesOfMeanings{Tile::Wall,   Tile::Floor, Tile::Dot,  Tile::Energizer,
                                            Tile::Start,  Tile::Floor, Tile::Door, Tile::House,
                                            Tile::Tunnel, Tile::Fruit, Tile::Void};

std::optional<Meaning> usualMeaningOf(char32_t symbol);

/// One spelling for each number, so that `01`, `0x1` and `1.0e+00` are all `1`. Other symbols stay as they are.
QString canonicalSymbol(const QString& symbol);

/// The symbol itself, or a name for one that cannot be seen.
QString symbolText(char32_t symbol);

} // namespace mw
