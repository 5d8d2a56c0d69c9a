#pragma once

#include "engine/level/rules.h"

// Time, length and speed as a game counts them. The validator needs them too, to judge a time limit.

namespace mw {

/// A time, in sixtieths of a second.
using Ticks = std::int32_t;
/// A length, in 640ths of a tile. A speed of 1% is exactly one of these a tick.
using Length = std::int32_t;
using Speed = Length;

inline constexpr Ticks ticksPerSecond = 60;
inline constexpr Length tileLength = 640;
inline constexpr Length halfTile = tileLength / 2;

constexpr Ticks ticksFromMilliseconds(int milliseconds) {
    return (milliseconds * ticksPerSecond + thousandths / 2) / thousandths;
}

/// 0 for none. The shortest limit is still a limit.
constexpr Ticks ticksOfTimeLimit(int milliseconds) {
    return milliseconds > 0 && ticksFromMilliseconds(milliseconds) == 0 ? 1 : ticksFromMilliseconds(milliseconds);
}

/// A tile's place in reading order.
using TileIndex = std::int32_t;
using Score = std::int64_t;

/// In Length units from the top-left tile's center. Each axis runs from -halfTile to just short of the far edge.
struct Position {
    Length x = 0;
    Length y = 0;

    bool operator==(const Position&) const = default;
};

} // namespace mw
