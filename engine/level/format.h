#pragma once

#include "engine/level/level.h"

// Which versions a level needs. One that uses nothing new keeps the old ones, and with them its proof and its replays.
namespace mw {

/// The oldest `format` that can hold all that the level sets.
int formatNeededBy(const Level& level);
int formatNeededBy(const Campaign& campaign);

/// The oldest version of the rules under which it plays as it does. A new key set to its default changes nothing.
int rulesVersionOf(const Level& level);
int rulesVersionOf(const Campaign& campaign);

} // namespace mw
