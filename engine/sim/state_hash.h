#pragma once

#include "engine/sim/game.h"

namespace mw {

using StateHash = std::uint32_t;

/// Stands for what a game's state means, however it lies in memory. Replays store it, so it is the same on every
/// platform and must never change.
StateHash hashOf(const Game& game);

} // namespace mw
