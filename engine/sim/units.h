#pragma once

#include "engine/level/pace.h"

namespace mw {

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
