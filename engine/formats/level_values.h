#pragma once

#include "engine/formats/yaml/value.h"
#include "engine/level/level.h"

namespace mw {

/// A level as the keys and values of its file, without `format` and without what is at its default.
YamlValue levelValue(const Level& level);
/// All of a campaign but its format and its levels.
YamlValue campaignHeadValue(const Campaign& campaign);

} // namespace mw
