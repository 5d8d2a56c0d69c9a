#pragma once

#include "engine/formats/yaml/value.h"
#include "engine/level/level.h"

#include <QByteArray>

namespace mw {

/// A level as the keys and values of its file, without `format` and without what is at its default.
YamlValue levelValue(const Level& level);
/// All of a campaign but its format and its levels.
YamlValue campaignHeadValue(const Campaign& campaign);

/// A new file's text: UTF-8, the same in every locale, and without what is left at its default.
QByteArray writeLevel(const Level& level);

/// One file with every level written in place.
QByteArray writeCampaign(const Campaign& campaign);

} // namespace mw
