#pragma once

#include "engine/io/file_error.h"
#include "engine/level/result.h"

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

/// The meanings that hold in place of the usual ones.
using Legend = std::map<char32_t, Meaning>;

std::optional<Meaning> usualMeaningOf(char32_t symbol);

/// Reads `+=energizer,o=player`. The error is a translated sentence.
Result<Legend, QString> parseLegend(const QString& list);

/// The symbol itself, or a name for one that cannot be seen.
QString symbolText(char32_t symbol);

struct FoundSymbol {
    char32_t symbol = 0;
    int count = 0;
    TextPlace first;
    std::optional<Meaning> usual;
};

/// Each symbol of a plain text maze, the commonest first. Fails for what no legend could mend, such as a tab.
Result<std::vector<FoundSymbol>, FileError> symbolsIn(const QByteArray& bytes);

} // namespace mw
