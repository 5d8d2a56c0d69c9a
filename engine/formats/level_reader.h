#pragma once

#include "engine/formats/parsed_level.h"
#include "engine/level/result.h"

namespace mw {

/// Reads the level at a node: a file's root, or an entry of a campaign, whose format then covers it.
Result<ParsedLevel, FileError> readLevel(const std::shared_ptr<const YamlDocument>& document, const YamlNode& node,
                                         int campaignFormat = 1);

/// A file of one level. Refuses a campaign.
Result<ParsedLevel, FileError> readLevel(const QByteArray& text);

bool isCampaignNode(const YamlNode& node);

} // namespace mw
