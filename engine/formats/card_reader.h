#pragma once

#include "engine/formats/file_error.h"
#include "engine/level/result.h"

namespace mw {

/// Whether a PNG has the chunk for a level, be it whole or not.
bool hasCardText(const QByteArray& png);

/// The YAML in a level card. No pixel is decoded, and no more than maxFileBytes are unpacked.
Result<QByteArray, FileError> readCard(const QByteArray& picture);

} // namespace mw
