#pragma once

#include "engine/io/load.h"

namespace mw {

/// Reads a campaign's document, and the level files that it names inside the folder of `path`.
Result<LoadedFile, FileError> readCampaign(const std::shared_ptr<const YamlDocument>& document, const QString& path);

} // namespace mw
