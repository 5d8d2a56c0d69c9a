#pragma once

#include "engine/level/generator/generator.h"

#include <functional>

namespace mw {

/// sketchVaried(), tuned until the regular bot clears it about three times in four, and proven. The same seed and size
/// give the same level everywhere. It works on the calling thread, and gives none only once `keepGoing` says no.
std::optional<Level> generateVaried(Seed seed, Cell size = variedSizes.usual,
                                    const std::function<bool()>& keepGoing = {});

} // namespace mw
