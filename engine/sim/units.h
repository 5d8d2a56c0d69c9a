#pragma once

#include "engine/level/field.h"

namespace mw {

/// A time, in sixtieths of a second.
using Ticks = std::int32_t;
/// A length, in 640ths of a tile. A speed of 1% is exactly one of these a tick.
using Length = std::int32_t;
using Speed = Length;
/// A tile's place in reading order.
using TileIndex = std::int32_t;
using Score = std::int64_t;

inline constexpr Ticks ticksPerSecond = 60;
inline constexpr Length tileLength = 640;
inline constexpr Length halfTile = tileLength / 2;

constexpr Ticks ticksFromMilliseconds(int milliseconds) {
    return (milliseconds * ticksPerSecond + thousandths / 2) / thousandths;
}

} // namespace mw
