#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace mw {

/// What a field's numbers count. Seconds and Distance are stored in thousandths, a Switch as 0 or 1, and a Choice as
/// its place in the field's choices.
enum class Unit : std::uint8_t { Percent, Seconds, Distance, Tiles, Dots, Points, Count, Switch, Choice };

enum class Shape : std::uint8_t { Single, Pair, List };

inline constexpr int thousandths = 1000;
inline constexpr int maxSeconds = 3600 * thousandths;
inline constexpr int maxDots = 65536;
inline constexpr int maxPoints = 1'000'000;

/// The one description of a table column or a rule option. The reader, writer, validator and forms all follow it.
struct Field {
    std::string_view key;
    const char* label;
    const char* help;
    Unit unit;
    int least;
    int most;
    Shape shape = Shape::Single;
    std::span<const std::string_view> choices = {};
    /// The first level format in which the key counts.
    int format = 1;

    constexpr bool hasDecimals() const { return unit == Unit::Seconds || unit == Unit::Distance; }
    constexpr bool allows(int value) const { return value >= least && value <= most; }
};

/// A stored number as a level file spells it, in any locale: 80, 0.017, true, at_center.
std::string spell(const Field& field, int value);

} // namespace mw
