#pragma once

#include "engine/formats/yaml/value.h"
#include "engine/level/level.h"

#include <QByteArray>

namespace mw {

/// A level as the keys and values of its file, without `format` and without what is at its default.
YamlValue levelValue(const Level& level);
/// The same for a campaign, with every level written in place.
YamlValue campaignValue(const Campaign& campaign);

/// A new file's text: UTF-8, the same in every locale, and without what is left at its default.
QByteArray writeLevel(const Level& level);
QByteArray writeCampaign(const Campaign& campaign);

/// A JSON Schema (draft-07) for level and campaign files, always in English. It asks for the spelling that Mazewright
/// writes, so it is stricter than the reader.
QByteArray levelSchema();

} // namespace mw
