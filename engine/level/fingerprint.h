#pragma once

#include "engine/level/level.h"

namespace mw {

/// Stands for what a level plays like: names, notes and colors do not count. Scores are filed under it, so it is the
/// same on every platform and must never change.
std::uint64_t fingerprintOf(const Level& level);
/// A campaign of one has its level's fingerprint.
std::uint64_t fingerprintOf(const Campaign& campaign);

} // namespace mw
