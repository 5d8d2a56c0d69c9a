#pragma once

#include "engine/formats/load.h"

namespace mw {

/// Reads a level's or a campaign's text, and the level files that it names inside the folder of `path`.
/// With no path, it may name none.
Result<LoadedFile, FileError> readLevelsOf(const QByteArray& text, const QString& path);

} // namespace mw
