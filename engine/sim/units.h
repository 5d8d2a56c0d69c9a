#pragma once

#include "engine/level/pace.h"

namespace mw {

/// A tile's place in reading order.
using TileIndex = std::int32_t;
using Score = std::int64_t;

} // namespace mw
