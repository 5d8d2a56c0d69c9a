#pragma once

#include "engine/scene/sound/music.h"

namespace mw {

/// What the speaker knows a scenery's music by: the place of its folder in :/sceneries, or -1 if it has none.
int arrangementNumberOf(const std::string& scenery);
/// From that folder's music.json. Neon's music stands in for whatever is missing.
Arrangement loadArrangement(int number = -1);

} // namespace mw
